/**
 * Principal variation search. Nothing is pruned until one move is known not to be mated, so a mate score is
 * always a forced mate.
 */
import { Board } from '../../../chess/assembly/board';
import { exchangeGains } from '../../../chess/assembly/exchange';
import { isPromotion, Move, NO_MOVE } from '../../../chess/assembly/move';
import { EMPTY } from '../../../chess/assembly/piece';
import { evaluate } from '../eval/evaluate';
import { givesDirectCheck } from './direct-check';
import { Frame, rootFrame } from './frame';
import {
  captureHistory,
  correct,
  noteCounterMove,
  quietHistory,
  rateCapture,
  rateQuiet,
  rateQuietAlone,
} from './history';
import {
  futilityMargin,
  historyBonus,
  lateMoveLimit,
  lateReduction,
  nullReduction,
  PLY,
  probCutMargin,
  razoringMargin,
  reverseFutilityMargin,
} from './margins';
import { isNoisy, pickerOf } from './move-picker';
import { isFallible, overlooks } from './oversights';
import { quiesce } from './quiescence';
import { EXACT, findEntry, LOWER, NO_BOUND, remember, UNKNOWN, UPPER } from './transpositions';
import { adjusted, descend, isDraw, tree } from './tree';
import { INFINITE, isMate, MATE, MATING, MAX_PLY, NO_VALUE } from './value';

/** The value of `after`, for the side that has just moved there from `frame`. */
export function reply(after: Board, frame: Frame, depth: i32, alpha: i32, beta: i32, isCut: bool): i32 {
  if (tree.isStopped) return 0;
  return -(depth > 0
    ? search(after, frame.next, depth, -beta, -alpha, isCut)
    : quiesce(after, frame.next, -beta, -alpha));
}

/** If the side to move stands at beta even after passing, returns how well; otherwise `NO_VALUE`. */
function tryNullMove(board: Board, frame: Frame, depth: i32, beta: i32, surplus: i32, isCut: bool): i32 {
  const points = board.army(board.turn).piecePoints;
  // With no more than a knight or bishop beside the pawns, zugzwang is too likely.
  if (points <= 3 || board.sincePass === 0 || frame.ply < tree.nullFromPly) return NO_VALUE;
  const reduced = depth - nullReduction(depth, surplus);
  frame.arrival = 0;
  const value = reply(board.pass(), frame, reduced, beta - 1, beta, !isCut);
  if (value < beta || tree.isStopped) return NO_VALUE;

  // With few pieces it is still likely, so there a real move has to hold as well.
  if (reduced >= (points <= 9 ? 1 : 8) && tree.nullFromPly === 0) {
    tree.nullFromPly = frame.ply + reduced + 1;
    const verified = search(board, frame, reduced, beta - 1, beta, false);
    tree.nullFromPly = 0;
    if (verified < beta) return NO_VALUE;
  }
  return value >= MATING ? beta : value;
}

/** If a capture holds at `bar` in a much shorter search, returns its value; otherwise `NO_VALUE`. */
function tryProbCut(board: Board, frame: Frame, depth: i32, bar: i32, tableMove: Move, isCut: bool): i32 {
  const picker = pickerOf(frame);
  picker.start(board, frame, tableMove, true);
  for (let move = picker.next(board, frame); move !== NO_MOVE; move = picker.next(board, frame)) {
    if (!exchangeGains(board, move, (2 * (bar - frame.standing)) / 3)) continue;
    const after = descend(board, frame, move);
    let value = reply(after, frame, 0, bar - 1, bar, !isCut);
    if (value >= bar) value = reply(after, frame, depth - 4, bar - 1, bar, !isCut);
    if (value < bar || tree.isStopped) continue;
    remember(board.key, frame.ply, move, value, NO_VALUE, depth - 3, LOWER, false);
    return value;
  }
  return NO_VALUE;
}

/** Whether the move that led here was a real one, and quiet. */
function followsQuietMove(board: Board): bool {
  return board.lastMove !== NO_MOVE && board.lastVictim === EMPTY && !isPromotion(board.lastMove);
}

