/**
 * Principal variation search. Nothing is pruned until one move is known not to be mated, so a mate score is
 * always a forced mate.
 */

import { exchangeGains } from '../../chess/rules/exchange.ts';
import { type Move, NO_MOVE } from '../../chess/rules/move.ts';
import { evaluate } from '../eval/evaluate.ts';
import { piecePoints } from '../eval/phase.ts';
import { givesDirectCheck } from './direct-check.ts';
import {
  COUNTERS,
  captureHistory,
  correct,
  KILLERS,
  quietHistory,
  rateCapture,
  rateQuiet,
  TRAIL,
  TRAIL_START,
} from './history.ts';
import {
  futilityMargin,
  historyBonus,
  lateMoveLimit,
  lateReduction,
  nullReduction,
  PLY,
  reverseFutilityMargin,
} from './margins.ts';
import { isNoisy } from './move-picker.ts';
import { quiesce } from './quiescence.ts';
import { SEARCH_BOARD as board } from './search-board.ts';
import { EXACT, LOWER, NO_BOUND, UPPER } from './table.ts';
import type { Tree } from './tree.ts';
import { INFINITE, MATE, MATING, MAX_PLY, NO_VALUE } from './value.ts';

const REMEMBERED = 32;
/** For each picker, the first moves that were searched and did not refute. */
const FAILED = new Int32Array(2 * (MAX_PLY + 2) * REMEMBERED);

/** The value, for the side that has just moved, of the position that it left. */
export function reply(tree: Tree, ply: number, depth: number, alpha: number, beta: number, isCut: boolean): number {
  if (tree.isStopped) return 0;
  const low = (0 - beta) | 0;
  const high = (0 - alpha) | 0;
  return (0 - (depth > 0 ? search(tree, ply + 1, depth, low, high, isCut) : quiesce(tree, ply + 1, low, high))) | 0;
}

/** If the side to move stands at beta even after passing, returns how well; otherwise `NO_VALUE`. */
function tryNullMove(tree: Tree, ply: number, depth: number, beta: number, surplus: number, isCut: boolean): number {
  const points = piecePoints(board, board.turn);
  // With no more than a knight or bishop beside the pawns, zugzwang is too likely.
  if (points <= 3 || board.depth === tree.nullDepth || ply < tree.nullFromPly) return NO_VALUE;
  const reduced = depth - nullReduction(depth, surplus);
  const earlierNull = tree.nullDepth;
  TRAIL[ply + TRAIL_START] = 0;
  board.pass();
  tree.nullDepth = board.depth;
  const value = reply(tree, ply, reduced, beta - 1, beta, !isCut);
  tree.nullDepth = earlierNull;
  board.unmake();
  if (value < beta || tree.isStopped) return NO_VALUE;

  // With few pieces it is still likely, so there a real move has to hold as well.
  if (reduced >= (points <= 9 ? 1 : 8) && tree.nullFromPly === 0) {
    tree.nullFromPly = ply + reduced + 1;
    const verified = search(tree, ply, reduced, beta - 1, beta, false);
    tree.nullFromPly = 0;
    if (verified < beta) return NO_VALUE;
  }
  return value >= MATING ? beta : value;
}

function learnFromRefutation(ply: number, depth: number, move: Move, failedFrom: number, failedTo: number): void {
  const bonus = historyBonus(depth);
  const isQuiet = !isNoisy(move);
  if (isQuiet) {
    KILLERS[ply] = move;
    COUNTERS[TRAIL[ply + TRAIL_START - 1]] = move;
    rateQuiet(board, ply, move, bonus);
  } else {
    rateCapture(board, move, bonus);
  }
  for (let at = failedFrom; at < failedTo; at++) {
    if (isNoisy(FAILED[at])) rateCapture(board, FAILED[at], 0 - bonus);
    else if (isQuiet) rateQuiet(board, ply, FAILED[at], 0 - bonus);
  }
}

/** The value of the best move but `move`, searched only to see whether it reaches `bar`. */
function bestWithout(tree: Tree, ply: number, depth: number, move: Move, bar: number, isCut: boolean): number {
  tree.excluded[ply] = move;
  const value = search(tree, ply, (depth - 1) >> 1, bar - 1, bar, isCut);
  tree.excluded[ply] = NO_MOVE;
  return value;
}

