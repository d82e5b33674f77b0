/** Squares, numbered as in `rules/square.ts`: 0 is a1, 7 is h1, 63 is h8. */
import { Color } from './piece';

export type Square = i32;
export const NO_SQUARE = -1;

export function fileOf(square: Square): i32 {
  return square & 7;
}

export function rankOf(square: Square): i32 {
  return square >> 3;
}

export function squareAt(file: i32, rank: i32): Square {
  return 8 * rank + file;
}

export function isOnBoard(file: i32, rank: i32): bool {
  return ((file | rank) & ~7) === 0;
}

export function isLightSquare(square: Square): bool {
  return ((square ^ (square >> 3)) & 1) === 1;
}

/** The square as `color` sees it, its own back rank being the first. */
export function relativeSquare(color: Color, square: Square): Square {
  return square ^ (color * 56);
}

export function relativeRank(color: Color, square: Square): i32 {
  return rankOf(relativeSquare(color, square));
}

/** What a pawn's step adds to its square. */
export function forward(color: Color): i32 {
  return 8 - 16 * color;
}
