/** Men that are lost where they stand: undefended, or with nowhere to go. */
import { fromSquare } from '../../chess/rules/move.ts';
import { BISHOP, KNIGHT, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { captureOf, isRecapture, type Man, menOf, type Step, worth } from '../step.ts';
import { isEnPrise } from '../verify/captures.ts';
import type { Finding } from './motif.ts';

export function hangingPiece([step]: readonly Step[], prior?: Step): Finding | undefined {
  const { before, from, victim, them } = step;
  if (!victim || before.attackersOf(victim.square, them, [from]).length > 0) return undefined;
  const paid = prior?.victim && isRecapture(step, prior) ? worth(prior.victim) : 0;
  return worth(victim) > paid ? { kind: 'hanging-piece', victim, prize: worth(victim) - paid } : undefined;
}

function isTrapped(position: Position, man: Man): boolean {
  if (position.pinnerOf(man.square) !== undefined || !isEnPrise(position, man)) return false;
  return position.legalMoves().every((move) => fromSquare(move) !== man.square || position.exchange(move) < 0);
}

export function trappedPiece(steps: readonly Step[]): Finding | undefined {
  const [{ after, them }] = steps;
  if (after.isCheck()) return undefined;
  const victim = menOf(after, them, KNIGHT, BISHOP, ROOK, QUEEN).find(
    (man) => captureOf(man, steps.slice(1, 5)) && isTrapped(after, man),
  );
  return victim && { kind: 'trapped-piece', victim, prize: worth(victim) };
}
