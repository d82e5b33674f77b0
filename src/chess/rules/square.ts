import type { Color } from './piece.ts';

/** 0 is a1, 7 is h1, 63 is h8. Files and ranks count from 0. */
export type Square = number;
export const NO_SQUARE = -1;
export const SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, square) => square);
export const FILES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];

export const fileOf = (square: Square): number => square & 7;
export const rankOf = (square: Square): number => square >> 3;
export const squareAt = (file: number, rank: number): Square => rank * 8 + file;
export const isOnBoard = (file: number, rank: number): boolean => ((file | rank) & ~7) === 0;
export const isOnRookFile = (square: Square): boolean => fileOf(square) % 7 === 0;
export const isLightSquare = (square: Square): boolean => ((square ^ (square >> 3)) & 1) === 1;

export const fileFromEdge = (square: Square): number => Math.min(fileOf(square), 7 - fileOf(square));
/** From 0 in a corner to 6 in the centre. */
export const centrality = (square: Square): number => fileFromEdge(square) + fileFromEdge(rankOf(square));

/** The square as `color` sees it, its own back rank being the first. */
export const relativeSquare = (color: Color, square: Square): Square => square ^ (color * 56);
export const relativeRank = (color: Color, square: Square): number => (square >> 3) ^ (color * 7);

/** What a pawn's step adds to its square. */
export const forward = (color: Color): number => 8 - color * 16;

/** In king moves. */
export function distance(a: Square, b: Square): number {
  return Math.max(Math.abs((a & 7) - (b & 7)), Math.abs((a >> 3) - (b >> 3)));
}

export const fileName = (file: number): string => 'abcdefgh'[file];
const NAMES = SQUARES.map((square) => fileName(fileOf(square)) + (rankOf(square) + 1));
export const squareName = (square: Square): string => NAMES[square];

export function parseSquare(name: string): Square | undefined {
  const file = name.charCodeAt(0) - 97;
  const rank = name.charCodeAt(1) - 49;
  return name.length === 2 && isOnBoard(file, rank) ? squareAt(file, rank) : undefined;
}
