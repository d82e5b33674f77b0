import { constants } from '../../chess/registers.ts';
import { isPromotion, NO_MOVE } from '../../chess/rules/move.ts';
import { countMoves } from '../../chess/rules/movegen.ts';
import { roleOf } from '../../chess/rules/piece.ts';
import { evaluate } from '../eval/evaluate.ts';
import { isNoisy } from './move-picker.ts';
import { SEARCH_BOARD as board } from './search-board.ts';
import { LOWER, NO_BOUND, UPPER } from './table.ts';
import type { Tree } from './tree.ts';
import { MATE, MATING, MAX_PLY, NO_VALUE } from './value.ts';

/** The most that taking each role could add to the evaluation. */
const BEST_GAIN = constants(0, 330, 620, 640, 900, 1600, 0, 0);

/** With nothing but pawns beside the king, stalemate is common enough to be worth looking for. */
function isStalemated(): boolean {
  const { sets, turn } = board;
  const side = 16 * turn;
  const pieces = (sets[side] ^ sets[side + 2] ^ sets[side + 12]) | (sets[side + 1] ^ sets[side + 3] ^ sets[side + 13]);
  return pieces === 0 && countMoves(board) === 0;
}

/** Plays out captures, promotions and answers to check, so that only quiet positions are judged. */
export function quiesce(tree: Tree, ply: number, floor: number, beta: number): number {
  const table = tree.table;
  const isPv = beta - floor > 1;
  if (isPv) tree.clearLine(ply);
  if (ply > tree.reach) tree.reach = ply;
  if (tree.isDraw(ply) || ply >= MAX_PLY) return 0;

  const isKnown = table.find(ply);
  const tableMove = isKnown ? table.move : NO_MOVE;
  const tableValue = table.value;
  const bound = isKnown ? table.bound : NO_BOUND;
  const wasPv = isKnown && table.wasPv;
  if (!isPv && (bound & (tableValue >= beta ? LOWER : UPPER)) !== 0 && board.halfmoves < 90) return tableValue;

  const inCheck = board.inCheck();
  let evaluation = NO_VALUE;
  let best = ply - MATE;
  if (!inCheck) {
    if (isStalemated()) return 0;
    evaluation = isKnown && table.evaluation !== NO_VALUE ? table.evaluation : evaluate(board);
    best = tree.adjusted(evaluation);
    if (!isPv && (bound & (tableValue > best ? LOWER : UPPER)) !== 0 && Math.abs(tableValue) < MATING)
      best = tableValue;
    if (best >= beta || !tree.hasQuiescence) {
      if (!isKnown) table.store(ply, NO_MOVE, 0, evaluation, 0, NO_BOUND, false);
      return best;
    }
  }

  const standing = best;
  let alpha = Math.max(floor, best);
  let bestMove = NO_MOVE;
  const picker = tree.pickers[2 * ply];
  picker.start(ply, tableMove, !inCheck);
  for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
    if (!inCheck) {
      if (tree.overlooks?.(board, move, ply)) continue;
      const hope = standing + BEST_GAIN[roleOf(board.victim(move))];
      if (hope <= alpha && !isPromotion(move) && !isPv) {
        best = Math.max(best, hope);
        continue;
      }
    } else if (best > -MATING && !isNoisy(move)) {
      picker.skipsQuiets = true;
      continue;
    }
    tree.make(ply, move);
    if (isPv) tree.clearLine(ply + 1);
    const value = (0 - quiesce(tree, ply + 1, (0 - beta) | 0, (0 - alpha) | 0)) | 0;
    board.unmake();
    if (tree.isStopped) return 0;
    if (value <= best) continue;
    best = value;
    if (value <= alpha) continue;
    bestMove = move;
    if (isPv) tree.extendLine(ply, move);
    if (value >= beta) break;
    alpha = value;
  }
  table.store(ply, bestMove, best, evaluation, 0, best >= beta ? LOWER : UPPER, wasPv);
  return best;
}
