/**
 * A set of squares is two 32-bit integers, since BigInt allocates: `lo` holds ranks 1 to 4 and `hi` ranks
 * 5 to 8. A table of sets keeps `lo` at `2 * index` and `hi` next to it.
 */
import { isOnBoard, type Square, squareAt } from './square.ts';

export const FILE_A = 0x01010101;
export const FILE_H = 0x80808080 | 0;
/** The same in both halves. */
export const LIGHT_SQUARES = 0x55aa55aa;

/** The square's bit if it lies in that half, or else 0. */
export const loBit = (square: Square): number => ((square >> 5) ^ 1) << square;
export const hiBit = (square: Square): number => (square >> 5) << square;

export const hasSquare = (lo: number, hi: number, square: Square): boolean =>
  (((square < 32 ? lo : hi) >> square) & 1) !== 0;

/** The index of the lowest set bit of one half, which must not be 0. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & ~(bits - 1));

/** The lowest square of a set, which must not be empty. */
export const firstSquare = (lo: number, hi: number): Square => (lo !== 0 ? lowestBit(lo) : 32 + lowestBit(hi));

export const hasMany = (lo: number, hi: number): boolean =>
  ((lo & (lo - 1)) | (hi & (hi - 1))) !== 0 || (lo !== 0 && hi !== 0);

export function countSquares(lo: number, hi: number): number {
  const a = (lo - ((lo >>> 1) & 0x55555555)) | 0;
  const b = (hi - ((hi >>> 1) & 0x55555555)) | 0;
  const nibbles = ((a & 0x33333333) + ((a >>> 2) & 0x33333333) + (b & 0x33333333) + ((b >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

export function listSquares(lo: number, hi: number): Square[] {
  const squares: Square[] = [];
  for (let bits = lo; bits !== 0; bits &= bits - 1) squares.push(lowestBit(bits));
  for (let bits = hi; bits !== 0; bits &= bits - 1) squares.push(32 + lowestBit(bits));
  return squares;
}

/** Adds a square to the set at `index` of a table, unless it is off the board. */
export function addSquare(table: Int32Array, index: number, file: number, rank: number): void {
  if (isOnBoard(file, rank)) table[2 * index + (rank >> 2)] |= 1 << squareAt(file, rank);
}
