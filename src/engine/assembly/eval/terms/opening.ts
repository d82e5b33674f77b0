import { Board } from '../../../../chess/assembly/board';
import { fromSquare, isCastling, NO_MOVE, toSquare } from '../../../../chess/assembly/move';
import { Color, EMPTY, opposite, QUEEN } from '../../../../chess/assembly/piece';
import { fileOf, relativeRank } from '../../../../chess/assembly/square';
import {
  advance,
  count,
  FILE_A,
  first,
  has,
  hasMany,
  rankFor,
  SquareSet,
  setOf,
} from '../../../../chess/assembly/square-set';
import { RIM } from '../regions';
import * as F from '../slots';
import { once, onEach, times, Worth } from '../tally';

const OPENING_PLIES = 24;
const CENTRE_FILES: SquareSet = (FILE_A << 3) | (FILE_A << 4);

function minorsAtHome(board: Board, us: Color): i32 {
  return count(board.army(us).minors & rankFor(us, 0));
}

function tallyCastling(board: Board, us: Color): Worth {
  const ours = board.army(us);
  const file = fileOf(ours.king);
  const isOnWing = relativeRank(us, ours.king) <= 1 && (file <= 2 || file >= 6);
  const cornerward = (file <= 2 ? setOf(file) - 1 : setOf(7)) << u64(56 * us);
  if (isOnWing && !(ours.rooks & cornerward)) return once(F.CASTLED_KING, us, ours.king);
  const rights = count(board.castlingRooks & rankFor(us, 0));
  return once(rights === 0 ? F.STRANDED_KING : F.MAY_CASTLE + rights, us, ours.king);
}

export function tallyOpening(board: Board, us: Color): Worth {
  const ours = board.army(us);
  const knightsAtHome = ours.knights & rankFor(us, 0);
  const bishopsAtHome = ours.bishops & rankFor(us, 0);
  let worth = onEach(F.KNIGHT_ON_RIM, us, ours.knights & RIM) + tallyCastling(board, us);
  if (!(knightsAtHome | bishopsAtHome)) return worth;

  worth += onEach(F.UNDEVELOPED_KNIGHT, us, knightsAtHome) + onEach(F.UNDEVELOPED_BISHOP, us, bishopsAtHome);
  worth += onEach(
    F.BLOCKED_CENTRE_PAWN,
    us,
    ours.pawns & rankFor(us, 1) & CENTRE_FILES & advance(opposite(us), ours.all),
  );
  if (hasMany(knightsAtHome)) {
    worth += times(F.BISHOP_BEFORE_KNIGHTS, us, count(ours.bishops ^ bishopsAtHome), first(knightsAtHome));
  }
  if (ours.count(QUEEN) === 1 && relativeRank(us, first(ours.queens)) > 1) {
    worth += times(F.EARLY_QUEEN, us, minorsAtHome(board, us), first(ours.queens));
  }
  return worth;
}

/** The one term that reads the game's history: it judges the move that was just made, for its maker. */
export function tallyLastMove(board: Board): Worth {
  const move = board.lastMove;
  if (move === NO_MOVE || isCastling(move) || board.gamePly > OPENING_PLIES) return 0;
  if (board.lastVictim !== EMPTY || board.inCheck) return 0;
  const us = opposite(board.turn);
  if (!has(board.army(us).minors, toSquare(move)) || relativeRank(us, fromSquare(move)) === 0) return 0;
  if (board.isAttacked(fromSquare(move), board.turn, board.occupied)) return 0;
  return times(F.SAME_PIECE_TWICE, us, minorsAtHome(board, us), toSquare(move));
}
