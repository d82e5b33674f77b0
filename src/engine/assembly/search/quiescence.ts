import { Board } from '../../../chess/assembly/board';
import { exchangeGains } from '../../../chess/assembly/exchange';
import { isPromotion, NO_MOVE, toSquare } from '../../../chess/assembly/move';
import { EMPTY, roleOf } from '../../../chess/assembly/piece';
import { Table } from '../../../chess/assembly/table';
import { evaluate } from '../eval/evaluate';
import { givesDirectCheck } from './direct-check';
import { Frame } from './frame';
import { isNoisy, pickerOf } from './move-picker';
import { isFallible, overlooks } from './oversights';
import { findEntry, LOWER, NO_BOUND, remember, UNKNOWN, UPPER } from './transpositions';
import { adjusted, descend, hasLegalMove, isDraw, tree } from './tree';
import { isMate, MATE, MATING, MAX_PLY, NO_VALUE } from './value';

/** The most that taking each role could add to the evaluation. */
const BEST_GAIN = changetype<Table<i32>>(memory.data<i32>([0, 340, 750, 780, 1090, 1900, 0, 0]));
/** The most that an even trade could. */
const TRADE_GAIN = 150;
/** After this many captures have failed, only checks and taking back are still tried. */
const CAPTURES_TRIED = 2;

/** With nothing but pawns beside the king, stalemate is common enough to be worth looking for. */
function isStalemated(board: Board, frame: Frame): bool {
  return board.army(board.turn).piecePoints === 0 && !hasLegalMove(board, frame);
}

/** Plays out captures, promotions and answers to check, so that only quiet positions are judged. */
export function quiesce(board: Board, frame: Frame, floor: i32, beta: i32): i32 {
  const ply = frame.ply;
  const isPv = beta - floor > 1;
  if (isPv) frame.lineLength = 0;
  if (ply > tree.reach) tree.reach = ply;
  if (isDraw(board, frame) || ply >= MAX_PLY) return 0;

  const entry = findEntry(board.key);
  const tableValue = entry.valueAt(ply);
  const bound = entry.bound;
  const wasPv = entry.wasPv;
  if (!isPv && bound & (tableValue >= beta ? LOWER : UPPER) && board.halfmoves < 90) return tableValue;

  const inCheck = board.inCheck;
  let evaluation = NO_VALUE;
  let best = ply - MATE;
  if (!inCheck) {
    if (isStalemated(board, frame)) return 0;
    evaluation = entry.evaluation;
    if (evaluation === NO_VALUE) evaluation = evaluate(board);
    best = adjusted(board, evaluation);
    if (!isPv && bound & (tableValue > best ? LOWER : UPPER) && !isMate(tableValue)) best = tableValue;
    if (best >= beta || !tree.hasQuiescence) {
      if (entry === UNKNOWN) remember(board.key, ply, NO_MOVE, 0, evaluation, 0, NO_BOUND, false);
      return best >= beta && !isMate(best) && !isMate(beta) ? (best + beta) >> 1 : best;
    }
  }

  const standing = best;
  let alpha = max(floor, best);
  let bestMove = NO_MOVE;
  let tried = 0;
  const picker = pickerOf(frame);
  picker.start(board, frame, entry.move, !inCheck);
  for (let move = picker.next(board, frame); move !== NO_MOVE; move = picker.next(board, frame)) {
    if (!inCheck) {
      if (overlooks(board, move, ply)) continue;
      const isRecapture = board.lastVictim !== EMPTY && toSquare(move) === toSquare(board.lastMove);
      if (!isPv && !isPromotion(move) && !isRecapture && !givesDirectCheck(board, move)) {
        if (tried >= CAPTURES_TRIED && !isFallible()) continue;
        const hope = standing + BEST_GAIN[roleOf(board.victim(move))];
        if (hope <= alpha) {
          best = max(best, hope);
          continue;
        }
        if (standing + TRADE_GAIN <= alpha && !exchangeGains(board, move, 1)) continue;
      }
    } else if (best > -MATING && !isNoisy(board, move)) {
      picker.skipsQuiets = true;
      continue;
    }
    tried++;
    if (isPv) frame.next.lineLength = 0;
    const value = -quiesce(descend(board, frame, move), frame.next, -beta, -alpha);
    if (tree.isStopped) return 0;
    if (value <= best) continue;
    best = value;
    if (value <= alpha) continue;
    bestMove = move;
    if (isPv) frame.extendLine(move);
    if (value >= beta) break;
    alpha = value;
  }
  remember(board.key, ply, bestMove, best, evaluation, 0, best >= beta ? LOWER : UPPER, wasPv);
  return best;
}
