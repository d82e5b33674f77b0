import { kingOf, type Man } from '../step.ts';
import { weaknessOf } from '../strategy/features.ts';
import { countInWords } from './material.ts';
import { lineInWords, type Narrator } from './narrator.ts';
import { fileInWords, mover, type Phrases } from './phrase.ts';

const atHome = (say: Narrator, men: readonly Man[]): string =>
  `while the pieces on ${say.squares(men.map(({ square }) => square))} are still at home`;

export const FAULT_PHRASES = {
  'early-queen': (say, { men }) => `brings the queen out ${atHome(say, men)}`,
  'moves-twice': (say, { men }, step) => `moves ${mover(step)} again ${atHome(say, men)}`,
  'loses-castling': (say, _, { after, us }) => `gives up castling, with the king on ${say.square(after.kingOf(us))}`,
  'rim-knight': (say, _, { to }) => `puts the knight on the edge at ${say.square(to)}, where it reaches few squares`,
  undevelops: (say, _, step) => `takes ${mover(step)} back to ${say.square(step.to)}, which loses time`,
  'shuts-in': (say, { men }) => `shuts in ${say.men(men)}`,
  'goes-passive': (say, { counts: [, left] }, step) =>
    `leaves ${mover(step)} with little to do: from ${say.square(step.to)} it reaches ${countInWords(left, 'safe square')}`,
  'cedes-centre': (say, _, { from }) => `gives up the centre pawn on ${say.square(from)}`,
  'weakens-king': (say, _, { after, us }) =>
    `${say.vary('loosens', 'weakens')} the pawn cover of ${say.man(kingOf(after, us))}`,
  'exposes-king': (say, _, { to }) => `walks the king into the open on ${say.square(to)}`,
  'weakens-pawns': (say, { men: [pawn] }, { after, us }) =>
    weaknessOf(after, pawn.square) === 'doubled'
      ? `doubles ${say.whose(us)} pawns on the ${fileInWords(pawn.square)}`
      : `leaves ${say.man(pawn)} ${say.term('isolated', 'with no pawn beside it')}`,
  'leaves-hole': (say, { squares }, { us }) =>
    `gives up ${say.squares(squares)}: none of ${say.whose(us)} pawns can guard it now`,
  'trades-behind': (say, _, { us }) => `trades pieces while ${say.does(us, 'are', 'is')} behind in material`,
  'cedes-bishop-pair': (say, _, { them }) => `gives up a bishop, so that only ${say.does(them, 'have', 'has')} both`,
  'leaves-file': (_say, _, { from }) => `takes the rook off the open ${fileInWords(from)}`,
  'king-strays': (say, _, { to }) => `takes the king away from the centre, to ${say.square(to)}`,
  'loses-passer': (say, { men: [pawn], steps }) =>
    `gives up ${say.man(pawn, say.term('passed', ''))}, after ${lineInWords(steps)}`,
  'frees-passer': (say, { men: [pawn] }, { them }) =>
    say.term(
      `gives ${say.side(them)} a passed pawn on ${say.square(pawn.square)}`,
      `leaves no pawn to stop ${say.man(pawn)}`,
    ),
  'leaves-square': (say, { men }) =>
    say.term(
      `steps out of the square of ${say.men(men)}, and can't catch it`,
      `takes the king too far to catch ${say.men(men)}`,
    ),
  'lost-pawn-ending': (say, _, { them }) => `trades the last pieces, and the pawn ending favours ${say.side(them)}`,
} satisfies Phrases;
