import { scramble } from '../random.ts';

function keys(count: number, salt: number): Int32Array {
  const table = new Int32Array(2 * count);
  for (let index = 0; index < table.length; index++) table[index] = scramble(scramble(index + 1) + salt);
  return table;
}

/** Pairs of 32-bit halves, by `64 * piece + square`. */
export const PIECE_KEYS = keys(16 * 64, 1);
/** By the castling rook's square. */
export const CASTLING_KEYS = keys(64, 2);
export const EN_PASSANT_KEYS = keys(64, 3);
export const TURN_KEY_LO = scramble(4);
export const TURN_KEY_HI = scramble(5);
