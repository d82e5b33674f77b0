import type { Role } from './piece.ts';
import type { Square } from './square.ts';

/**
 * From, to and kind in 16 bits; equal moves are equal numbers. Castling is the king taking its own rook,
 * which is unambiguous in Chess960 too: `landingSquare` says where the king ends up.
 */
export type Move = number;
export const NO_MOVE = 0;

export const EN_PASSANT = 1 << 12;
export const CASTLING = 2 << 12;
/** Set in every promotion, whose role is in the three bits below it. */
export const PROMOTION = 8 << 12;

export const plainMove = (from: Square, to: Square): Move => from | (to << 6);
export const promotionMove = (from: Square, to: Square, role: Role): Move =>
  from | (to << 6) | PROMOTION | (role << 12);

export const fromSquare = (move: Move): Square => move & 63;
export const toSquare = (move: Move): Square => (move >> 6) & 63;
export const isEnPassant = (move: Move): boolean => (move & 0xf000) === EN_PASSANT;
export const isCastling = (move: Move): boolean => (move & 0xf000) === CASTLING;
export const isPromotion = (move: Move): boolean => (move & PROMOTION) !== 0;

/** The role promoted to, or 0. */
export const promotionRole = (move: Move): Role | 0 => (isPromotion(move) ? (move >> 12) & 7 : 0) as Role | 0;

/** For castling: whether it is toward the h-file. */
export const isKingside = (move: Move): boolean => toSquare(move) > fromSquare(move);
export const castledKingSquare = (move: Move): Square => (move & 56) | (isKingside(move) ? 6 : 2);
export const castledRookSquare = (move: Move): Square => (move & 56) | (isKingside(move) ? 5 : 3);

/** Where the moved piece stands afterwards. */
export const landingSquare = (move: Move): Square => (isCastling(move) ? castledKingSquare(move) : toSquare(move));

/** Where the piece that a capture takes stands: beside the pawn, for en passant. */
export const victimSquare = (move: Move): Square => (isEnPassant(move) ? toSquare(move) ^ 8 : toSquare(move));