function isImprovingAt(tree: Tree, ply: number): boolean {
  const standing = tree.standing;
  if (standing[ply] === NO_VALUE) return false;
  if (ply >= 2 && standing[ply - 2] !== NO_VALUE) return standing[ply] > standing[ply - 2];
  return ply < 4 || standing[ply] > standing[ply - 4];
}

/** `isCut` is whether the node is expected to refute the move before it. `ply` and `fullDepth` are at least 1. */
function search(tree: Tree, ply: number, fullDepth: number, floor: number, ceiling: number, isCut: boolean): number {
  const table = tree.table;
  const isPv = ceiling - floor > 1;
  if (isPv) tree.clearLine(ply);

  // Step 1: draws, and mates too slow to matter.
  if (tree.isDraw(ply) || ply >= MAX_PLY) return 0;
  let alpha = Math.max(floor, ply - MATE);
  const beta = Math.min(ceiling, MATE - ply);
  if (alpha >= beta) return alpha;

  // Step 2: what the table knows.
  const excluded = tree.excluded[ply];
  const isKnown = table.find(ply);
  const tableMove = isKnown ? table.move : NO_MOVE;
  const tableValue = table.value;
  const tableDepth = table.depth;
  const bound = isKnown && excluded === NO_MOVE ? table.bound : NO_BOUND;
  const wasPv = isPv || (isKnown && table.wasPv);
  if (
    !isPv &&
    tableDepth >= fullDepth &&
    (bound & (tableValue >= beta ? LOWER : UPPER)) !== 0 &&
    board.halfmoves < 90
  ) {
    return tableValue;
  }

  // Step 3: the evaluation.
  const inCheck = board.inCheck();
  let evaluation = NO_VALUE;
  if (!inCheck) evaluation = isKnown && table.evaluation !== NO_VALUE ? table.evaluation : evaluate(board);
  const standing = inCheck ? NO_VALUE : tree.adjusted(evaluation);
  tree.standing[ply] = standing;
  const isImproving = isImprovingAt(tree, ply);
  KILLERS[ply + 1] = NO_MOVE;

  // Step 4: nodes that are settled without their moves.
  if (!isPv && !inCheck && excluded === NO_MOVE && Math.abs(beta) < MATING) {
    const isSharper = (bound & (tableValue > standing ? LOWER : UPPER)) !== 0 && Math.abs(tableValue) < MATING;
    const guess = isSharper ? tableValue : standing;
    if (fullDepth <= 8 && guess - reverseFutilityMargin(fullDepth, isImproving) >= beta) return (guess + beta) >> 1;
    if (fullDepth >= 3 && guess >= beta && standing + 25 * fullDepth >= beta + 100) {
      const value = tryNullMove(tree, ply, fullDepth, beta, guess - beta, isCut);
      if (value !== NO_VALUE) return value;
    }
  }

  // Step 5: the moves. Without one from the table the ordering is poor, so look less deep this time.
  let depth = fullDepth >= 4 && tableMove === NO_MOVE && (isPv || isCut) ? fullDepth - 1 : fullDepth;
  const slot = 2 * ply + (excluded === NO_MOVE ? 0 : 1);
  const picker = tree.pickers[slot];
  const failedFrom = slot * REMEMBERED;
  const mayPrune = piecePoints(board, board.turn) > 0;
  const isTableMoveNoisy = tableMove !== NO_MOVE && isNoisy(tableMove);
  let failedTo = failedFrom;
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let order = 0;
  let hasOverlooked = false;
  picker.start(ply, tableMove, false);
  for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
    if (move === excluded) continue;
    if (!inCheck && tree.overlooks?.(board, move, ply)) {
      hasOverlooked = true;
      continue;
    }
    order++;
    const isQuiet = !isNoisy(move);
    const history = isQuiet ? quietHistory(board, ply, move) : captureHistory(board, move);
    let reduction = lateReduction(depth, order) - (history >> 3) - (isQuiet ? 0 : PLY);

    // Step 6: moves that are not worth a search. Checks are spared, as combinations are made of them.
    if (best > -MATING && mayPrune) {
      const likelyDepth = Math.max(0, depth - 1 - (reduction >> 10));
      // A level misses what its oversights hide. Its search is too short to make up for a defence that came late.
      if (order >= lateMoveLimit(depth, isImproving) + (isPv ? 4 : 0) && !tree.overlooks) {
        if (depth === 1) picker.skipsQuiets = true;
        else picker.keepToChecks();
      }
      const isFutile = isQuiet && !inCheck && likelyDepth <= 7 && standing + futilityMargin(likelyDepth) <= alpha;
      if ((isFutile || (isQuiet && depth <= 4 && history < -3000 * depth)) && !givesDirectCheck(board, move)) continue;
      const mayLose = isQuiet ? 25 * likelyDepth * likelyDepth + 20 * depth : 110 * depth;
      const losesTooMuch = (isQuiet ? likelyDepth : depth) <= 8 && !exchangeGains(board, move, 0 - mayLose);
      if (losesTooMuch && (depth < 3 || !givesDirectCheck(board, move))) continue;
    }

    // Step 7: a move that is far better than all the others is searched deeper.
    let extension = 0;
    const mayBeSingular = move === tableMove && depth >= 6 && tableDepth >= depth - 3 && (bound & LOWER) !== 0;
    if (mayBeSingular && Math.abs(tableValue) < MATING && ply < 2 * tree.rootDepth) {
      const bar = tableValue - 2 * depth;
      const others = bestWithout(tree, ply, depth, move, bar, isCut);
      if (others < bar) extension = !isPv && others < bar - 25 && ply < tree.rootDepth ? 2 : 1;
      else if (bar >= beta) return bar;
      else if (tableValue >= beta || isCut) extension = -1;
    }

    if (tree.isStopped) return 0;
    tree.make(ply, move);
    const givesCheck = board.inCheck();
    // A check costs no depth, so it is never answered by the quiescence search alone.
    const nextDepth = depth - 1 + (givesCheck && extension <= 0 && ply < 2 * tree.rootDepth ? 1 : extension);

    // Step 8: late moves get a shallow search with a null window, and a fuller one only if they pass it.
    let value = INFINITE;
    if (depth >= 2 && order > (isPv ? 2 : 1)) {
      if (!isImproving) reduction += PLY / 2;
      if (isCut) reduction += PLY + PLY / 2;
      if (isTableMoveNoisy && isQuiet) reduction += PLY;
      if (wasPv) reduction -= PLY;
      if (givesCheck) reduction -= PLY;
      const reduced = Math.min(nextDepth, Math.max(1, nextDepth - (reduction >> 10)));
      value = reply(tree, ply, reduced, alpha, alpha + 1, true);
      if (value > alpha && reduced < nextDepth) value = reply(tree, ply, nextDepth, alpha, alpha + 1, !isCut);
    } else if (!isPv || order > 1) {
      value = reply(tree, ply, nextDepth, alpha, alpha + 1, !isCut);
    }
    if (isPv && value > alpha) {
      tree.clearLine(ply + 1);
      value = reply(tree, ply, nextDepth, alpha, ceiling, false);
    }
    board.unmake();
    if (tree.isStopped) return 0;

    best = Math.max(best, value);
    if (value > alpha) {
      bestMove = move;
      if (isPv) tree.extendLine(ply, move);
      if (value >= beta) {
        learnFromRefutation(ply, depth, move, failedFrom, failedTo);
        break;
      }
      alpha = value;
      if (depth > 3 && depth < 12 && Math.abs(value) < MATING) depth--;
    } else if (failedTo < failedFrom + REMEMBERED) {
      FAILED[failedTo++] = move;
    }
  }

  // Step 9: mate, stalemate, and what to remember.
  if (excluded !== NO_MOVE) return order === 0 ? alpha : best;
  if (hasOverlooked && best <= -MATING) return order === 0 ? standing : 1 - MATING;
  if (order === 0) return inCheck ? ply - MATE : 0;
  const found = best >= beta ? LOWER : bestMove === NO_MOVE ? UPPER : EXACT;
  const isTelling = !inCheck && Math.abs(best) < MATING && (found & (best > standing ? LOWER : UPPER)) !== 0;
  if (isTelling && (bestMove === NO_MOVE || !isNoisy(bestMove))) correct(board, depth, best - standing);
  table.store(ply, bestMove, best, evaluation, depth, found, wasPv);
  return best;
}
