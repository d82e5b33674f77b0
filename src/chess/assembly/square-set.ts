import { Color, WHITE } from './piece';
import { fileOf, forward, relativeSquare, Square } from './square';

/** A bit for each square. */
export type SquareSet = u64;

export const NO_SQUARES: SquareSet = 0;
export const ALL_SQUARES: SquareSet = ~NO_SQUARES;
export const FILE_A: SquareSet = 0x0101010101010101;
export const FILE_H: SquareSet = FILE_A << 7;
export const FIRST_RANK: SquareSet = 0xff;
export const BACK_RANKS: SquareSet = FIRST_RANK | (FIRST_RANK << 56);
export const LIGHT_SQUARES: SquareSet = 0x55aa55aa55aa55aa;

export function setOf(square: Square): SquareSet {
  return u64(1) << u64(square);
}

export function has(set: SquareSet, square: Square): bool {
  return ((set >> u64(square)) & 1) !== 0;
}

export function count(set: SquareSet): i32 {
  return i32(popcnt(set));
}

/** The lowest square of a set, which must not be empty. */
export function first(set: SquareSet): Square {
  return i32(ctz(set));
}

/** The set without its lowest square. */
export function rest(set: SquareSet): SquareSet {
  return set & (set - 1);
}

export function hasMany(set: SquareSet): bool {
  return rest(set) !== 0;
}

export function fileThrough(square: Square): SquareSet {
  return FILE_A << u64(fileOf(square));
}

export function rankThrough(square: Square): SquareSet {
  return FIRST_RANK << u64(square & 56);
}

/** A rank as `color` counts them, from 0 at its own side. */
export function rankFor(color: Color, rank: i32): SquareSet {
  return FIRST_RANK << u64(relativeSquare(color, 8 * rank));
}

/** Moved one rank forward for `color`. A square on its last rank comes round to its first: pawns are never there. */
export function advance(color: Color, set: SquareSet): SquareSet {
  return rotl(set, u64(forward(color)));
}

export function west(set: SquareSet): SquareSet {
  return (set >> 1) & ~FILE_H;
}

export function east(set: SquareSet): SquareSet {
  return (set << 1) & ~FILE_A;
}

export function beside(set: SquareSet): SquareSet {
  return west(set) | east(set);
}

/** The set, and every square ahead of one of its squares for `color`. */
export function fillForward(color: Color, set: SquareSet): SquareSet {
  let filled = set;
  if (color === WHITE) {
    filled |= filled << 8;
    filled |= filled << 16;
    return filled | (filled << 32);
  }
  filled |= filled >> 8;
  filled |= filled >> 16;
  return filled | (filled >> 32);
}
