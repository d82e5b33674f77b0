/** What is known of particular endings: how to win against a bare king, and which material only draws. */
import { Army } from '../../../../chess/assembly/army';
import { distance } from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { BISHOP, BLACK, Color, KNIGHT, opposite, PAWN } from '../../../../chess/assembly/piece';
import { fileOf, isLightSquare, NO_SQUARE, rankOf, relativeSquare } from '../../../../chess/assembly/square';
import { count, FILE_A, FILE_H, FIRST_RANK, fillForward, LIGHT_SQUARES } from '../../../../chess/assembly/square-set';
import { lonePawnWins } from '../king-and-pawn';
import { centrality } from '../regions';
import * as F from '../slots';
import { times, Worth, when } from '../tally';

export const FULL_SCALE = 64;

function isBare(army: Army): bool {
  return army.all === army.kings;
}

function canForceMate(army: Army): bool {
  const shades = i32((army.bishops & LIGHT_SQUARES) !== 0) + i32((army.bishops & ~LIGHT_SQUARES) !== 0);
  const knights = army.count(KNIGHT);
  return (army.queens | army.rooks) !== 0 || (shades > 0 && shades + knights > 1) || knights > 2;
}

export function tallyEnding(board: Board, us: Color): Worth {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  if (theirs.pawns) return 0;
  if (ours.piecePoints === 0 && ours.count(PAWN) === 1 && isBare(theirs)) {
    return when(lonePawnWins(board, us), F.WON_ENDING, us, NO_SQUARE);
  }
  if (ours.piecePoints - theirs.piecePoints < 4 || theirs.piecePoints > 5 || !canForceMate(ours)) return 0;

  const king = theirs.king;
  const closeness = 14 - abs(fileOf(ours.king) - fileOf(king)) - abs(rankOf(ours.king) - rankOf(king));
  let worth = times(F.WON_ENDING, us, isBare(theirs) ? 2 : 0, NO_SQUARE);
  worth += times(F.KING_CLOSING_IN, us, closeness, ours.king);
  if (ours.piecePoints === 6 && !ours.pawns && ours.count(KNIGHT) === 1) {
    // Bishop and knight mate only in a corner of the bishop's colour: count from the other long diagonal.
    // The count starts below zero, or this ending would look better than one with more material.
    const file = ours.bishops & LIGHT_SQUARES ? 7 - fileOf(king) : fileOf(king);
    worth += times(F.BISHOPS_CORNER, us, abs(7 - rankOf(king) - file) - 3, king);
  }
  return worth + times(F.KING_DRIVEN_BACK, us, 6 - centrality(king), king);
}

/** Rook's pawns, the other king in their corner, and no bishop that could drive it out. */
function isWrongCorner(board: Board, us: Color): bool {
  const ours = board.army(us);
  if (ours.pawns & ~FILE_A && ours.pawns & ~FILE_H) return false;
  if (ours.knights | ours.rooks | ours.queens) return false;
  const corner = relativeSquare(us, ours.pawns & FILE_A ? 56 : 63);
  if (ours.bishops & (isLightSquare(corner) ? LIGHT_SQUARES : ~LIGHT_SQUARES)) return false;
  return distance(board.army(opposite(us)).king, corner) <= 1;
}

function hasOppositeBishops(board: Board): bool {
  const bishops = board.white.bishops | board.black.bishops;
  return board.white.count(BISHOP) === 1 && board.black.count(BISHOP) === 1 && count(bishops & LIGHT_SQUARES) === 1;
}

/** Whether all pawns stand within four files, where the defender has one front to hold. */
function isOnOneWing(board: Board): bool {
  const files = fillForward(BLACK, board.pawns) & FIRST_RANK;
  return files < 16 * (files & -files);
}

/** How much of its lead the side that is ahead can hope to turn into a win, out of `FULL_SCALE`. */
export function winningScale(board: Board, us: Color): i32 {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  const pawns = ours.count(PAWN);
  const points = ours.piecePoints;
  if (points > 16 && pawns > 0) return FULL_SCALE;
  const theirPoints = theirs.piecePoints;
  if (pawns === 0) {
    if (!canForceMate(ours)) return points === 6 && !isBare(theirs) ? 4 : 0;
    if (points - theirPoints > 3) return FULL_SCALE;
    return points > 9 ? 20 : 8;
  }
  if (points === 0 && pawns === 1 && isBare(theirs)) return lonePawnWins(board, us) ? FULL_SCALE : 0;
  if (isWrongCorner(board, us)) return isBare(theirs) ? 0 : 4;
  if (points - theirPoints > 3 || points + theirPoints === 0) return FULL_SCALE;
  const width = isOnOneWing(board) ? 0 : 12;
  if (hasOppositeBishops(board)) return min(FULL_SCALE, (points + theirPoints === 6 ? 2 : 22) + width + 5 * pawns);
  // The defender can give a piece for the last pawn.
  if (pawns === 1 && theirPoints > 0 && points - theirPoints <= 0) return points <= 3 ? 10 : 24;
  return min(FULL_SCALE, 32 + width + 6 * pawns);
}
