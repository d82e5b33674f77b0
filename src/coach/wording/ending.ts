import { movesToQueen, type Race } from '../strategy/race.ts';
import { countInWords, numberInWords } from './material.ts';
import type { Narrator } from './narrator.ts';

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
