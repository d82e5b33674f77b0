/** Aims as advice to the side that has them. Each is one sentence that starts with its verb. */
import type { Move } from '../../../chess/rules/move.ts';
import { listInWords } from '../../../chess/text.ts';
import type { Step } from '../../step.ts';
import { deedOf } from '../../wording/causes.ts';
import type { Narrator } from '../../wording/narrator.ts';
import { fileInWords, wingOf } from '../../wording/phrase.ts';
import { type Aim, type Outlook, stands } from '../plan/outlook.ts';
import { materialInWords } from './standing.ts';

const MOVES_NAMED = 3;

/** Without its full stop. Unless `namesMoves`, it does not say how: a tip leaves that to the player. */
export function aimInWords(say: Narrator, { position, us }: Outlook, aim: Aim, namesMoves: boolean): string {
  // A move to a square that one of our own men has yet to leave would only puzzle.
  const isInTheWay = ({ to }: Step): boolean => position.squaresOf(us).includes(to);
  const own = position.turn === us ? position : position.pass();
  const isUnsafe = (move: Move): boolean => !!own?.isLegal(move) && own.exchange(move) <= -2;
  // So would a check, a capture or a safe square that depends on how the other side plays.
  const isChance = ({ victim, after, move }: Step): boolean =>
    after.isCheck() || (!!victim && !stands(position, victim)) || isUnsafe(move);
  const by = (all: readonly Step[] = aim.steps): string => {
    const steps = all.filter((step) => !isChance(step)).slice(0, MOVES_NAMED);
    return namesMoves && !say.isInWords && steps.length > 0 && !isInTheWay(steps[0])
      ? ` with ${listInWords([...new Set(steps.map((step) => say.move(step)))])}`
      : '';
  };
  const passed = say.term('passed', 'free');
  switch (aim.type) {
    case 'develop': {
      const castle = 'castle, to get the king out of the centre';
      const steps = aim.steps.filter(({ from }) => aim.men.some(({ square }) => square === from));
      if (steps.length === 0) return castle;
      const men =
        steps.length > 2
          ? `the pieces on ${say.squares(steps.map(({ from }) => from))}`
          : say.men(aim.men.filter(({ square }) => steps.some(({ from }) => from === square)));
      return `bring ${men} into play${by(steps)}${aim.castles ? ', and castle' : ''}`;
    }
    case 'centre':
      return `claim space in the centre${by() || ' with a pawn'}`;
    case 'target':
      return aim.weakness
        ? `press on ${say.man(aim.pawn, say.term(aim.weakness, 'weak'))}${by()}`
        : `go after ${say.man(aim.pawn)}${by()}`;
    case 'outpost':
    case 'regroup': {
      const [home, ...via] = aim.route.toReversed();
      if (!namesMoves)
        return aim.type === 'outpost'
          ? `find ${say.man(aim.man)} a square from which no pawn can chase it`
          : `find ${say.man(aim.man)} a square where it does more`;
      const route = `${say.square(home)}${via.length > 0 ? ` by way of ${say.squares(via.toReversed())}` : ''}`;
      return `bring ${say.man(aim.man)} to ${route}, where ${aim.type === 'outpost' ? 'no pawn can chase it' : 'it has more scope'}`;
    }
    case 'file':
      return `put a rook on the ${say.term(aim.isOpen ? 'open ' : 'half-open ', '')}${fileInWords(aim.square)}${say.term('', `, which none of ${say.whose(us)} pawns blocks`)}`;
    case 'seventh':
      return `get a rook in among the enemy pawns${by()}`;
    case 'attack':
      return `attack ${say.man(aim.king)}${by()}${aim.isBare ? ': it has little pawn cover' : ''}`;
    case 'mate':
      return `${aim.pawn ? `stop ${say.man(aim.pawn)}, then ` : ''}drive ${say.man(aim.king)} to the edge and bring ${say.whose(us)} king up to help, but leave it a move until the mate`;
    case 'push':
      return `push ${say.whose(us)} ${passed} pawn on the ${fileInWords(aim.pawn.square)}${say.term('', ', which has no pawn in its way')}`;
    case 'stop':
      return `hold back ${say.man(aim.pawn, passed)}${by()}`;
    case 'lever':
      return `challenge ${say.man(aim.pawn)}${by() || ' with a pawn'}`;
    case 'majority':
      return `advance ${say.whose(us)} ${say.term('pawn majority', 'larger group of pawns')} ${wingOf(aim.square)}${by()}, to make ${say.term('a passed pawn', 'a way through for one')}`;
    case 'space':
      return `gain space ${wingOf(aim.square)}${by() || ' with the pawns'}`;
    case 'king-walk':
      return `walk the king ${aim.pawn ? `over to ${say.man(aim.pawn)}` : 'toward the centre'}: in an ending it is a fighting piece`;
    case 'trade':
      return `look for even trades of pieces, since ${materialInWords(say, position)}`;
    case 'keep-pieces':
      return `keep pieces on and make threats, since ${materialInWords(say, position)}`;
    case 'idea': {
      const [step] = aim.idea.steps;
      return `aim ${say.isInWords ? say.intention(step) : `for ${say.move(step)}`}, which ${deedOf(say, { type: 'idea', idea: aim.idea }, step)}`;
    }
  }
}
