/** The types of ending, by the pieces that are left. */

import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, type Role, roleOf } from '../../src/chess/rules/piece.ts';
import { Position } from '../../src/chess/rules/position.ts';
import { ImpossiblePosition } from '../../src/chess/rules/validate.ts';
import { endingOf as anyEndingOf } from '../../src/records/habits/conduct.ts';

const ENDINGS = {
  'pawn-endgame': [],
  'rook-endgame': [ROOK],
  'minor-piece-endgame': [KNIGHT, BISHOP],
  'queen-endgame': [QUEEN],
} as const satisfies Record<string, readonly Role[]>;
export type Ending = keyof typeof ENDINGS;
export const ENDING_TYPES = Object.keys(ENDINGS) as Ending[];

const isIn = (ending: Ending, role: Role): boolean => (ENDINGS[ending] as readonly Role[]).includes(role);

/** Undefined before the endgame, and with pieces of more than one type. */
export function endingOf(position: Position): Ending | undefined {
  const ending = anyEndingOf(position);
  return ending === 'endgame' ? undefined : ending;
}

/** The position as if all other pieces had been traded. Undefined if a side is left without one, or a king can be taken. */
export function tradedDown(position: Position, ending: Ending): Position | undefined {
  const setup = position.toSetup();
  const stays = (role: Role): boolean => role === PAWN || role === KING || isIn(ending, role);
  const pieces = setup.pieces.map((piece) => (stays(roleOf(piece)) ? piece : 0));
  try {
    const traded = Position.from({ ...setup, pieces, castlingRooks: [], epSquare: undefined, halfmoves: 0 });
    const isEven = traded.piecePoints(0) === traded.piecePoints(1);
    return isEven && endingOf(traded) === ending ? traded : undefined;
  } catch (error) {
    if (error instanceof ImpossiblePosition) return undefined;
    throw error;
  }
}
