/** The compiled rules, which `assembly/exports.ts` describes. They work on one board, and answer in one list. */
import { loadWasm } from '../wasm.ts';
import type { Move } from './move.ts';
import type { Color, Piece } from './piece.ts';
import type { Square } from './square.ts';

/** WebAssembly's false and true. */
export type Bit = 0 | 1;
export type Constants<Name extends string> = Record<Name, { readonly value: number }>;

type Field =
  'KEY' | 'TURN' | 'EP_SQUARE' | 'HALFMOVES' | 'GAME_PLY' | 'CHECKERS' | 'SQUARES' | 'ARMIES' | 'COUNTS' | 'KING';

interface Rules extends Constants<'BOARD' | 'LIST' | 'BOARD_BYTES' | 'ARMY_BYTES' | `${Field}_AT`> {
  readonly memory: WebAssembly.Memory;
  clear(): void;
  put(piece: Piece, square: Square): void;
  allowCastling(rook: Square): void;
  begin(turn: Color, epSquare: Square, halfmoves: number, gamePly: number): void;
  play(move: Move): void;
  isLegal(move: Move): Bit;
  givesCheck(move: Move): Bit;
  isPinned(square: Square): Bit;
  exchangePoints(move: Move): number;
  perft(depth: number): number;
  /* These fill the list, and return its length. */
  listMoves(): number;
  listMen(color: Color, role: number): number;
  listCastlingRooks(color: Color): number;
  listAttackers(square: Square, color: Color, lifted: number): number;
  listAttacks(piece: Piece, square: Square): number;
  listAttacksPast(piece: Piece, square: Square, blockers: number): number;
  listBetween(a: Square, b: Square): number;
}

export const rules = new WebAssembly.Instance(loadWasm('rules')).exports as Rules;
export const WORKING_BOARD = new Int32Array(rules.memory.buffer, rules.BOARD.value, rules.BOARD_BYTES.value / 4);
const LIST = new Int32Array(rules.memory.buffer, rules.LIST.value);

/** Writes the start of the list, and returns its length. */
export function given(items: readonly number[]): number {
  for (let at = 0; at < items.length; at++) LIST[at] = items[at];
  return items.length;
}

/** A copy of the start of the list. */
export function listed(length: number): number[] {
  const items: number[] = [];
  for (let at = 0; at < length; at++) items.push(LIST[at]);
  return items;
}
