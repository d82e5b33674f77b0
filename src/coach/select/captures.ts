/** Material that changes hands without being won. */

import { isPromotion } from '../../chess/rules/move.ts';
import type { Measured } from '../claim.ts';
import { isPiece } from '../facts.ts';
import { cpOf } from '../judge.ts';
import { motifsOf } from '../motifs/detect.ts';
import { captureOf, isRecapture, manAt, type Step, worth } from '../step.ts';
import { captureGain, isEnPrise } from '../verify/captures.ts';
import { evensCount, exchangeUnderWay, type Study } from './study.ts';

/** The worst score at which giving up material still counts as a sacrifice that works. */
const SOUND_CP = -40;

/** The piece goes where one of its own worth can take it, and that one is of its own kind, or does take it. */
function offerOf(step: Step, reply?: Step): Measured | undefined {
  const { after, them, to, man } = step;
  if (!reply || !isPiece(step) || after.isCheck() || isEnPrise(after, man)) return undefined;
  const rivals = after
    .attackersOf(to, them)
    .map((square) => manAt(after, square))
    .filter((rival) => worth(rival) === worth(man));
  const victim = rivals.find(({ role, square }) => role === man.role || (square === reply.from && reply.to === to));
  return victim ? { type: 'capture', victim, way: 'offers', size: 0 } : undefined;
}

export function exchangeOf(study: Study): Measured | undefined {
  const [step, reply] = study.steps;
  const { victim, before, move } = step;
  if (!victim) return offerOf(step, reply);
  const size = 100 * worth(victim);
  if (isRecapture(step, study.prior) && (exchangeUnderWay(study).length > 0 || !reply?.victim))
    return { type: 'capture', victim, way: 'recaptures', size };
  const gain = captureGain(before, move);
  if (gain > 0 && evensCount(study)) return { type: 'capture', victim, way: 'levels', size };
  const isKept = !reply?.victim;
  const mayBeRetaken = study.steps.length <= 3 || !!captureOf(step.man, study.steps.slice(1, 6));
  const isTrade =
    worth(victim) === worth(step) &&
    (reply?.victim?.square === step.to || (mayBeRetaken && before.exchange(move) === 0));
  return {
    type: 'capture',
    victim,
    way: isTrade ? 'trades' : 'takes',
    size: isTrade ? 0 : isKept ? size : 100 * Math.max(0, gain),
  };
}

/** The line stays behind on the count, while the score says that it is worth most of the difference. */
export function sacrificeOf({ steps, score }: Study): Measured | undefined {
  const [step, reply, next] = steps;
  if (!next || !reply.victim || step.before.isCheck() || isPromotion(step.move)) return undefined;
  if (reply.victim.square !== step.to) return undefined;
  const lead = step.before.materialLead(step.us);
  const cost = Math.min(lead - next.after.materialLead(step.us), -captureGain(step.before, step.move));
  const isPaidFor = cpOf(score) >= Math.max(SOUND_CP, 100 * (lead - cost / 2));
  const line = steps.slice(0, 5);
  const regain = motifsOf(line).find(({ ply, prize }) => ply === 2 && prize >= cost);
  if (cost < (isPiece(step) ? 1 : 2) || !(isPaidFor || regain)) return undefined;
  return { type: 'sacrifice', given: reply.victim, line, regain, size: 100 * cost };
}
