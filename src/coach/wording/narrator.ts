import { pick, seededRandom } from '../../chess/random.ts';
import { isCastling, isKingside } from '../../chess/rules/move.ts';
import { type Color, colorName, KING, opposite, PAWN, roleName } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { type Square, squareName } from '../../chess/rules/square.ts';
import { capitalised, listInWords } from '../../chess/text.ts';
import type { Remark, Voice } from '../explanation.ts';
import type { Kind } from '../kinds.ts';
import { type Man, type Step, sanOf } from '../step.ts';

/** A move's verb, and what follows it. */
function actionOf({ move, role, man, to, victim }: Step): [verb: string, rest: string] {
  const square = squareName(to);
  if (isCastling(move)) return ['castle', isKingside(move) ? 'kingside' : 'queenside'];
  if (role !== man.role) return ['promote', `to a ${roleName(man.role)} on ${square}`];
  if (victim) return ['take', `on ${square} with the ${roleName(role)}`];
  return [role === PAWN ? 'push' : 'move', `the ${roleName(role)} to ${square}`];
}

/** Names things for one listener, and keeps the squares that it has named so that they can be marked. */
export class Narrator {
  private readonly named = new Set<Square>();

  constructor(
    private readonly voice: Voice,
    private readonly position: Position,
  ) {}

  get isSimple(): boolean {
    return this.voice.isSimple ?? false;
  }

  /** Moves are told in words, and lines are left for `show`. */
  get isInWords(): boolean {
    return this.isSimple || (this.voice.isInWords ?? false);
  }

  isYou(color: Color): boolean {
    return color === this.voice.you;
  }

  /** "you" or "Black". */
  side(color: Color): string {
    return this.isYou(color) ? 'you' : colorName(color);
  }

  /** "you need" or "Black needs". */
  does(color: Color, verb: string, thirdPerson = `${verb}s`): string {
    return `${this.side(color)} ${this.isYou(color) ? verb : thirdPerson}`;
  }

  /** "your" or "Black's". */
  whose(color: Color): string {
    return this.isYou(color) ? 'your' : `${colorName(color)}'s`;
  }

  square(square: Square): string {
    this.named.add(square);
    return squareName(square);
  }

  squares(squares: readonly Square[]): string {
    return listInWords(squares.map((square) => this.square(square)));
  }

  /** "your knight on c3", "the isolated pawn on d5", "Black's king". */
  man({ color, role, square }: Man, adjective = ''): string {
    const where = this.square(square);
    const noun = `${adjective} ${roleName(role)}`.trim();
    return role === KING ? `${this.whose(color)} ${noun}` : `${this.isYou(color) ? 'your' : 'the'} ${noun} on ${where}`;
  }

  men(listed: readonly Man[]): string {
    // One man may be listed for two reasons, such as two attacks on it.
    const men = listed.filter((man, nth) => listed.findIndex(({ square }) => square === man.square) === nth);
    const [{ color, role }] = men;
    if (men.length === 1 || men.some((man) => man.role !== role)) return listInWords(men.map((man) => this.man(man)));
    return `${this.isYou(color) ? 'your' : 'the'} ${roleName(role)}s on ${this.squares(men.map(({ square }) => square))}`;
  }

  /** A move as a noun: "Nf3", or in words "moving the knight to f3". The square it goes to is marked. */
  move(step: Step): string {
    this.named.add(step.to);
    if (!this.isInWords) return sanOf(step);
    const [verb, rest] = actionOf(step);
    return `${verb.replace(/e$/, '')}ing ${rest}`;
  }

  /** A move to follow "threatens" or "prepares": "Nf3", or "to move the knight to f3". */
  intention(step: Step): string {
    this.named.add(step.to);
    return this.isInWords ? `to ${actionOf(step).join(' ')}` : sanOf(step);
  }

  /** A move as a clause: "their bishop takes your pawn on h7, with check". */
  event(step: Step): string {
    const { us, role, victim, after, move, to } = step;
    const owner = this.isYou(opposite(us)) ? 'their' : this.whose(us);
    const deed = victim ? `takes ${this.man(victim)}` : `goes to ${this.square(to)}`;
    const clause = isCastling(move) ? this.does(us, 'castle') : `${owner} ${roleName(role)} ${deed}`;
    return after.isCheck() ? `${clause}, with ${after.isCheckmate() ? 'checkmate' : 'check'}` : clause;
  }

  /** Moves to follow "after": "Kxh7 Ng5+", or in words their clauses. */
  line(steps: readonly Step[]): string {
    return this.isInWords ? listInWords(steps.map((step) => this.event(step))) : steps.map(sanOf).join(' ');
  }

  /** The plain words for beginners, otherwise the chess term. */
  term(term: string, plain: string): string {
    return this.isSimple ? plain : term;
  }

  /** One of several ways to say a thing: always the same one in the same position. */
  vary(...ways: string[]): string {
    return pick(seededRandom(this.position.key, ways.length, ways[0].length), ways);
  }

  /** A narrator for trying words out: what it names is not marked. */
  aside(): Narrator {
    return new Narrator(this.voice, this.position);
  }

  remark(text: string, kind?: Kind): Remark {
    // In notation a sentence may start with "e4", but a move in words needs its capital.
    const written = this.isInWords ? text.split('. ').map(capitalised).join('. ') : text;
    return { text: written, squares: [...this.named], ...(kind && { kind }) };
  }
}

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
