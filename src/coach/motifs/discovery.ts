import { isCastling } from '../../chess/rules/move.ts';
import { KING } from '../../chess/rules/piece.ts';
import { manAt, type Step, worth } from '../step.ts';
import { type Finding, followUps, MATE_PRIZE, prizeOf, takes } from './motif.ts';
import { uncovered } from './rays.ts';

/** What a check brings in: on the move itself, or on the next. */
function checkPrize(steps: readonly Step[]): number {
  if (steps.at(-1)?.after.isCheckmate()) return MATE_PRIZE;
  return Math.max(...[steps[0], ...followUps(steps)].map(prizeOf));
}

export function discoveredAttack(steps: readonly Step[]): Finding | undefined {
  if (isCastling(steps[0].move)) return undefined;
  for (const { by, target } of uncovered(steps[0])) {
    const isTaken = steps[2]?.from === by.square && takes(steps[2], target);
    const prize = target.role === KING ? checkPrize(steps) : isTaken ? worth(target) : 0;
    if (prize > 0) return { kind: 'discovered-attack', by, target, prize };
  }
  return undefined;
}

export function doubleCheck(steps: readonly Step[]): Finding | undefined {
  const [{ after }] = steps;
  const checkers = after.checkers().map((square) => manAt(after, square));
  const prize = checkers.length === 2 ? checkPrize(steps) : 0;
  return prize > 0 ? { kind: 'double-check', checkers, prize } : undefined;
}
