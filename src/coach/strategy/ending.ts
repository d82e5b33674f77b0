/** Plain facts about an ending. */
import { BISHOP, type Color, opposite } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { distance, fileOf, rankOf, type Square } from '../../chess/rules/square.ts';
import { isMinor, piecesOf } from './features.ts';

/** Only a king and perhaps pawns, against at least a rook's worth more. */
const isHunted = (position: Position, color: Color): boolean =>
  piecesOf(position, color).length === 0 &&
  piecesOf(position, opposite(color)).length > 0 &&
  position.materialLead(color) <= -4;

/** Hunted by pieces that can force mate without a new queen. */
export function canBeMated(position: Position, color: Color): boolean {
  const hunters = piecesOf(position, opposite(color));
  const hasMinors = hunters.length >= 2 && hunters.some(({ role }) => role === BISHOP);
  return isHunted(position, color) && (hasMinors || !hunters.every(isMinor));
}

/** The side to move has few moves, and one piece at most. */
export const mayBeInZugzwang = (position: Position): boolean =>
  piecesOf(position, position.turn).length <= 1 && position.legalMoves().length <= 12;

/** The kings face each other with one square between. */
export function kingsFace(a: Square, b: Square): boolean {
  return distance(a, b) === 2 && (fileOf(a) === fileOf(b) || rankOf(a) === rankOf(b));
}

export function stalematingMove(position: Position): number | undefined {
  return position.legalMoves().find((move) => position.play(move).isStalemate());
}
