import { type Claim, claimsOf, largestFirst, type Measured } from '../claim.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMating } from '../judge.ts';
import { isPlain, mateOf, type Tactic } from '../verify/tactic.ts';
import { kindOf } from '../wording/causes.ts';
import { exchangeOf } from './captures.ts';
import { featuresOf } from './features.ts';
import { asCauseOfError, ideaFirst } from './ideas.ts';
import { materialMissed } from './material.ts';
import { ideasIn, meritsOf, tacticCause } from './merits.ts';
import type { Study } from './study.ts';
import { stillGains, threatMet } from './threats.ts';

function tacticMissed(played: Study, best: Study): Tactic | undefined {
  return isMating(best.score) ? mateOf(best.steps, best.score, best.prior) : materialMissed(played, best);
}

/** Whether the move played does the same. */
async function isShared(inquiry: Inquiry, cause: Measured, played: Study, best: Study): Promise<boolean> {
  const [step] = played.steps;
  switch (cause.type) {
    case 'defence':
      if (cause.saved.length > 1) return false;
      if (cause.threat.steps[0].victim?.square === step.from && step.victim && step.before.exchange(step.move) >= 0)
        return true;
      return (
        (isPlain(cause.threat) && !step.after.isCheck() && !stillGains(cause.threat, step)) ||
        !!(await threatMet(inquiry, played))
      );
    case 'capture':
      return cause.victim.square === step.victim?.square;
    case 'idea':
      return (await ideasIn(inquiry, played)).some((same) => kindOf(same) === kindOf(cause));
    case 'feature':
      return featuresOf(played.game, played.steps, step.us).some(
        ({ change, size }) => change.topic === cause.change.topic && size >= cause.size,
      );
    case 'sequel':
      return played.steps[2]?.move === cause.line[2].move;
    case 'escape':
      return step.from === best.steps[0].from;
    default:
      return cause.type === 'evasion';
  }
}

export async function meritsMissed(inquiry: Inquiry, played: Study, best: Study): Promise<Claim[]> {
  const tactic = tacticMissed(played, best);
  const causes = tactic ? [tacticCause(tactic)] : [];
  for (const merit of await meritsOf(inquiry, best, played)) {
    // A gain that the move played matches on the count is still a capture.
    const cause = !tactic && merit.type === 'tactic' && played.steps[0].victim ? exchangeOf(best) : merit;
    if (!cause) continue;
    const isTold =
      !tactic || cause.type === 'idea' || cause.type === 'bait' || (cause.type === 'threat' && cause.size === 0);
    if (isTold && !(await isShared(inquiry, cause, played, best))) causes.push(asCauseOfError(cause));
  }
  return claimsOf(ideaFirst(largestFirst(causes)), 'better', best.steps.slice(0, 1));
}
