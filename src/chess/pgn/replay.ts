/** Plays a game's tokens on a board, and builds its tree. */

import { inLetters, type Language, moveInEnglish, pieceLettersOf } from '../notation/letters.ts';
import { movesMatching } from '../notation/match-move.ts';
import { whyNoMove } from '../notation/move-pattern.ts';
import { makeBareSan } from '../notation/san.ts';
import { parseTypedMove } from '../notation/typed-move.ts';
import type { Board } from '../rules/board.ts';
import { type Move, NO_MOVE } from '../rules/move.ts';
import { resultOf } from '../rules/outcome.ts';
import { colorName, opposite } from '../rules/piece.ts';
import { Position } from '../rules/position.ts';
import type { Line } from '../tree/tree.ts';
import { PgnFault, quoted } from './fault.ts';
import { beyond, LIMITS } from './limits.ts';
import type { RawGame, Token } from './raw-game.ts';
import { makeOrPass, moveNumberOf } from './turns.ts';
import { parseResult, readWord, type Word, withoutMarks } from './words.ts';

interface DraftMove {
  move: Move;
  nags?: number[];
  comments?: string[];
  variations?: DraftLine[];
}

interface DraftLine {
  comments?: string[];
  moves: DraftMove[];
  commentsAfter?: string[];
}

/** A move such as `bxc3` that both a pawn and a bishop could play. */
export interface Fork {
  readonly line: number;
  readonly isSwapped: boolean;
  /** "12. bxc3", as it was read. */
  readonly reading: string;
}

function appended<T>(list: T[] | undefined, items: readonly T[]): T[] {
  const all = list ?? [];
  for (const item of items) all.push(item);
  return all;
}

function addComments(line: DraftLine, comments: readonly string[]): void {
  const last = line.moves.at(-1);
  const variation = last?.variations?.at(-1);
  if (variation) variation.commentsAfter = appended(variation.commentsAfter, comments);
  else (last ?? line).comments = appended((last ?? line).comments, comments);
}

/** Marks in a line that has no move to put them on. */
function withLooseMarks(line: DraftLine, nags: readonly number[]): DraftLine {
  if (nags.length > 0) addComments(line, [nags.map((nag) => `$${nag}`).join(' ')]);
  return line;
}

function whyUnplayable(board: Board, text: string): string {
  const mover = colorName(board.turn);
  const typed = parseTypedMove(Position.of(board), text);
  const cause =
    typed.kind === 'refused' ? typed.message.slice(0, -1) : `${text} does not say what the pawn promotes to`;
  const impersonal = cause.replace(/your/g, `${mover}'s`).replace('you have', `${mover} has`).replace('you', mover);
  return `${moveNumberOf(board)} ${impersonal}`;
}

function whyNoWord(text: string, language: Language): string {
  const move = withoutMarks(text);
  const english = language === 'en' ? text : moveInEnglish(move, language);
  const letters = inLetters('the letters are K, Q, R, B and N', language);
  const cause =
    english === undefined
      ? `${pieceLettersOf(move)} is not a piece: ${letters}`
      : inLetters(whyNoMove(english), language);
  return `${quoted(text)} is not a move: ${cause}`;
}

/** A move that can't be played, which costs only the rest of its line unless that is the main line. */
class BadMove extends PgnFault {}

