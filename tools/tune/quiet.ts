import { isPromotion, type Move } from '../../src/chess/rules/move.ts';
import { EMPTY } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';

/** Earlier positions are much the same in every game. */
const FIRST_MOVE = 4;

/** Whether a position can be judged as it stands: no check, no capture played, and no piece to be won. */
export function isQuiet(position: Position, played: Move): boolean {
  if (position.fullmoves < FIRST_MOVE || position.isCheck()) return false;
  if (position.victimOf(played) !== EMPTY || isPromotion(played)) return false;
  return !position.legalMoves().some((move) => position.victimOf(move) !== EMPTY && position.exchange(move) > 1);
}
