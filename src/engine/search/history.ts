/** What the search learns as it goes: which moves tend to refute, and where the evaluation tends to be off. */
import type { Board } from '../../chess/rules/board.ts';
import { type Move, toSquare } from '../../chess/rules/move.ts';
import { roleOf } from '../../chess/rules/piece.ts';
import { MAX_PLY } from './value.ts';

const LIMIT = 16384;
/** A piece and the square it goes to. 0 stands for no move. */
const ARRIVALS = 15 * 64;
const CORRECTIONS = 1 << 13;
/** Corrections are kept in this many parts of a centipawn. */
const CORRECTION_GRAIN = 256;

/** By side, from and to. */
const quiets = new Int16Array(2 * 4096);
/** By an earlier arrival, then this one. */
const continuations = new Int16Array(ARRIVALS * ARRIVALS);
/** By arrival and victim. */
const captures = new Int16Array(ARRIVALS * 8);
/** By side to move, then the pawns, White's pieces or Black's pieces. */
const corrections = new Int16Array(2 * 3 * CORRECTIONS);

/** By ply: the last quiet move that refuted there. */
export const KILLERS = new Int32Array(MAX_PLY + 2);
/** By the arrival that it answered. */
export const COUNTERS = new Int32Array(ARRIVALS);
/** By `ply + TRAIL_START`: the arrival of the move being searched at that ply. */
export const TRAIL = new Int32Array(MAX_PLY + 8);
export const TRAIL_START = 4;

export function clearHistory(): void {
  for (const table of [quiets, continuations, captures, corrections, KILLERS, COUNTERS]) table.fill(0);
}

export const arrivalOf = (board: Board, move: Move): number => (board.squares[move & 63] << 6) | toSquare(move);

/** Moves an entry toward the limit, the less the nearer it is. */
function nudge(table: Int16Array, at: number, bonus: number): void {
  table[at] += bonus - (Math.imul(table[at], Math.abs(bonus)) >> 14);
}

export function quietHistory(board: Board, ply: number, move: Move): number {
  const arrival = arrivalOf(board, move);
  return (
    quiets[4096 * board.turn + (move & 4095)] +
    continuations[ARRIVALS * TRAIL[ply + TRAIL_START - 1] + arrival] +
    continuations[ARRIVALS * TRAIL[ply + TRAIL_START - 2] + arrival] +
    (continuations[ARRIVALS * TRAIL[ply + TRAIL_START - 4] + arrival] >> 1)
  );
}

export function rateQuiet(board: Board, ply: number, move: Move, bonus: number): void {
  const arrival = arrivalOf(board, move);
  nudge(quiets, 4096 * board.turn + (move & 4095), bonus);
  nudge(continuations, ARRIVALS * TRAIL[ply + TRAIL_START - 1] + arrival, bonus);
  nudge(continuations, ARRIVALS * TRAIL[ply + TRAIL_START - 2] + arrival, bonus);
  nudge(continuations, ARRIVALS * TRAIL[ply + TRAIL_START - 4] + arrival, bonus >> 1);
}

const captureIndex = (board: Board, move: Move): number =>
  8 * arrivalOf(board, move) + roleOf(board.squares[toSquare(move)]);

export const captureHistory = (board: Board, move: Move): number => captures[captureIndex(board, move)];

export function rateCapture(board: Board, move: Move, bonus: number): void {
  nudge(captures, captureIndex(board, move), bonus);
}

const pawnIndex = (board: Board): number => 3 * CORRECTIONS * board.turn + (board.pawnKey & (CORRECTIONS - 1));

/** `side` is `16 * color`. The hash is of where that side's pieces stand, pawns aside. */
function piecesIndex(board: Board, side: number): number {
  const sets = board.sets;
  const hash =
    Math.imul(sets[side] ^ sets[side + 2], 0x9e3779b1) ^ Math.imul(sets[side + 1] ^ sets[side + 3], 0x85ebca6b);
  return (3 * board.turn + 1 + (side >> 4)) * CORRECTIONS + (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 19);
}

/** By how many centipawns searches have come out above the evaluation in positions like this. */
export function correctionOf(board: Board): number {
  const pieces = corrections[piecesIndex(board, 0)] + corrections[piecesIndex(board, 16)];
  return ((corrections[pawnIndex(board)] + ((3 * pieces) >> 2)) / CORRECTION_GRAIN) | 0;
}

export function correct(board: Board, depth: number, error: number): void {
  const bonus = Math.max(-LIMIT / 4, Math.min(LIMIT / 4, Math.imul(2 * depth, error)));
  nudge(corrections, pawnIndex(board), bonus);
  nudge(corrections, piecesIndex(board, 0), bonus);
  nudge(corrections, piecesIndex(board, 16), bonus);
}
