import type { Board } from '../../../chess/rules/board.ts';
import { BISHOP, type Color, KNIGHT, opposite, PAWN, QUEEN, ROOK } from '../../../chess/rules/piece.ts';
import { NO_SQUARE } from '../../../chess/rules/square.ts';
import * as F from '../features.ts';
import { FULL_BOARD, fullness, piecePoints } from '../phase.ts';
import { add } from '../tally.ts';

export function tallyMaterial(board: Board, us: Color): void {
  const counts = board.counts;
  const side = 8 * us;
  for (let role = PAWN; role <= QUEEN; role++) add(F.PIECE + role - 1, us, counts[side + role], NO_SQUARE);
  const pawns = counts[side + PAWN];
  add(F.KNIGHT_WITH_PAWNS, us, Math.imul(counts[side + KNIGHT], pawns - 5), NO_SQUARE);
  add(F.ROOK_WITH_PAWNS, us, Math.imul(counts[side + ROOK], pawns - 5), NO_SQUARE);
  if (counts[side + ROOK] > 1) add(F.SECOND_ROOK, us, 1, NO_SQUARE);
  if (counts[side + BISHOP] > 1) add(F.BISHOP_PAIR, us, 1, NO_SQUARE);

  if (counts[side + QUEEN] < counts[(side ^ 8) + QUEEN]) {
    add(F.MINOR_AGAINST_QUEEN, us, counts[side + KNIGHT] + counts[side + BISHOP], NO_SQUARE);
  }

  const points = piecePoints(board, us);
  const theirPoints = piecePoints(board, opposite(us));
  if (theirPoints === 0) {
    if (points === 0) add(F.PAWN_ENDING_PAWN, us, pawns, NO_SQUARE);
    else add(F.LAST_PIECE, us, 1, NO_SQUARE);
  }
  const lead = points + pawns - theirPoints - counts[(side ^ 8) + PAWN];
  if (lead < 2) return;
  add(F.LEAD_AFTER_TRADES, us, (Math.min(lead, 5) * (FULL_BOARD - fullness(board))) >> 2, NO_SQUARE);
  if (counts[QUEEN] + counts[8 + QUEEN] === 0) add(F.LEAD_WITHOUT_QUEENS, us, 1, NO_SQUARE);
}
