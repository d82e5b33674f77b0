import { BISHOP, COLORS, type Color, KNIGHT, opposite, PAWN, QUEEN, ROOK } from './piece.ts';
import type { Position } from './position.ts';
import { isLightSquare } from './square.ts';

/** Whether `color` has too little material to mate, even with the other side's help. */
export function lacksMatingMaterial(position: Position, color: Color): boolean {
  const them = opposite(color);
  if (position.count(color, PAWN) + position.count(color, ROOK) + position.count(color, QUEEN) > 0) return false;
  const minors = position.count(color, KNIGHT) + position.count(color, BISHOP);
  if (minors === 0) return true;
  if (position.count(color, KNIGHT) > 0) {
    // A lone knight mates only a king hemmed in by its own men, and a queen beside the king would take it.
    return minors === 1 && position.squaresOf(them).length === 1 + position.count(them, QUEEN);
  }
  const shades = new Set(COLORS.flatMap((side) => position.squaresOf(side, BISHOP)).map(isLightSquare));
  return shades.size === 1 && position.count(them, PAWN) + position.count(them, KNIGHT) === 0;
}

/** True only when it is proved that no legal sequence of moves lets `color` mate. */
export function cannotMate(position: Position, color: Color): boolean {
  return lacksMatingMaterial(position, color);
}
