import { Board } from '../../../../chess/assembly/board';
import { BISHOP, Color, KNIGHT, opposite, PAWN, QUEEN, ROOK } from '../../../../chess/assembly/piece';
import { NO_SQUARE } from '../../../../chess/assembly/square';
import { advance, count, hasMany } from '../../../../chess/assembly/square-set';
import { FULL_BOARD, fullness } from '../phase';
import * as F from '../slots';
import { once, times, Worth, when } from '../tally';

export function tallyMaterial(board: Board, us: Color): Worth {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  const pawns = ours.count(PAWN);
  const closedness = count(ours.pawns & advance(opposite(us), theirs.pawns)) - 2;
  let worth = times(F.PIECE, us, pawns, NO_SQUARE);
  worth += times(F.PIECE + KNIGHT - 1, us, ours.count(KNIGHT), NO_SQUARE);
  worth += times(F.PIECE + BISHOP - 1, us, ours.count(BISHOP), NO_SQUARE);
  worth += times(F.PIECE + ROOK - 1, us, ours.count(ROOK), NO_SQUARE);
  worth += times(F.PIECE + QUEEN - 1, us, ours.count(QUEEN), NO_SQUARE);
  worth += times(F.KNIGHT_IN_CLOSED_POSITION, us, ours.count(KNIGHT) * closedness, NO_SQUARE);
  worth += times(F.KNIGHT_WITH_PAWNS, us, ours.count(KNIGHT) * (pawns - 5), NO_SQUARE);
  worth += times(F.ROOK_WITH_PAWNS, us, ours.count(ROOK) * (pawns - 5), NO_SQUARE);
  worth += when(hasMany(ours.rooks), F.SECOND_ROOK, us, NO_SQUARE);
  worth += when(hasMany(ours.bishops), F.BISHOP_PAIR, us, NO_SQUARE);
  worth += times(F.ROOK_WITH_QUEEN, us, ours.count(ROOK) * ours.count(QUEEN), NO_SQUARE);
  if (count(ours.minors) > count(theirs.minors)) worth += times(F.EXTRA_MINOR_WITH_PAWNS, us, pawns - 4, NO_SQUARE);
  if (ours.count(QUEEN) < theirs.count(QUEEN)) {
    worth += times(F.MINOR_AGAINST_QUEEN, us, count(ours.minors), NO_SQUARE);
    worth += times(F.ROOK_AGAINST_QUEEN, us, ours.count(ROOK), NO_SQUARE);
  }
  if (theirs.piecePoints === 0) {
    worth +=
      ours.piecePoints === 0 ? times(F.PAWN_ENDING_PAWN, us, pawns, NO_SQUARE) : once(F.LAST_PIECE, us, NO_SQUARE);
  }
  const lead = ours.piecePoints + pawns - theirs.piecePoints - theirs.count(PAWN);
  if (lead < 2) return worth;
  worth += times(F.LEAD_AFTER_TRADES, us, (min(lead, 5) * (FULL_BOARD - fullness(board))) >> 2, NO_SQUARE);
  return worth + when(!(ours.queens | theirs.queens), F.LEAD_WITHOUT_QUEENS, us, NO_SQUARE);
}
