import { kingOf, sanOf } from '../step.ts';
import { movesToQueen, type Race } from '../strategy/race.ts';
import { countInWords, numberInWords } from './material.ts';
import type { Narrator } from './narrator.ts';
import { mover, type Phrases, wingOf } from './phrase.ts';

/** Both pawns' counts, and who gets there first. */
export function raceInWords(say: Narrator, { first, second, isWithCheck }: Race): string {
  const [fast, slow] = [movesToQueen(first), movesToQueen(second)];
  const counts = `${say.man(first)} needs ${countInWords(fast, 'move')} to queen and ${say.man(second)} needs ${numberInWords(slow)}`;
  const edge =
    fast === slow
      ? `, but ${say.does(first.color, 'are', 'is')} to move and first`
      : `, so ${say.does(first.color, 'are', 'is')} first`;
  return `${counts}${edge}${isWithCheck ? ', with check if the king stays put' : ''}`;
}

export const ENDING_PHRASES = {
  'king-to-centre': (say, _, { from }) =>
    `${say.vary('walks', 'brings')} the king from ${say.square(from)} toward the centre`,
  'king-to-pawn': (say, { men }) => `${say.vary('walks', 'brings')} the king toward ${say.men(men)}`,
  'king-to-king': (say, _, { after, them }) =>
    `brings the king closer to ${say.man(kingOf(after, them))}, to help with the mate`,
  'pushes-passer': (say, { counts: [left] }) =>
    `${say.vary('pushes', 'advances')} the ${say.term('passed pawn', 'free pawn')}, now ${countInWords(left, 'step')} from queening`,
  'makes-passer': (say, { men: [pawn] }) =>
    say.term(
      `creates a passed pawn on ${say.square(pawn.square)}`,
      `leaves ${say.man(pawn)} with no enemy pawn to stop it`,
    ),
  'escorts-passer': (say, { men: [pawn], squares }) =>
    `covers ${say.squares(squares)}, on the path of ${say.man(pawn, say.term('passed', ''))}`,
  blockades: (say, { men: [pawn] }) =>
    `${say.term('blockades', 'stands in the way of')} ${say.man(pawn, say.term('passed', ''))}`,
  'watches-passer': (say, { men: [pawn] }, step) =>
    `sets ${mover(step)} to watch the path of ${say.man(pawn, say.term('passed', ''))}`,
  'advances-majority': (_say, { counts: [own, theirs] }, { to }) =>
    `sets the pawn majority moving ${wingOf(to)}, ${numberInWords(own)} against ${numberInWords(theirs)}`,
  'rook-behind': (say, { men: [pawn] }) => `puts the rook behind ${say.man(pawn, say.term('passed', ''))}`,
  'wins-race': (say, { race }) => (race ? `leads the race: ${raceInWords(say, race)}` : 'leads the race'),
  outruns: (say, { men: [pawn] }, { after, them }) =>
    `leaves ${say.man(kingOf(after, them))} ${say.term('outside the square of', 'too far from')} ${say.man(pawn)}, which needs ${countInWords(movesToQueen(pawn), 'move')} to queen`,
  'enters-square': (say, { men }) =>
    say.term(
      `steps into the square of ${say.men(men)}, in time to catch it`,
      `gets the king close enough to catch ${say.men(men)}`,
    ),
  opposition: (say, _, { after, them }) =>
    `${say.term('takes the opposition', 'puts the kings face to face')}: ${say.man(kingOf(after, them))} can't come forward`,
  'boxes-king': (say, { counts: [, room] }, { after, them }) =>
    `shuts ${say.man(kingOf(after, them))} into a box of ${countInWords(room, 'square')}`,
  'avoids-stalemate': (say, { steps: [trap] }, { them }) =>
    `leaves ${say.side(them)} a move, where ${sanOf(trap)} would be stalemate`,
} satisfies Phrases;
