/** A check or an exchange is often played for the move that follows it. */
import type { Measured } from '../claim.ts';
import { largestFirst } from '../claim.ts';
import { isPiece } from '../facts.ts';
import type { Inquiry } from '../inquiry.ts';
import { isRecapture } from '../step.ts';
import type { Topic } from '../wording/features.ts';
import { featuresOf } from './features.ts';
import { type Study, studyFrom } from './study.ts';
import { threatMade } from './threats.ts';

/** What a second move can do that is worth a first. */
const LASTING: readonly Topic[] = ['passer', 'race', 'seventh', 'pin'];
const MIN_CP = 25;
const MAX_CP = 200;

/** Whether it can be followed two moves ahead. */
const isBrief = (cause: Measured): boolean =>
  cause.type === 'attack'
    ? !!cause.falls || cause.men.filter(isPiece).length > 1
    : cause.type === 'threat' && cause.tactic.steps.length <= 3;

export async function sequelOf(inquiry: Inquiry, study: Study): Promise<Measured | undefined> {
  const [step, reply, next, answer] = study.steps;
  if (
    !answer ||
    !(step.after.isCheck() || isRecapture(reply, step)) ||
    isRecapture(next, reply) ||
    next.before.isCheck()
  )
    return undefined;
  const later = studyFrom(study, 2);
  const threat = await threatMade(inquiry, later);
  // A quiet move by another piece is one of many. It counts for less, and only if it has to be answered.
  const isLinked = next.from === step.to || !!next.victim;
  const [cause] = largestFirst([
    isLinked && threat && isBrief(threat) ? threat : undefined,
    next.victim && next.before.exchange(next.move) > 0 && !answer.victim
      ? { type: 'capture' as const, victim: next.victim, way: 'takes' as const, size: 100 }
      : undefined,
    ...featuresOf(later.game, later.steps, next.us).filter(({ change }) => isLinked && LASTING.includes(change.topic)),
  ]);
  const line = [step, reply, next];
  if (cause?.size >= MIN_CP) return { type: 'sequel', line, cause, size: Math.min(MAX_CP, cause.size) / 2 };
  const isPlain = threat && (threat.type === 'attack' || isBrief(threat));
  return isPlain ? { type: 'sequel', line, cause: threat, size: Math.min(MAX_CP, threat.size) / 5 } : undefined;
}
