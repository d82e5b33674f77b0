import { BISHOP, COLORS, type Color, KNIGHT, QUEEN, ROOK, type Role } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { relativeRank } from '../../chess/rules/square.ts';
import type { Phase } from './principles.ts';

/** The phase as a player would name it. */
export function phaseOf(position: Position): Phase {
  const onBoard = (role: Role): number => position.count(0, role) + position.count(1, role);
  const points = COLORS.map((color) => position.piecePoints(color));
  if (points[0] + points[1] <= (onBoard(QUEEN) > 0 ? 26 : 28) || Math.min(...points) <= 5) return 'endgame';
  const minorsAtHome = COLORS.flatMap((color) =>
    [...position.squaresOf(color, KNIGHT), ...position.squaresOf(color, BISHOP)].filter(
      (square) => relativeRank(color, square) === 0,
    ),
  ).length;
  const mayCastle = (color: Color): boolean => position.castlingRooks(color).length > 0;
  const isDeveloping = minorsAtHome >= 3 || (position.fullmoves <= 10 && (minorsAtHome > 0 || COLORS.some(mayCastle)));
  // Of 24 at the start.
  const fullness = onBoard(KNIGHT) + onBoard(BISHOP) + 2 * onBoard(ROOK) + 4 * onBoard(QUEEN);
  return isDeveloping && position.fullmoves <= 15 && fullness >= 18 ? 'opening' : 'middlegame';
}
