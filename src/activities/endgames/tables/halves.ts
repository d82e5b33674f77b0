/**
 * Sets of squares in the shape of a table's words: `lo` holds ranks 1 to 4 and `hi` ranks 5 to 8. A list of sets keeps
 * `lo` at `2 * index` and `hi` next to it.
 */
import { KING, type Piece } from '../../../chess/rules/piece.ts';
import { attacksPast, squaresBetween } from '../../../chess/rules/position.ts';
import { SQUARES, type Square } from '../../../chess/rules/square.ts';

export const FILE_A = 0x01010101;
export const FILE_H = 0x80808080 | 0;

/** The square's bit if it lies in that half, or else 0. */
export const bitIn = (half: number, square: Square): number => (square >> 5 === half ? 1 << square : 0);

export const hasSquare = (lo: number, hi: number, square: Square): boolean =>
  (((square < 32 ? lo : hi) >> square) & 1) !== 0;

const inHalves = (sets: readonly Square[][]): Int32Array =>
  Int32Array.from(
    sets.flatMap((set) => [0, 1].map((half) => set.reduce((bits, square) => bits | bitIn(half, square), 0))),
  );

/** By square, what a piece attacks on an empty board. */
export const raysOf = (piece: Piece): Int32Array => inHalves(SQUARES.map((square) => attacksPast(piece, square)));

export const KING_ATTACKS = raysOf(KING);
/** By `64 * a + b`. */
export const BETWEEN = inHalves(SQUARES.flatMap((a) => SQUARES.map((b) => squaresBetween(a, b))));