function learnFromRefutation(board: Board, frame: Frame, depth: i32, move: Move): void {
  const bonus = historyBonus(depth);
  const isQuiet = !isNoisy(board, move);
  if (isQuiet) {
    frame.killer = move;
    noteCounterMove(frame, move);
    rateQuiet(board, frame, move, bonus);
  } else {
    rateCapture(board, move, bonus);
  }
  const picker = pickerOf(frame);
  for (let at = 0; at < picker.failures; at++) {
    const failed = picker.failed[at];
    if (isNoisy(board, failed)) rateCapture(board, failed, -bonus);
    else if (isQuiet) rateQuiet(board, frame, failed, -bonus);
  }
}

/** The value of the best move but `move`, searched only to see whether it reaches `bar`. */
function bestWithout(board: Board, frame: Frame, depth: i32, move: Move, bar: i32, isCut: bool): i32 {
  frame.excluded = move;
  const value = search(board, frame, (depth - 1) >> 1, bar - 1, bar, isCut);
  frame.excluded = NO_MOVE;
  return value;
}

function isImprovingAt(frame: Frame): bool {
  if (frame.standing === NO_VALUE) return false;
  const earlier = frame.before(2).standing;
  return frame.standing > (earlier !== NO_VALUE ? earlier : frame.before(4).standing);
}

