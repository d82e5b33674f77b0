/** Sets of squares and small sums that several terms use. */
import { addSquare, FILE_A, FILE_H } from '../../chess/rules/bitboard.ts';
import { type Color, WHITE } from '../../chess/rules/piece.ts';
import { distance, fileOf, rankOf, relativeRank, type Square } from '../../chess/rules/square.ts';

export const CENTRE_LO = 0x18000000;
export const CENTRE_HI = 0x18;

/** By `64 * color + square`: the squares ahead on the same file, and ahead on the files next to it. */
export const FILE_AHEAD = new Int32Array(256);
export const SIDES_AHEAD = new Int32Array(256);
for (let entry = 0; entry < 128; entry++) {
  const step = entry < 64 ? 1 : -1;
  for (let rank = rankOf(entry & 63) + step; rank >= 0 && rank < 8; rank += step) {
    addSquare(FILE_AHEAD, entry, fileOf(entry), rank);
    addSquare(SIDES_AHEAD, entry, fileOf(entry) - 1, rank);
    addSquare(SIDES_AHEAD, entry, fileOf(entry) + 1, rank);
  }
}

/** `distance`, by `64 * a + b`. */
export const DISTANCE = new Uint8Array(4096).map((_, pair) => distance(pair >> 6, pair & 63));

export const fileFromEdge = (square: Square): number => (square ^ (0 - ((square >> 2) & 1))) & 3;
export const postOf = (color: Color, square: Square): number => 4 * relativeRank(color, square) + fileFromEdge(square);
/** From 0 in a corner to 6 in the centre. */
export const centrality = (square: Square): number => fileFromEdge(square) + fileFromEdge(square >> 3);

/** The halves of a set moved one rank forward for `color`. */
export const advanceLo = (color: Color, lo: number, hi: number): number =>
  color === WHITE ? lo << 8 : (lo >>> 8) | (hi << 24);
export const advanceHi = (color: Color, lo: number, hi: number): number =>
  color === WHITE ? (hi << 8) | (lo >>> 24) : (hi >>> 8) | 0;

/** One half moved a file toward a, toward h, and both ways. */
export const west = (bits: number): number => (bits >> 1) & ~FILE_H;
export const east = (bits: number): number => (bits << 1) & ~FILE_A;
export const beside = (bits: number): number => west(bits) | east(bits);
