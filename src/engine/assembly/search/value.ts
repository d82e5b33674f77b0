/** Inside the search a score is one integer: centipawns, or `MATE` less the plies to a mate. */

export const MAX_PLY = 120;
export const MATE = 32000;
export const INFINITE = MATE + 1;
/** Values at least this large are mates. */
export const MATING = MATE - 2 * MAX_PLY;
export const NO_VALUE = -32500;

export function isMate(value: i32): bool {
  return abs(value) >= MATING;
}
