import type { Board } from '../../chess/rules/board.ts';
import { BISHOP, BLACK, COLORS, type Color, KNIGHT, QUEEN, ROOK, WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { relativeRank } from '../../chess/rules/square.ts';
import type { Phase } from './principles.ts';

export const FULL_BOARD = 24;

/** A side's pieces, pawns aside, in 3/3/5/9 points. */
export function piecePoints(board: Board, color: Color): number {
  const counts = board.counts;
  const side = 8 * color;
  return 3 * (counts[side + KNIGHT] + counts[side + BISHOP]) + 5 * counts[side + ROOK] + 9 * counts[side + QUEEN];
}

/** From `FULL_BOARD`, where only the opening weights count, down to 0 with nothing but kings and pawns. */
export function fullness(board: Board): number {
  const counts = board.counts;
  const minors = counts[KNIGHT] + counts[BISHOP] + counts[8 + KNIGHT] + counts[8 + BISHOP];
  return Math.min(FULL_BOARD, minors + 2 * (counts[ROOK] + counts[8 + ROOK]) + 4 * (counts[QUEEN] + counts[8 + QUEEN]));
}

/** The phase as a player would name it. */
export function phaseOf(position: Position): Phase {
  const board = position.toBoard();
  const hasQueens = position.count(WHITE, QUEEN) + position.count(BLACK, QUEEN) > 0;
  const points = COLORS.map((color) => piecePoints(board, color));
  if (points[0] + points[1] <= (hasQueens ? 26 : 28) || Math.min(...points) <= 5) return 'endgame';
  const minorsAtHome = COLORS.flatMap((color) =>
    [...position.squaresOf(color, KNIGHT), ...position.squaresOf(color, BISHOP)].filter(
      (square) => relativeRank(color, square) === 0,
    ),
  ).length;
  const isDeveloping = minorsAtHome >= 3 || (position.fullmoves <= 10 && (minorsAtHome > 0 || board.castling !== 0));
  return isDeveloping && position.fullmoves <= 15 && fullness(board) >= 18 ? 'opening' : 'middlegame';
}
