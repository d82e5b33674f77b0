import { Board } from '../../../../chess/assembly/board';
import { Color, KNIGHT, opposite, PAWN, QUEEN, ROOK } from '../../../../chess/assembly/piece';
import { NO_SQUARE } from '../../../../chess/assembly/square';
import { count, hasMany } from '../../../../chess/assembly/square-set';
import { FULL_BOARD, fullness } from '../phase';
import * as F from '../slots';
import { once, times, Worth, when } from '../tally';

export function tallyMaterial(board: Board, us: Color): Worth {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  const pawns = ours.count(PAWN);
  let worth = 0;
  for (let role = PAWN; role <= QUEEN; role++) worth += times(F.PIECE + role - 1, us, ours.count(role), NO_SQUARE);
  worth += times(F.KNIGHT_WITH_PAWNS, us, ours.count(KNIGHT) * (pawns - 5), NO_SQUARE);
  worth += times(F.ROOK_WITH_PAWNS, us, ours.count(ROOK) * (pawns - 5), NO_SQUARE);
  worth += when(hasMany(ours.rooks), F.SECOND_ROOK, us, NO_SQUARE);
  worth += when(hasMany(ours.bishops), F.BISHOP_PAIR, us, NO_SQUARE);
  if (ours.count(QUEEN) < theirs.count(QUEEN)) worth += times(F.MINOR_AGAINST_QUEEN, us, count(ours.minors), NO_SQUARE);
  if (theirs.piecePoints === 0) {
    worth +=
      ours.piecePoints === 0 ? times(F.PAWN_ENDING_PAWN, us, pawns, NO_SQUARE) : once(F.LAST_PIECE, us, NO_SQUARE);
  }
  const lead = ours.piecePoints + pawns - theirs.piecePoints - theirs.count(PAWN);
  if (lead < 2) return worth;
  worth += times(F.LEAD_AFTER_TRADES, us, (min(lead, 5) * (FULL_BOARD - fullness(board))) >> 2, NO_SQUARE);
  return worth + when(!(ours.queens | theirs.queens), F.LEAD_WITHOUT_QUEENS, us, NO_SQUARE);
}
