/** What is known of particular endings: how to win against a bare king, and which material only draws. */
import { FILE_A, FILE_H, firstSquare, LIGHT_SQUARES } from '../../../chess/rules/bitboard.ts';
import type { Board } from '../../../chess/rules/board.ts';
import { BISHOP, type Color, KNIGHT, opposite, PAWN, QUEEN, ROOK } from '../../../chess/rules/piece.ts';
import { fileOf, isLightSquare, NO_SQUARE, rankOf } from '../../../chess/rules/square.ts';
import * as F from '../features.ts';
import { pawnWins } from '../king-and-pawn.ts';
import { piecePoints } from '../phase.ts';
import { centrality, DISTANCE } from '../regions.ts';
import { add } from '../tally.ts';

export const FULL_SCALE = 64;

const bishops = (board: Board, color: Color): number =>
  board.sets[16 * color + 2 * BISHOP] | board.sets[16 * color + 2 * BISHOP + 1];
const hasLightBishop = (board: Board, color: Color): boolean => (bishops(board, color) & LIGHT_SQUARES) !== 0;
const hasDarkBishop = (board: Board, color: Color): boolean => (bishops(board, color) & ~LIGHT_SQUARES) !== 0;
const isBare = (board: Board, color: Color): boolean =>
  board.counts[8 * color + PAWN] === 0 && piecePoints(board, color) === 0;

function canForceMate(board: Board, us: Color): boolean {
  const counts = board.counts;
  const shades = (hasLightBishop(board, us) ? 1 : 0) + (hasDarkBishop(board, us) ? 1 : 0);
  const knights = counts[8 * us + KNIGHT];
  return counts[8 * us + QUEEN] + counts[8 * us + ROOK] > 0 || (shades > 0 && shades + knights > 1) || knights > 2;
}

/** For a side with one pawn and nothing else, against a bare king. */
function lonePawnWins(board: Board, us: Color): boolean {
  const pawn = firstSquare(board.sets[16 * us + 2 * PAWN], board.sets[16 * us + 2 * PAWN + 1]);
  return pawnWins(us, board.kings[us], pawn, board.kings[opposite(us)], board.turn);
}

export function tallyEnding(board: Board, us: Color): void {
  const them = opposite(us);
  if (board.counts[8 * them + PAWN] > 0) return;
  const points = piecePoints(board, us);
  const pawns = board.counts[8 * us + PAWN];
  const theirPoints = piecePoints(board, them);
  if (points === 0 && pawns === 1 && theirPoints === 0 && lonePawnWins(board, us)) add(F.WON_ENDING, us, 1, NO_SQUARE);
  if (points - theirPoints < 4 || theirPoints > 5 || !canForceMate(board, us)) return;

  const king = board.kings[them];
  const own = board.kings[us];
  if (theirPoints === 0) add(F.WON_ENDING, us, 2, NO_SQUARE);
  add(F.KING_CLOSING_IN, us, 14 - Math.abs(fileOf(own) - fileOf(king)) - Math.abs(rankOf(own) - rankOf(king)), own);
  if (points === 6 && pawns === 0 && board.counts[8 * us + KNIGHT] === 1) {
    // Bishop and knight mate only in a corner of the bishop's colour: count from the other long diagonal.
    // The count starts below zero, or this ending would look better than one with more material.
    const file = hasLightBishop(board, us) ? 7 - fileOf(king) : fileOf(king);
    add(F.BISHOPS_CORNER, us, Math.abs(7 - rankOf(king) - file) - 3, king);
  }
  add(F.KING_DRIVEN_BACK, us, 6 - centrality(king), king);
}

/** Rook's pawns, the other king in their corner, and no bishop that could drive it out. */
function isWrongCorner(board: Board, us: Color): boolean {
  const pawns = board.sets[16 * us + 2 * PAWN] | board.sets[16 * us + 2 * PAWN + 1];
  if ((pawns & ~FILE_A) !== 0 && (pawns & ~FILE_H) !== 0) return false;
  if (piecePoints(board, us) !== 3 * board.counts[8 * us + BISHOP]) return false;
  const corner = ((pawns & FILE_A) !== 0 ? 0 : 7) + 56 * opposite(us);
  if (isLightSquare(corner) ? hasLightBishop(board, us) : hasDarkBishop(board, us)) return false;
  return DISTANCE[64 * board.kings[opposite(us)] + corner] <= 1;
}

function hasOppositeBishops(board: Board): boolean {
  return (
    board.counts[BISHOP] === 1 &&
    board.counts[8 + BISHOP] === 1 &&
    hasLightBishop(board, 0) !== hasLightBishop(board, 1)
  );
}

/** Whether all pawns stand within four files, where the defender has one front to hold. */
function isOnOneWing(board: Board): boolean {
  const sets = board.sets;
  const pawns = sets[2 * PAWN] | sets[2 * PAWN + 1] | sets[16 + 2 * PAWN] | sets[16 + 2 * PAWN + 1];
  const files = (pawns | (pawns >> 8) | (pawns >> 16) | (pawns >> 24)) & 255;
  return files < 16 * (files & ~(files - 1));
}

/** How much of its lead the side that is ahead can hope to turn into a win, out of `FULL_SCALE`. */
export function winningScale(board: Board, us: Color): number {
  const them = opposite(us);
  const pawns = board.counts[8 * us + PAWN];
  const points = piecePoints(board, us);
  if (points > 16 && pawns > 0) return FULL_SCALE;
  const theirPoints = piecePoints(board, them);
  if (pawns === 0) {
    if (!canForceMate(board, us)) return points === 6 && !isBare(board, them) ? 4 : 0;
    if (points - theirPoints > 3) return FULL_SCALE;
    return points > 9 ? 20 : 8;
  }
  if (points === 0 && pawns === 1 && isBare(board, them)) return lonePawnWins(board, us) ? FULL_SCALE : 0;
  if (isWrongCorner(board, us)) return isBare(board, them) ? 0 : 4;
  if (points - theirPoints > 3 || points + theirPoints === 0) return FULL_SCALE;
  const width = isOnOneWing(board) ? 0 : 12;
  if (hasOppositeBishops(board)) return Math.min(FULL_SCALE, (points + theirPoints === 6 ? 2 : 22) + width + 5 * pawns);
  // The defender can give a piece for the last pawn.
  if (pawns === 1 && theirPoints > 0 && points - theirPoints <= 0) return points <= 3 ? 10 : 24;
  return Math.min(FULL_SCALE, 32 + width + 6 * pawns);
}
