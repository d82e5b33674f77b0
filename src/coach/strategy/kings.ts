/** Plain facts about a king's safety. */

import { type Color, QUEEN } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { piecesOf } from './features.ts';

/** A queen and another piece, or four pieces. */
export function canAttackKing(position: Position, attacker: Color): boolean {
  return piecesOf(position, attacker).length >= (position.count(attacker, QUEEN) > 0 ? 2 : 4);
}
