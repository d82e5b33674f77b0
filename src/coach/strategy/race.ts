/** Counting pawn races. */
import { type Color, EMPTY, opposite, pieceOf, QUEEN } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { distance, forward, type Square } from '../../chess/rules/square.ts';
import type { Man } from '../step.ts';
import { isEnPrise } from '../verify/captures.ts';
import { passersOf, piecesOf, rankFor } from './features.ts';

/** The squares ahead of a pawn, the queening square last. */
export const pathOf = (pawn: Man): Square[] =>
  Array.from({ length: 7 - rankFor(pawn) }, (_, ahead) => pawn.square + (ahead + 1) * forward(pawn.color));

export const queeningSquare = (pawn: Man): Square => pathOf(pawn)[6 - rankFor(pawn)];

/** The double step counts as one move. */
export const movesToQueen = (pawn: Man): number => Math.min(5, 7 - rankFor(pawn));

/** Whether the enemy king is too far away to catch the pawn, given who is to move. */
export function isOutOfReach(position: Position, pawn: Man): boolean {
  const chaser = opposite(pawn.color);
  if (position.turn === chaser && isEnPrise(position, pawn)) return false;
  const headStart = position.turn === chaser ? 1 : 0;
  return distance(position.kingOf(chaser), queeningSquare(pawn)) - headStart > movesToQueen(pawn);
}

/** The fastest pawn of `color` with a clear path, and no enemy piece or king to stop it. */
export function runnerOf(position: Position, color: Color): Man | undefined {
  if (piecesOf(position, opposite(color)).length > 0) return undefined;
  return passersOf(position, color).find(
    (pawn) => isOutOfReach(position, pawn) && pathOf(pawn).every((square) => position.pieceAt(square) === EMPTY),
  );
}

export interface Race {
  readonly first: Man;
  readonly second: Man;
  /** Whether the first queen would give check, if the king stayed where it is. */
  readonly isWithCheck: boolean;
}

/** Defined when each side has a pawn that can't be caught. */
export function raceOf(position: Position): Race | undefined {
  const [mover, waiter] = [runnerOf(position, position.turn), runnerOf(position, opposite(position.turn))];
  if (!mover || !waiter) return undefined;
  const [first, second] = movesToQueen(mover) <= movesToQueen(waiter) ? [mover, waiter] : [waiter, mover];
  const reach = position.attacksFrom(queeningSquare(first), pieceOf(first.color, QUEEN));
  return { first, second, isWithCheck: reach.includes(position.kingOf(second.color)) };
}
