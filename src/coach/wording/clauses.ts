/** The clauses that comments on errors and on sound moves share. */

import { roleName } from '../../chess/rules/piece.ts';
import { type Claim, subjectOf } from '../claim.ts';
import type { About } from '../explanation.ts';
import { moverOf } from '../facts.ts';
import type { Study } from '../select/study.ts';
import type { Step } from '../step.ts';
import { isWin } from '../verify/tactic.ts';
import { deedOf, pointOf } from './causes.ts';
import type { Narrator } from './narrator.ts';
import { meritsTold, pointBehind } from './told.ts';

/** From this Win% on, a side stands better. */
export const BETTER = 58;

/** The move as the subject of its merits. In words, where those start with the capture, the piece is the subject. */
export function subjectInWords(say: Narrator, [first]: readonly Claim[], step: Step): string {
  const isTaking =
    step.victim &&
    (first?.type === 'capture' || (first?.type === 'tactic' && isWin(first.tactic) && first.tactic.steps.length <= 2));
  return say.isInWords && isTaking ? say.man(moverOf(step)) : say.move(step);
}

/** What a sound move does, to follow its name. */
export function meritsInWords(say: Narrator, claims: readonly Claim[], step: Step, about: About = 'move'): string {
  const [first = '', second] = meritsTold(claims, about).map((claim) => deedOf(say, claim, step));
  // The mover is named once. Any other man comes with its square.
  const mover = new RegExp(`^(\\w+) the ${roleName(step.role)}\\b(?! on [a-h][1-8]|')`);
  return second ? `${first}, and ${mover.test(first) ? second.replace(mover, '$1 it') : second}` : first;
}

export function pointInWords(say: Narrator, claims: readonly Claim[]): string | undefined {
  const claim = pointBehind(claims);
  if (claim?.type === 'threat' || claim?.type === 'attack')
    return `The point is that ${say.move(subjectOf(claim))} ${deedOf(say, claim, subjectOf(claim))}.`;
  // After a tactic or a threat, what is left to tell of an idea is its name.
  const isAfterTactic = claim?.type === 'idea' && claim !== claims[0] && claim.idea.kind !== 'mate';
  return isAfterTactic
    ? `${claim.about === 'reply' ? say.move(claim.idea.steps[0]) : 'It'} ${deedOf(say, claim, claim.idea.steps[0])}.`
    : claim && pointOf(say, claim);
}

/** The line that the engine expects, where no cause could be shown. */
export function expected(say: Narrator, { steps: [, ...rest] }: Study): string {
  if (rest.length === 0) return '';
  return say.isInWords ? `: ${say.event(rest[0])}` : `: ${say.line(rest.slice(0, 3))} may follow`;
}
