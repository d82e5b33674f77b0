import type { Board } from './board.ts';
import { ALL_MOVES, countMoves, generateMoves, MAX_MOVES } from './movegen.ts';

function countLeaves(board: Board, depth: number, moves: Int32Array, start: number): number {
  const end = generateMoves(board, ALL_MOVES, moves, start);
  let leaves = 0;
  for (let index = start; index < end; index++) {
    board.make(moves[index]);
    leaves += depth === 2 ? countMoves(board) : countLeaves(board, depth - 1, moves, end);
    board.unmake();
  }
  return leaves;
}

/** The number of legal move sequences of `depth` plies. */
export function perft(board: Board, depth: number): number {
  if (depth <= 1) return depth === 1 ? countMoves(board) : 1;
  return countLeaves(board, depth, new Int32Array(depth * MAX_MOVES), 0);
}
