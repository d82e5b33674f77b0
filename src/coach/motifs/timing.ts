/** Motifs that lie in the order and cost of the moves, not in a pattern on the board. */
import { isPromotion } from '../../chess/rules/move.ts';
import { PAWN } from '../../chess/rules/piece.ts';
import { isForcing, type Step, worth } from '../step.ts';
import { type Finding, prizeOf } from './motif.ts';

/** A forcing move slipped in before taking the man that has just moved. */
export function intermezzo([step, reply, delayed]: readonly Step[], prior?: Step): Finding | undefined {
  if (!delayed?.victim || !isForcing(step) || delayed.to === reply.to || delayed.from === step.to) return undefined;
  const couldTake =
    delayed.victim.role !== PAWN && step.before.isLegal(delayed.move) && step.before.exchange(delayed.move) > 0;
  const wasExpected = prior ? prior.to === delayed.to : step.after.isCheck();
  return couldTake && wasExpected ? { kind: 'intermezzo', delayed, prize: Math.max(1, prizeOf(step)) } : undefined;
}

export function promotion([step]: readonly Step[]): Finding | undefined {
  return isPromotion(step.move) ? { kind: 'promotion', role: step.man.role, prize: worth(step.man) - 1 } : undefined;
}

/** Two points or more are given up, and not taken straight back. */
export function sacrifice([step, reply, next]: readonly Step[]): Finding | undefined {
  if (!next || !reply.victim || isPromotion(step.move)) return undefined;
  const cost = step.before.materialLead(step.us) - next.after.materialLead(step.us);
  return cost >= 2 ? { kind: 'sacrifice', given: reply.victim, prize: 0 } : undefined;
}
