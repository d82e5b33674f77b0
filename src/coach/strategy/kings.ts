/** Plain facts about a king's safety. */

import { type Color, opposite, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { relativeRank, type Square } from '../../chess/rules/square.ts';
import { kingOf } from '../step.ts';
import { isKingOnWing, kingZone, piecesOf, rankFor } from './features.ts';

/** A queen and another piece, or four pieces. */
export function canAttackKing(position: Position, attacker: Color): boolean {
  return piecesOf(position, attacker).length >= (position.count(attacker, QUEEN) > 0 ? 2 : 4);
}

/** The squares next to a side's king that the enemy attacks. */
export function pressureOn(position: Position, color: Color): Square[] {
  return kingZone(position, color).filter((square) => position.attackersOf(square, opposite(color)).length > 0);
}

/** On the back rank, with its own men on every square in front. */
export function lacksLuft(position: Position, color: Color): boolean {
  const ahead = kingZone(position, color).filter((square) => relativeRank(color, square) === 1);
  const pawns = position.squaresOf(color, PAWN);
  const hasHeavyEnemy = position.count(opposite(color), ROOK) + position.count(opposite(color), QUEEN) > 0;
  const isShutIn = rankFor(kingOf(position, color)) === 0 && ahead.every((square) => pawns.includes(square));
  return isShutIn && hasHeavyEnemy && isKingOnWing(position, color);
}
