import { capitalised } from '../../chess/text.ts';
import type { Plan } from '../../engine/levels/plan.ts';
import type { Claim } from '../claim.ts';
import type { ComputerMove } from '../explanation.ts';
import type { Step } from '../step.ts';
import { meritsInWords, subjectInWords } from './clauses.ts';
import { bookInWords } from './comment.ts';
import { type Narrator, sentences } from './narrator.ts';
import { mover } from './phrase.ts';
import { targetInWords } from './targets.ts';
import { meritsTold } from './told.ts';

/** A reason of this many centipawns comes before the plan. */
const URGENT_CP = 70;

export function mateAnnounced(say: Narrator, step: Step, mate: number): string {
  say.square(step.after.kingOf(step.them));
  return mate === 1 ? `${say.move(step)} is checkmate.` : `${say.move(step)} forces mate in ${mate}.`;
}

function planStepInWords(say: Narrator, { target, step: progress, age }: Plan, step: Step): string {
  const name = targetInWords(say, step.before, target);
  const deeds = {
    takes: `takes ${name}`,
    occupies: `puts ${mover(step)} on ${name}`,
    attacks: `aims ${mover(step)} at ${name}`,
    approaches: `brings ${mover(step)} within reach of ${name}`,
  };
  return `${say.move(step)} ${age === 0 ? 'starts a plan' : 'follows the plan'}: it ${deeds[progress ?? 'approaches']}.`;
}

/** Undefined when the level has no reason that it could know. */
export function motivesInWords(
  say: Narrator,
  claims: readonly Claim[],
  { plan }: ComputerMove,
  step: Step,
): string | undefined {
  const [first] = claims;
  if (first?.type === 'book') return bookInWords(say, claims, step);
  const isUrgent = first && (first.size >= URGENT_CP || !!step.victim);
  if (plan?.step && (!isUrgent || plan.step === 'takes')) return planStepInWords(say, plan, step);
  const reason = first && `${subjectInWords(say, meritsTold(claims), step)} ${meritsInWords(say, claims, step)}.`;
  const aim =
    plan?.age === 0 &&
    `${capitalised(say.whose(step.us))} plan is to play against ${targetInWords(say, step.before, plan.target)}.`;
  return sentences(reason, aim) || undefined;
}
