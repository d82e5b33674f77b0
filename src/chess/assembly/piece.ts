/** Colours, roles and pieces, numbered as in `rules/piece.ts`. */
export type Color = i32;
export const WHITE = 0;
export const BLACK = 1;

export type Role = i32;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

export type Piece = i32;
export const EMPTY = 0;

export function opposite(color: Color): Color {
  return color ^ 1;
}

export function pieceOf(color: Color, role: Role): Piece {
  return (color << 3) | role;
}

export function colorOf(piece: Piece): Color {
  return piece >> 3;
}

export function roleOf(piece: Piece): Role {
  return piece & 7;
}

/** 1, 3, 3, 5 and 9, a hexadecimal digit to each role. The king, and an empty square, count nothing. */
export function pointsOf(role: Role): i32 {
  return (0x953310 >> (4 * role)) & 15;
}
