/** The search as `search/core.ts` calls it. Each thread has an instance of its own, over the one memory. */
import { fillAttackTables } from '../../chess/assembly/attacks';
import { Move } from '../../chess/assembly/move';
import { fillKeys } from '../../chess/assembly/zobrist';
import { evaluate, evaluateLastMove, fillEvaluationTables, KNOWS_DRAWS, setUpEvaluation } from './eval/evaluate';
import { WEIGHTS } from './eval/tally';
import { rootBoard, setUpBoards } from './game-boards';
import { searchFirstMove } from './search/alpha-beta';
import { fillCheckingSquares } from './search/direct-check';
import { resetFrames, rootFrame, setUpFrames } from './search/frame';
import { setUpHistory } from './search/history';
import { fillLogs } from './search/margins';
import { pickerOf, setUpPickers } from './search/move-picker';
import { obscurity, overlooks } from './search/oversights';
import { findEntry } from './search/transpositions';
import { adjusted, setUpTree, Tree, tree } from './search/tree';
import { NO_VALUE } from './search/value';
import { regionEnd, useRegion } from './thread-memory';

export { clearPawnCache } from './eval/pawn-cache';
export { boardAddress, playInGame, startGame } from './game-boards';
export { clearHistory } from './search/history';
export { setBlindSpots } from './search/oversights';
export { useTable } from './search/transpositions';

export const WEIGHTS_AT = changetype<usize>(WEIGHTS);
export const KNOWS_DRAWS_AT = changetype<usize>(KNOWS_DRAWS);

/** Once for each memory. Returns where the constants end. */
export function fillTables(): usize {
  fillAttackTables();
  fillKeys();
  fillCheckingSquares();
  fillLogs();
  fillEvaluationTables();
  return __heap_base;
}

/** Lays this thread's state out from `base` on, without touching it, and returns where it ends. */
export function setUpThread(base: usize): usize {
  useRegion(base);
  setUpTree();
  setUpBoards();
  setUpFrames();
  setUpPickers();
  setUpEvaluation();
  setUpHistory();
  return regionEnd();
}

export function startSearch(hasQuiescence: bool, keepsKillers: bool): void {
  memory.fill(changetype<usize>(tree), 0, offsetof<Tree>());
  tree.hasQuiescence = hasQuiescence;
  resetFrames(keepsKillers);
  rootFrame.standing = rootBoard.inCheck ? NO_VALUE : adjusted(rootBoard, evaluate(rootBoard));
  pickerOf(rootFrame).start(rootBoard, rootFrame, findEntry(rootBoard.key).move, false);
}

/** The first moves, likeliest first, and then `NO_MOVE`. */
export function nextFirstMove(): Move {
  return pickerOf(rootFrame).next(rootBoard, rootFrame);
}

/** What a first move is worth beyond the position that it leaves. */
export function worthOfMove(move: Move): i32 {
  return evaluateLastMove(rootBoard.play(move));
}

export function overlooksFirstMove(move: Move): bool {
  return !rootBoard.inCheck && overlooks(rootBoard, move, 0);
}

export function evaluateRoot(): i32 {
  return evaluate(rootBoard);
}

export function obscurityOf(move: Move, ply: i32): i32 {
  return obscurity(rootBoard, move, ply);
}

export function startIteration(depth: i32): void {
  tree.rootDepth = depth;
  tree.reach = 0;
}

/** `lineLength` and `lineMove` then give its line. */
export function valueOfMove(move: Move, order: i32, depth: i32, alpha: i32, beta: i32): i32 {
  return searchFirstMove(rootBoard, move, order, depth, alpha, beta);
}

export function lineLength(): i32 {
  return rootFrame.lineLength;
}

export function lineMove(ply: i32): Move {
  return rootFrame.line[ply];
}

export function nodes(): f64 {
  return f64(tree.nodes);
}

export function reach(): i32 {
  return tree.reach;
}

export function isStopped(): bool {
  return tree.isStopped;
}
