/** A quick, hopeful look for a combination of checks and captures. It counts material, and knows nothing else. */
import type { Board } from '../../src/chess/rules/board.ts';
import { type Move, toSquare } from '../../src/chess/rules/move.ts';
import { EMPTY, POINTS, roleOf } from '../../src/chess/rules/piece.ts';

const GAIN = 2;
const DEEPEST = 3;

const pointsOf = (board: Board, move: Move): number =>
  board.victim(move) === EMPTY ? 0 : POINTS[roleOf(board.victim(move))];

/** Whether `need` points are won against every way out of check, or else against every recapture. */
function holds(board: Board, move: Move, need: number, depth: number): boolean {
  const isCheck = board.inCheck();
  let isAnswered = false;
  for (const answer of board.legalMoves()) {
    if (!isCheck && toSquare(answer) !== toSquare(move)) continue;
    const lost = pointsOf(board, answer);
    board.make(answer);
    isAnswered = attack(board, need + lost, depth) !== undefined;
    board.unmake();
    if (!isAnswered) return false;
  }
  return isAnswered;
}

function attack(board: Board, need: number, depth: number): Move | undefined {
  const moves = board.legalMoves();
  const capture = moves.find((move) => pointsOf(board, move) >= Math.max(1, need) && board.exchange(move) >= need);
  if (capture !== undefined || depth === 0) return capture;
  for (const move of moves) {
    const taken = pointsOf(board, move);
    board.make(move);
    const wins = (taken > 0 || board.inCheck()) && holds(board, move, need - taken, depth - 1);
    board.unmake();
    if (wins) return move;
  }
  return undefined;
}

/** The first move, and how many forcing moves come before the capture that wins: 0 where something just hangs. */
export function findCombination(board: Board, deepest: number): { move: Move; depth: number } | undefined {
  for (let depth = 0; depth <= Math.min(deepest, DEEPEST); depth++) {
    const move = attack(board, GAIN, depth);
    if (move !== undefined) return { move, depth };
  }
  return undefined;
}
