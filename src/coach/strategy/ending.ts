import type { Position } from '../../chess/rules/position.ts';
import { piecesOf } from './features.ts';

/** The side to move has few moves, and one piece at most. */
export const mayBeInZugzwang = (position: Position): boolean =>
  piecesOf(position, position.turn).length <= 1 && position.legalMoves().length <= 12;