/** `isCut` is whether the node is expected to refute the move before it. The ply and `givenDepth` are at least 1. */
function search(board: Board, frame: Frame, givenDepth: i32, floor: i32, ceiling: i32, isCut: bool): i32 {
  const ply = frame.ply;
  const isPv = ceiling - floor > 1;
  if (isPv) frame.lineLength = 0;

  // Step 1: draws, and mates too slow to matter.
  if (isDraw(board, frame) || ply >= MAX_PLY) return 0;
  let alpha = max(floor, ply - MATE);
  const beta = min(ceiling, MATE - ply);
  if (alpha >= beta) return alpha;

  // Step 2: what the table knows.
  const excluded = frame.excluded;
  const entry = findEntry(board.key);
  const tableMove: Move = entry.move;
  const tableValue = entry.valueAt(ply);
  const tableDepth: i32 = entry.depth;
  const bound = excluded === NO_MOVE ? entry.bound : NO_BOUND;
  const wasPv = isPv || entry.wasPv;
  if (!isPv && tableDepth >= givenDepth && bound & (tableValue >= beta ? LOWER : UPPER) && board.halfmoves < 90) {
    return tableValue;
  }

  // Step 3: the evaluation.
  const inCheck = board.inCheck;
  let evaluation: i32 = inCheck ? NO_VALUE : entry.evaluation;
  if (!inCheck && evaluation === NO_VALUE) evaluation = evaluate(board);
  const standing = inCheck ? NO_VALUE : adjusted(board, evaluation);
  frame.standing = standing;
  const isImproving = isImprovingAt(frame);
  frame.next.killer = NO_MOVE;
  frame.next.next.refutations = 0;

  // Step 4: what the last move turned out to do. One that was cut short, and did more than expected, gets a ply back.
  let fullDepth = givenDepth;
  const above = frame.before(1);
  const cutShortBy = above.reduction;
  above.reduction = 0;
  if (!inCheck && above.standing !== NO_VALUE && excluded === NO_MOVE) {
    const itsGain = -standing - above.standing;
    if (followsQuietMove(board) && entry === UNKNOWN) {
      rateQuietAlone(board.before(1), above, board.lastMove, max(-800, min(800, 7 * (itsGain + 57))));
    }
    if (cutShortBy >= 3 && itsGain > 0) fullDepth++;
    else if (cutShortBy >= 1 && fullDepth >= 2 && itsGain < -150) fullDepth--;
  }

  // Step 5: nodes that are settled without their moves.
  if (!isPv && !inCheck && excluded === NO_MOVE && !isMate(beta)) {
    const isSharper = (bound & (tableValue > standing ? LOWER : UPPER)) !== 0 && !isMate(tableValue);
    const guess = isSharper ? tableValue : standing;
    if (fullDepth <= 8 && guess - reverseFutilityMargin(fullDepth, isImproving) >= beta) return (guess + beta) >> 1;
    if (guess + razoringMargin(fullDepth) <= alpha && fullDepth <= 3 && !isFallible()) {
      const value = quiesce(board, frame, alpha, beta);
      if (value <= alpha) return value;
    }
    if (fullDepth >= 3 && guess >= beta && standing + 28 * fullDepth >= beta + 112) {
      const value = tryNullMove(board, frame, fullDepth, beta, guess - beta, isCut);
      if (value !== NO_VALUE) return value;
    }
    const bar = beta + probCutMargin(isImproving);
    const isRuledOut = bound !== NO_BOUND && tableDepth >= fullDepth - 3 && tableValue < bar;
    if (fullDepth >= 5 && !isRuledOut && !isMate(bar) && !isFallible()) {
      const value = tryProbCut(board, frame, fullDepth, bar, tableMove, isCut);
      if (value !== NO_VALUE) return isMate(value) ? value : value - (bar - beta);
    }
  }

  // Step 6: the moves. Without one from the table the ordering is poor, so look less deep this time.
  let depth = fullDepth >= 4 && tableMove === NO_MOVE && (isPv || isCut) ? fullDepth - 1 : fullDepth;
  const picker = pickerOf(frame);
  const mayPrune = board.army(board.turn).piecePoints > 0;
  const isTableMoveNoisy = tableMove !== NO_MOVE && isNoisy(board, tableMove);
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let order = 0;
  let hasOverlooked = false;
  picker.start(board, frame, tableMove, false);
  for (let move = picker.next(board, frame); move !== NO_MOVE; move = picker.next(board, frame)) {
    if (move === excluded) continue;
    if (!inCheck && overlooks(board, move, ply)) {
      hasOverlooked = true;
      continue;
    }
    order++;
    const isQuiet = !isNoisy(board, move);
    const history = isQuiet ? quietHistory(board, frame, move) : captureHistory(board, move);
    let reduction = lateReduction(depth, order) - (history >> 3) - (isQuiet ? 0 : PLY);

    // Step 7: moves that are not worth a search. Checks are spared, as combinations are made of them.
    if (best > -MATING && mayPrune) {
      const likelyDepth = max(0, depth - 1 - (reduction >> 10));
      // A level misses what its oversights hide. Its search is too short to make up for a defence that came late.
      if (order >= lateMoveLimit(depth, isImproving) + (isPv ? 4 : 0) && !isFallible()) {
        if (depth === 1) picker.skipsQuiets = true;
        else picker.keepToChecks(board);
      }
      const isFutile = isQuiet && !inCheck && likelyDepth <= 7 && standing + futilityMargin(likelyDepth) <= alpha;
      if ((isFutile || (isQuiet && depth <= 4 && history < -3000 * depth)) && !givesDirectCheck(board, move)) continue;
      const mayLose = isQuiet ? 25 * likelyDepth * likelyDepth + 20 * depth : 110 * depth;
      const losesTooMuch = (isQuiet ? likelyDepth : depth) <= 8 && !exchangeGains(board, move, -mayLose);
      if (losesTooMuch && (depth < 3 || !givesDirectCheck(board, move))) continue;
    }

    // Step 8: a move that is far better than all the others is searched deeper.
    let extension = 0;
    const mayBeSingular = move === tableMove && depth >= 6 && tableDepth >= depth - 3 && (bound & LOWER) !== 0;
    if (mayBeSingular && !isMate(tableValue) && ply < 2 * tree.rootDepth) {
      const bar = tableValue - ((7 * depth) >> 2);
      const others = bestWithout(board, frame, depth, move, bar, isCut);
      if (others < bar) extension = !isPv && others < bar - 23 && ply < tree.rootDepth ? 2 : 1;
      else if (bar >= beta) return bar;
      else if (tableValue >= beta || isCut) extension = -2;
    }

    if (tree.isStopped) return 0;
    const after = descend(board, frame, move);
    const givesCheck = after.inCheck;
    // A check costs no depth, so it is never answered by the quiescence search alone.
    let nextDepth = depth - 1 + (givesCheck && extension <= 0 && ply < 2 * tree.rootDepth ? 1 : extension);

    // Step 9: late moves get a shallow search with a null window, and a fuller one only if they pass it.
    let value = INFINITE;
    if (depth >= 2 && order > (isPv ? 2 : 1)) {
      if (!isImproving) reduction += PLY / 2;
      if (isCut) reduction += PLY + PLY / 2;
      if (isTableMoveNoisy && isQuiet) reduction += PLY;
      if (wasPv) reduction -= PLY;
      if (givesCheck) reduction -= PLY;
      if (frame.next.refutations > 2) reduction += (3 * PLY) / 4;
      if (move === frame.killer) reduction -= PLY;
      const reduced = min(nextDepth, max(1, nextDepth - (reduction >> 10)));
      frame.reduction = nextDepth - reduced;
      value = reply(after, frame, reduced, alpha, alpha + 1, true);
      frame.reduction = 0;
      if (value > alpha && reduced < nextDepth) {
        // The further it came out ahead of the best so far, the deeper it is checked.
        nextDepth += i32(value > best + 46 + 2 * nextDepth && ply < 2 * tree.rootDepth) - i32(value < best + 9);
        if (reduced < nextDepth) value = reply(after, frame, nextDepth, alpha, alpha + 1, !isCut);
      }
    } else if (!isPv || order > 1) {
      value = reply(after, frame, nextDepth, alpha, alpha + 1, !isCut);
    }
    if (isPv && value > alpha) {
      frame.next.lineLength = 0;
      value = reply(after, frame, nextDepth, alpha, ceiling, false);
    }
    if (tree.isStopped) return 0;

    best = max(best, value);
    if (value > alpha) {
      bestMove = move;
      if (isPv) frame.extendLine(move);
      if (value >= beta) {
        frame.refutations++;
        learnFromRefutation(board, frame, depth, move);
        break;
      }
      alpha = value;
      if (depth > 3 && depth < 12 && !isMate(value)) depth--;
    } else {
      picker.noteFailure(move);
    }
  }

  // Step 10: mate, stalemate, and what to remember.
  if (excluded !== NO_MOVE) return order === 0 ? alpha : best;
  if (hasOverlooked && best <= -MATING) return order === 0 ? standing : 1 - MATING;
  if (order === 0) return inCheck ? ply - MATE : 0;
  if (bestMove === NO_MOVE && followsQuietMove(board)) {
    rateQuiet(board.before(1), above, board.lastMove, historyBonus(depth) >> (isPv || isCut ? 0 : 2));
  }
  if (best >= beta && !isMate(best) && !isMate(beta)) best = (best * depth + beta) / (depth + 1);
  const found = best >= beta ? LOWER : bestMove === NO_MOVE ? UPPER : EXACT;
  const isTelling = !inCheck && !isMate(best) && (found & (best > standing ? LOWER : UPPER)) !== 0;
  if (isTelling && (bestMove === NO_MOVE || !isNoisy(board, bestMove))) correct(board, depth, best - standing);
  remember(board.key, ply, bestMove, best, evaluation, depth, found, wasPv);
  return best;
}

/** A first move's value. `order` counts from 1. */
export function searchFirstMove(board: Board, move: Move, order: i32, depth: i32, alpha: i32, beta: i32): i32 {
  const frame = rootFrame;
  const after = descend(board, frame, move);
  let value = INFINITE;
  if (order > 1) {
    const isLate = order > 3 && depth >= 3 && !isNoisy(board, move) && !after.inCheck;
    const reduction = isLate ? min(depth - 2, max(0, lateReduction(depth, order) - PLY) >> 10) : 0;
    value = reply(after, frame, depth - 1 - reduction, alpha, alpha + 1, true);
    if (value > alpha && reduction > 0) value = reply(after, frame, depth - 1, alpha, alpha + 1, true);
  }
  frame.next.lineLength = 0;
  if (value > alpha) value = reply(after, frame, depth - 1, alpha, max(alpha + 2, beta), false);
  frame.extendLine(move);
  return value;
}
