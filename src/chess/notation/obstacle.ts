import { roleName, roleOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { type Square, squareName } from '../rules/square.ts';
import { listInWords } from '../text.ts';

/** Why a move can't be played: a clause addressed to the mover, and the squares that it is about. */
export interface Obstacle {
  readonly reason: string;
  readonly squares: readonly Square[];
}

export const obstacle = (reason: string, ...squares: Square[]): Obstacle => ({ reason, squares });

/** "knight". */
export const roleOn = (position: Position, square: Square): string => roleName(roleOf(position.pieceAt(square)));

/** "the knight on c3", or "the knight on c3 and the bishop on b4". */
export function piecesOn(position: Position, ...squares: Square[]): string {
  return listInWords(squares.map((square) => `the ${roleOn(position, square)} on ${squareName(square)}`));
}
