/** A quick, hopeful look for a combination of checks and captures. It counts material, and knows nothing else. */
import type { Board } from '../../src/chess/rules/board.ts';
import { exchangePoints } from '../../src/chess/rules/exchange.ts';
import { type Move, toSquare } from '../../src/chess/rules/move.ts';
import { ALL_MOVES, generateMoves, MAX_MOVES } from '../../src/chess/rules/movegen.ts';
import { EMPTY, POINTS, roleOf } from '../../src/chess/rules/piece.ts';

const GAIN = 2;
const DEEPEST = 3;
const buffer = new Int32Array(2 * (DEEPEST + 1) * MAX_MOVES);

const pointsOf = (board: Board, move: Move): number =>
  board.victim(move) === EMPTY ? 0 : POINTS[roleOf(board.victim(move))];

/** Whether `need` points are won against every way out of check, or else against every recapture. */
function holds(board: Board, move: Move, need: number, depth: number, start: number): boolean {
  const end = generateMoves(board, ALL_MOVES, buffer, start);
  const isCheck = board.inCheck();
  let isAnswered = false;
  for (let at = start; at < end; at++) {
    if (!isCheck && toSquare(buffer[at]) !== toSquare(move)) continue;
    const lost = pointsOf(board, buffer[at]);
    board.make(buffer[at]);
    isAnswered = attack(board, need + lost, depth, end) !== undefined;
    board.unmake();
    if (!isAnswered) return false;
  }
  return isAnswered;
}

function attack(board: Board, need: number, depth: number, start: number): Move | undefined {
  const end = generateMoves(board, ALL_MOVES, buffer, start);
  for (let at = start; at < end; at++) {
    if (pointsOf(board, buffer[at]) >= Math.max(1, need) && exchangePoints(board, buffer[at]) >= need)
      return buffer[at];
  }
  for (let at = start; at < end && depth > 0; at++) {
    const move = buffer[at];
    const taken = pointsOf(board, move);
    board.make(move);
    const wins = (taken > 0 || board.inCheck()) && holds(board, move, need - taken, depth - 1, end);
    board.unmake();
    if (wins) return move;
  }
  return undefined;
}

/** The first move, and how many forcing moves come before the capture that wins: 0 where something just hangs. */
export function findCombination(board: Board, deepest: number): { move: Move; depth: number } | undefined {
  for (let depth = 0; depth <= Math.min(deepest, DEEPEST); depth++) {
    const move = attack(board, GAIN, depth, 0);
    if (move !== undefined) return { move, depth };
  }
  return undefined;
}
