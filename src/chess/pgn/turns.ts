import type { Board } from '../rules/board.ts';
import { type Move, NO_MOVE } from '../rules/move.ts';
import { WHITE } from '../rules/piece.ts';

/** "12." before White's move, and "12..." before Black's. */
export function moveNumberOf(board: Board): string {
  return `${(board.gamePly >> 1) + 1}${board.turn === WHITE ? '.' : '...'}`;
}

export function makeOrPass(board: Board, move: Move): void {
  if (move === NO_MOVE) board.pass();
  else board.make(move);
}
