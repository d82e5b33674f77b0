/** Ways to get a defender out of the way, or a victim onto the wrong square. */
import { fromSquare, toSquare } from '../../chess/rules/move.ts';
import { KING, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { squaresBetween } from '../../chess/rules/position.ts';
import type { Square } from '../../chess/rules/square.ts';
import { manAt, type Step, worth } from '../step.ts';
import { isEnPrise } from '../verify/captures.ts';
import { type Finding, MATE_PRIZE, prizeOf } from './motif.ts';

export function removeDefender([step, reply, next]: readonly Step[]): Finding | undefined {
  const { before, victim: defender, to } = step;
  if (!defender || !next || next.to === to || next.to === reply.to || next.from === to) return undefined;
  if (!before.attacksFrom(defender.square).includes(next.to) || prizeOf(next) === 0) return undefined;
  const wasFree = before.isLegal(next.move) && before.exchange(next.move) >= next.before.exchange(next.move);
  if (wasFree && !next.after.isCheckmate()) return undefined;
  return { kind: 'remove-defender', defender, guarded: next.to, prize: prizeOf(next) };
}

/** Whether the man that makes `reply` had another safe move, from which it would still guard `square`. */
function canStayOnGuard({ before, from }: Step, square: Square): boolean {
  return before
    .legalMoves()
    .filter((move) => fromSquare(move) === from && before.exchange(move) >= 0)
    .some((move) => before.play(move).attacksFrom(toSquare(move)).includes(square));
}

export function deflection([step, reply, next]: readonly Step[]): Finding | undefined {
  if (!next || next.to === reply.to || next.to === step.to || prizeOf(next) === 0) return undefined;
  const isLured = reply.to === step.to || step.after.isCheck();
  const isChased =
    !isLured &&
    step.after.attacksFrom(step.to).includes(reply.from) &&
    isEnPrise(step.after, manAt(step.after, reply.from));
  const isSkewered = squaresBetween(next.from, next.to).includes(reply.from);
  const wasGuarding = step.after.attacksFrom(reply.from).includes(next.to);
  const stillGuards = next.after.attacksFrom(reply.to).includes(next.to);
  // Where the checking piece goes on to take a dearer one, no guard would have helped: the point is the fork.
  const isFork = next.from === step.to && !!next.victim && worth(next.victim) > worth(next);
  if (!(isLured || isChased) || isSkewered || isFork || !wasGuarding || stillGuards) return undefined;
  // For a pawn the engine may step aside by choice. That is no deflection.
  if (prizeOf(next) === 1 && canStayOnGuard(reply, next.to)) return undefined;
  return {
    kind: 'deflection',
    defender: manAt(step.after, reply.from),
    guarded: next.to,
    isChased,
    prize: prizeOf(next),
  };
}

export function attraction(steps: readonly Step[]): Finding | undefined {
  const [step, reply, follow, , last] = steps;
  if (!follow || reply.to !== step.to || follow.to === step.to) return undefined;
  const lured = reply.man;
  const isHit = follow.after.attacksFrom(follow.to).includes(lured.square);
  const isWon = (lured.role === QUEEN || lured.role === ROOK) && last?.to === lured.square;
  if (!isHit || !(lured.role === KING || isWon)) return undefined;
  const prize = steps.at(-1)?.after.isCheckmate() ? MATE_PRIZE : Math.max(prizeOf(follow), last ? prizeOf(last) : 0);
  return prize > 0 ? { kind: 'attraction', lured, follow, prize } : undefined;
}
