/** A position's key is the exclusive or of a random number for each thing in it. */
import { EMPTY, Piece } from './piece';
import { Square } from './square';
import { Table } from './table';

const PIECE_KEYS = changetype<Table<u64>>(memory.data(8 * 16 * 64));
/** By the castling rook's square. */
export const CASTLING_KEYS = changetype<Table<u64>>(memory.data(8 * 64));
export const EN_PASSANT_KEYS = changetype<Table<u64>>(memory.data(8 * 64));
export const TURN_KEY: u64 = 0xcc0d53cd249cb285;

export function pieceKey(piece: Piece, square: Square): u64 {
  return PIECE_KEYS[64 * piece + square];
}

/** Scrambles 32 bits so that neighbouring inputs give unrelated outputs. */
export function scramble(value: u32): u32 {
  let bits = (value ^ (value >> 16)) * 0x85ebca6b;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
  return bits ^ (bits >> 16);
}

function fill(keys: Table<u64>, length: i32, salt: u32): void {
  for (let index = 0; index < length; index++) {
    keys[index] = u64(scramble(scramble(2 * index + 1) + salt)) | (u64(scramble(scramble(2 * index + 2) + salt)) << 32);
  }
}

export function fillKeys(): void {
  fill(PIECE_KEYS, 16 * 64, 1);
  PIECE_KEYS.from(64 * EMPTY).clear(64);
  fill(CASTLING_KEYS, 64, 2);
  fill(EN_PASSANT_KEYS, 64, 3);
}
