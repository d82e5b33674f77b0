import { isLockedOut } from './locked-pawns.ts';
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

function isPowerless(position: Position, color: Color): boolean {
  return lacksMatingMaterial(position, color) || isLockedOut(position, color);
}

/** True only when it is proved that neither side can mate, whatever moves are played. */
export function isDead(position: Position): boolean {
  return COLORS.every((color) => isPowerless(position, color));
}

/** How many positions `cannotMate` looks at before it gives up the proof. */
const MAX_POSITIONS = 200;

/**
 * True only when it is proved that no legal sequence of moves lets `color` mate. It follows every move until each
 * line ends or repeats, so it sees a forced capture of the last piece, a forced stalemate and a forced mate of `color`.
 */
export function cannotMate(start: Position, color: Color): boolean {
  const reached = new Map([[start.key, start]]);
  for (const position of reached.values()) {
    if (position.isCheckmate() && position.turn !== color) return false;
    if (isPowerless(position, color)) continue;
    if (reached.size + position.legalMoves().length > MAX_POSITIONS) return false;
    for (const next of position.legalMoves().map((move) => position.play(move))) reached.set(next.key, next);
  }
  return true;
}
