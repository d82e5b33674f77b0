import { PAWN, roleName } from '../../../chess/rules/piece.ts';
import { capitalised } from '../../../chess/text.ts';
import type { Narrator } from '../../wording/narrator.ts';
import { queeningSquare } from '../geometry.ts';
import type { IdeaOf } from '../idea.ts';
import { readsLines, type Tellers, type Telling } from './telling.ts';

const toQueen = (say: Narrator): string => say.term('queen', 'become a queen');

function lucena(say: Narrator, { stage, pawn }: IdeaOf<'lucena'>): Telling {
  const bridge = say.term('the bridge of the Lucena position', 'a "bridge" for the king');
  const queens = `${say.man(pawn)} can ${toQueen(say)}`;
  return {
    drive: {
      deed: `drives the king a file further off, to make room for ${bridge}`,
      point: 'Next the rook goes to its fourth rank, to shield its own king from checks.',
    },
    lift: { deed: `builds ${bridge}`, point: `The king will step out, the rook will block the checks, and ${queens}.` },
    walk: {
      deed: `walks toward the rook, to finish ${bridge}`,
      point: `Once the rook can block the checks, ${queens}.`,
    },
    block: { deed: `completes ${bridge}`, point: `The rook blocks the check, and ${queens}.` },
  }[stage];
}

function philidor(say: Narrator, { stage, pawn, steps: [{ them }] }: IdeaOf<'philidor'>): Telling {
  const name = say.term(", as in Philidor's defence", '');
  const exposed = `${capitalised(say.man(pawn))} has gone too far to shelter its king, so the checks hold the draw.`;
  return {
    fence: {
      deed: `fences off ${say.whose(them)} king along the rank${name}`,
      point: `If ${say.man(pawn)} steps onto that rank, the rook goes behind and checks, with a draw.`,
    },
    drop: { deed: `gets ready to check from behind${name}`, point: exposed },
    check: { deed: `checks from behind${name}`, point: exposed },
  }[stage];
}

function wrongBishop(say: Narrator, { use, pawn }: IdeaOf<'wrong-bishop'>): Telling {
  const corner = say.square(queeningSquare(pawn));
  const wrong = `${capitalised(say.whose(pawn.color))} bishop is the wrong colour: it can never drive a king out of ${corner}`;
  return {
    corner: { deed: 'draws by making for the corner', point: `${wrong}, so the pawn can't ${toQueen(say)}.` },
    simplify: {
      deed: 'draws by leaving only a pawn on the edge',
      point: `${wrong}, so that pawn can't ${toQueen(say)}.`,
    },
    'shut-out': {
      deed: 'keeps the king away from the corner',
      point: `${wrong}, so it would be a draw if the king got there.`,
    },
  }[use];
}

function stalemate(say: Narrator, { trick, steps }: IdeaOf<'stalemate'>): Telling {
  const [{ us, man }] = steps;
  const stuck = `${say.does(us, 'have', 'has')} no legal move, and that is a draw`;
  const taking =
    readsLines(say) && steps.length > 1
      ? `After ${say.line(steps.slice(1))}`
      : `Once the ${roleName(steps[steps.length - 1].victim?.role ?? man.role)} is taken,`;
  return {
    desperado: {
      deed: 'plays for stalemate',
      point: `Nothing else can move, so the ${roleName(man.role)} keeps checking and offering itself: taking it is a draw.`,
    },
    offer: { deed: 'saves the game with a stalemate trick', point: `${taking} ${stuck}.` },
    trap: { deed: 'sets a stalemate trap', point: `${taking} ${stuck}.` },
  }[trick];
}

type PawnEnding = 'breakthrough' | 'pawn-square' | 'key-squares' | 'opposition' | 'triangulation' | 'reti';

export const ENDINGS: Tellers<PawnEnding | 'lucena' | 'philidor' | 'wrong-bishop' | 'stalemate' | 'underpromotion'> = {
  breakthrough: (say, { runner, given, queening, steps }) => ({
    deed: `${say.term('is a breakthrough', 'breaks through')}, giving up ${steps[0].role === PAWN ? `${given > 1 ? 'pawns' : 'a pawn'} to clear the way for another` : `the ${roleName(steps[0].role)} to clear the way for a pawn`}`,
    point: `${readsLines(say) ? `After ${say.line(steps.slice(1, 2 * Math.max(1, given) + 1))}` : 'If it is taken,'} ${say.man(runner)} runs through to ${toQueen(say)} on ${say.square(queening)}.`,
  }),
  'pawn-square': (say, { pawn, corners, steps: [{ us, them }] }) => {
    const square = `That square runs from ${say.square(corners[0])} to ${say.square(corners[2])}`;
    return pawn.color === us
      ? {
          deed: `leaves ${say.whose(them)} king outside the square of the pawn`,
          point: `${square}. A king that can't step inside can't catch the pawn.`,
        }
      : {
          deed: `steps into the square of ${say.man(pawn)}`,
          point: `${square}. From inside it, the king catches the pawn.`,
        };
  },
  'key-squares': (say, { pawn, goal, steps: [{ to }] }) => ({
    deed:
      goal === to
        ? `takes a key square of ${say.man(pawn)}`
        : `heads for ${say.square(goal)}, a key square of ${say.man(pawn)}`,
    point: `With the king there the pawn will ${toQueen(say)}, whoever is to move.`,
  }),
  opposition: (say, { form, isWinning, steps: [{ us, them }] }) => ({
    deed: `takes the ${form === 'direct' ? '' : `${form} `}opposition${say.term('', ', face to face with the other king')}`,
    point: isWinning
      ? `${capitalised(say.does(them, 'have', 'has'))} to move, and so must give way to ${say.whose(us)} king.`
      : `${capitalised(say.does(them, 'have', 'has'))} to move, and can't get the king past.`,
  }),
  triangulation: (say, { corners, isComplete, steps: [{ them }] }) => ({
    deed: `${isComplete ? 'completes' : 'starts'} ${say.term('a triangulation', 'a triangle with the king')}, by ${say.squares(corners)}`,
    point: `The same position comes back with ${say.side(them)} to move, and ${say.does(them, 'have', 'has')} to give way.`,
  }),
  reti: (say, { chased, supported }) => ({
    deed: `gives the king two aims at once${say.term(", as in Réti's study", '')}`,
    point: `It chases ${say.man(chased)} and comes to help ${say.man(supported)}, and one or the other draws.`,
  }),
  lucena,
  philidor,
  'wrong-bishop': wrongBishop,
  stalemate,
  underpromotion: (say, { check, steps: [{ man }] }) => ({
    deed: `makes a ${roleName(man.role)}, to avoid stalemate`,
    point: check
      ? `A queen would allow ${say.isInWords ? 'a check' : say.move(check)}, and taking that ${roleName(check.role)} is stalemate.`
      : 'A queen would leave the other side no legal move, and that is a draw.',
  }),
};
