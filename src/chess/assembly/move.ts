/** Moves, in the 16 bits of `rules/move.ts`. Castling is the king taking its own rook. */
import { Role } from './piece';
import { Square } from './square';

export type Move = i32;
export const NO_MOVE = 0;
export const EN_PASSANT = 1 << 12;
export const CASTLING = 2 << 12;
const PROMOTION = 8 << 12;

export function plainMove(from: Square, to: Square): Move {
  return from | (to << 6);
}

export function promotionMove(from: Square, to: Square, role: Role): Move {
  return plainMove(from, to) | PROMOTION | (role << 12);
}

export function fromSquare(move: Move): Square {
  return move & 63;
}

export function toSquare(move: Move): Square {
  return (move >> 6) & 63;
}

/** Neither a promotion, castling nor en passant. */
export function isPlain(move: Move): bool {
  return move < EN_PASSANT;
}

export function isEnPassant(move: Move): bool {
  return (move & 0xf000) === EN_PASSANT;
}

export function isCastling(move: Move): bool {
  return (move & 0xf000) === CASTLING;
}

export function isPromotion(move: Move): bool {
  return (move & PROMOTION) !== 0;
}

/** The role promoted to, or 0. */
export function promotionRole(move: Move): Role {
  return isPromotion(move) ? (move >> 12) & 7 : 0;
}

export function castledKingSquare(move: Move): Square {
  return (move & 56) | (toSquare(move) > fromSquare(move) ? 6 : 2);
}

export function castledRookSquare(move: Move): Square {
  return (move & 56) | (toSquare(move) > fromSquare(move) ? 5 : 3);
}

/** Where the piece that a capture takes stands: beside the pawn, for en passant. */
export function victimSquare(move: Move): Square {
  return isEnPassant(move) ? toSquare(move) ^ 8 : toSquare(move);
}
