/** Inside the search a score is one integer, as `assembly/search/value.ts` lays down. */
import type { Score } from '../../chess/score.ts';

export const MAX_PLY = 120;
export const MATE = 32000;
export const INFINITE = MATE + 1;
/** Values at least this large are mates. */
export const MATING = MATE - 2 * MAX_PLY;

export function scoreOf(value: number): Score {
  if (Math.abs(value) < MATING) return { cp: value + 0 };
  return { mate: value > 0 ? (MATE - value + 1) >> 1 : 0 - ((MATE + value) >> 1) };
}