/** An electronic board is told the result by standing both kings in the centre, and records that as moves. */
const KING_TO_CENTRE = /^K(?:[a-h][1-8]-?)?x?[de][45][+#]?$/;

/** Each replay takes over the board of the one before: making room for a game's positions is a tenth of reading it. */
let lastBoard: Board | undefined;

export class Replay {
  private readonly board: Board;
  private readonly tokens: readonly Token[];
  /** A note for each line that stops short at a move that can't be played. */
  readonly cuts: string[] = [];
  readonly forks: Fork[] = [];
  /** The first move whose number is out of step with those before it: moves may be missing there. */
  misnumbered: Token | undefined;
  /** The first move that was read as a pawn's, and may be a foreign piece's. */
  pawnOrPiece: Token | undefined;
  /** How far the written numbers run ahead of the board's, as they may after a FEN tag. */
  private numberOffset: number | undefined;
  /** How many tokens have been read. */
  next = 0;
  /** Whether the main line has had a null move, after which it is only a variation. */
  private hasPassed = false;

  /** `swaps` says, for each fork in turn, whether to take the reading that goes against the letter's case. */
  constructor(
    start: Position,
    private readonly raw: RawGame,
    private readonly language: Language,
    private readonly swaps: readonly boolean[],
  ) {
    this.board = start.toBoard(lastBoard);
    lastBoard = this.board;
    this.tokens = raw.tokens;
  }

  /** Leaves the board at the end of the main line. Throws a `PgnFault`. */
  run(): Line {
    return this.readLine(0);
  }

  /** After `run`, and before the next replay: the result, if the main line ends in mate or stalemate. */
  resultOnBoard(): string | undefined {
    const { board } = this;
    if (this.hasPassed || board.hasLegalMove()) return undefined;
    return resultOf(board.inCheck() ? { winner: opposite(board.turn), cause: 'checkmate' } : { cause: 'stalemate' });
  }

  private readLine(depth: number): DraftLine {
    const opening = this.tokens[this.next - 1];
    const line: DraftLine = { moves: [] };
    const earlyNags: number[] = [];
    while (this.next < this.tokens.length) {
      const token = this.tokens[this.next++];
      if (token.isComment) addComments(line, [token.text]);
      else if (token.text === '(') this.readVariation(line, token, depth + 1);
      else if (token.text !== ')') this.tryMove(line, token, earlyNags, depth);
      else if (depth > 0) return withLooseMarks(line, earlyNags);
      else throw new PgnFault(token.line, 'a ) closes a variation that was never opened');
    }
    if (depth > 0) throw new PgnFault(opening.line, 'a variation opens with ( and is never closed');
    return withLooseMarks(line, earlyNags);
  }

  private readVariation(line: DraftLine, opening: Token, depth: number): void {
    const last = line.moves.at(-1);
    if (!last) throw new PgnFault(opening.line, 'a variation comes before any move that it could replace');
    if (depth > LIMITS.variationDepth) {
      throw new PgnFault(opening.line, `variations are nested ${beyond(LIMITS.variationDepth, 'deep')}`);
    }
    this.board.unmake();
    const variation = this.readLine(depth);
    for (const _ of variation.moves) this.board.unmake();
    makeOrPass(this.board, last.move);
    if (variation.moves.length > 0) last.variations = appended(last.variations, [variation]);
    else if (variation.comments) addComments(line, variation.comments);
  }

  private tryMove(line: DraftLine, token: Token, earlyNags: number[], depth: number): void {
    try {
      this.readMove(line, token, earlyNags, depth);
    } catch (fault) {
      if (!(fault instanceof BadMove)) throw fault;
      if (depth > 0 || this.hasPassed) this.skipVariation(fault);
      else if (this.isResultSignal()) this.skipSignal(line, token);
      else throw fault;
    }
  }

  /** Up to its closing bracket. */
  private skipVariation({ line, cause }: PgnFault): void {
    this.cuts.push(`the rest of a variation was dropped on line ${line}: ${cause}`);
    for (let depth = 0; this.next < this.tokens.length; this.next++) {
      const { isComment, text } = this.tokens[this.next];
      if (!isComment) depth += Number(text === '(') - Number(text === ')');
      if (depth < 0) return;
    }
  }

  /** Whether the moves left in a finished game, the one just read included, are one or two kings going to the centre. */
  private isResultSignal(): boolean {
    const results = [this.raw.result, parseResult(this.raw.tags.get('Result') ?? '')];
    const rest = this.tokens.slice(this.next - 1).filter(({ isComment }) => !isComment);
    return (
      results.some((result) => result !== undefined && result !== '*') &&
      rest.length <= 2 &&
      rest.every(({ text }) => KING_TO_CENTRE.test(readWord(text, this.language)?.move ?? ''))
    );
  }

  /** Words are kept, but not the clock of a move that nobody played. */
  private skipSignal(line: DraftLine, { text, line: at }: Token): void {
    const signal = 'an electronic board signals the result by such a king move';
    this.cuts.push(`${quoted(text)} on line ${at} is illegal, and was dropped: ${signal}`);
    for (const token of this.tokens.slice(this.next)) {
      if (token.isComment && !/^(?:\[%[^\]]*\] ?)+$/.test(token.text)) addComments(line, [token.text]);
    }
    this.next = this.tokens.length;
  }

  /** Marks that come before a line's first move, as "better is" does, wait in `earlyNags`. */
  private readMove(line: DraftLine, token: Token, earlyNags: number[], depth: number): void {
    const word = readWord(token.text, this.language);
    if (!word) throw new BadMove(token.line, whyNoWord(token.text, this.language));
    if (word.move !== '') {
      if (line.moves.length === LIMITS.plies) {
        throw new PgnFault(token.line, `the game has ${beyond(LIMITS.plies, 'plies')}`);
      }
      this.checkNumber(token);
      if (word.mayBePiece) this.pawnOrPiece ??= token;
      this.hasPassed ||= depth === 0 && word.patterns.length === 0;
      const move = this.resolve(word, token.line);
      makeOrPass(this.board, move);
      line.moves.push(earlyNags.length > 0 ? { move, nags: earlyNags.splice(0) } : { move });
    }
    if (word.nags.length === 0) return;
    const last = line.moves.at(-1);
    if (last) last.nags = appended(last.nags, word.nags);
    else earlyNags.push(...word.nags);
  }

  private checkNumber(token: Token): void {
    if (token.number === undefined) return;
    const offset = token.number - (this.board.gamePly >> 1);
    this.numberOffset ??= offset;
    if (offset !== this.numberOffset) this.misnumbered ??= token;
  }

  private resolve({ move: text, patterns }: Word, line: number): Move {
    const { board } = this;
    if (patterns.length === 0) {
      if (!board.inCheck()) return NO_MOVE;
      throw new BadMove(line, `${moveNumberOf(board)} ${text} passes the turn while in check`);
    }
    const exact = movesMatching(board, patterns[0]);
    const other = patterns.length > 1 ? movesMatching(board, patterns[1]) : exact;
    const moves = exact.length > 0 ? exact : other;
    if (moves.length !== 1) throw new BadMove(line, inLetters(whyUnplayable(board, text), this.language));
    if (other.length !== 1 || other[0] === moves[0]) return moves[0];
    const isSwapped = this.swaps[this.forks.length] ?? false;
    const [move] = isSwapped ? other : moves;
    this.forks.push({ line, isSwapped, reading: `${moveNumberOf(board)} ${makeBareSan(board, move)}` });
    return move;
  }
}
