/** The comment on an error: what it allows, what that leads to, and what was better. */

import { winPercent } from '../../chess/score.ts';
import type { Claim } from '../claim.ts';
import { markOf } from '../judge.ts';
import type { Finding } from '../select/examine.ts';
import { dropOf } from '../select/material.ts';
import type { Study } from '../select/study.ts';
import { isForcing, type Step } from '../step.ts';
import { gainBy } from '../verify/captures.ts';
import { isWin } from '../verify/tactic.ts';
import { deedOf, pointOf } from './causes.ts';
import { missesMove, predicateOf, whichInWords } from './claims.ts';
import { BETTER, expected, meritsInWords, pointInWords } from './clauses.ts';
import { type Narrator, sentences } from './narrator.ts';
import { allowsMove } from './tactics.ts';
import { faultsTold, meritsTold } from './told.ts';

/** What a better move's merit must be worth to explain a mistake or a blunder. */
const CAUSE_CP = 50;

/** What an error does to the game, by the scores alone. */
function costInWords(say: Narrator, played: Study, best: Study): string {
  const [now, was] = [winPercent(played.score), winPercent(best.score)];
  const [{ us, them }] = played.steps;
  if (was >= BETTER)
    return now >= BETTER ? `gives up part of ${say.whose(us)} advantage` : `lets ${say.whose(us)} advantage slip`;
  if (was <= 100 - BETTER) return `makes ${say.whose(us)} position harder`;
  return now <= 100 - BETTER ? `hands ${say.side(them)} the better game` : 'loses a little ground';
}

/** What the move allows. An answer that takes something is never told by its other effects alone. */
function faultInWords(say: Narrator, claim: Claim, step: Step): string {
  const [, reply] = claim.steps;
  const isFree = reply?.victim && reply.to !== step.to && gainBy(reply.before, reply.move) > 0;
  if (!reply?.victim || !isFree || say.isInWords || !['attack', 'threat', 'feature'].includes(claim.type))
    return predicateOf(say, claim, step);
  return `${allowsMove(say, reply)}, which takes ${say.man(reply.victim)}, and ${deedOf(say, claim, reply)}`;
}

/** The better move, and what it does or leads to. */
function adviceInWords(say: Narrator, { best, claims }: Finding): { deed: string; advice: string } {
  const [better] = best.steps;
  const { allowed, missed } = faultsTold(claims);
  const outcome = claims.find(({ type, about }) => type === 'outcome' && about === 'better');
  // It is told in full where nothing is said against the move itself, or only that it is slow.
  const isWhole =
    (!allowed || allowed.type === 'slow') &&
    !outcome &&
    meritsTold(claims, 'better').length > 1 &&
    !(say.isInWords && better.victim);
  const first = isWhole
    ? `, which ${meritsInWords(say, claims, better, 'better')}`
    : missed && whichInWords(say, missed);
  const last =
    outcome &&
    !first?.includes(':') &&
    missed?.type !== 'sequel' &&
    `${first ? ', and' : ', which'} ${deedOf(say, outcome, better)}`;
  const deed = `${first || ''}${last || ''}`;
  return { deed, advice: `Better was ${say.move(better)}${deed}.` };
}

export function errorInWords(say: Narrator, finding: Finding): string {
  const { verdict, played, best, claims, isHard } = finding;
  const [[step], [better]] = [played.steps, best.steps];
  const move = say.move(step) + (say.isInWords ? '' : markOf(verdict));
  const { allowed, missed } = faultsTold(claims);
  const outcome = claims.find((claim) => claim.type === 'outcome');
  const upshot = outcome?.about === 'reply' && deedOf(say, outcome, step);
  const point = claims.length > 0 && pointInWords(say, claims);
  const kindly = isHard && 'That was hard to find.';
  const { deed, advice } = adviceInWords(say, finding);
  if (allowed) {
    const blamed = `${move} ${faultInWords(say, allowed, step)}.`;
    // That a trade is on poor terms says nothing until the terms are told.
    if (allowed.type === 'idea' && allowed.idea.kind === 'bad-trade' && allowed !== claims[0])
      return sentences(blamed, pointOf(say, allowed), advice);
    const cause = sentences(blamed, !point && upshot && `That ${upshot}.`);
    if (!point || claims[0].about === 'better') return sentences(cause, advice, point, kindly);
    // After a cause that took two sentences, the better move is only named, unless it is a method worth learning.
    return sentences(
      cause,
      point,
      missed?.type === 'idea' && allowed.type === 'tactic' ? advice : `Better was ${say.move(better)}.`,
    );
  }
  if (step.victim && better.to === step.to && !better.after.isCheckmate()) {
    return sentences(`${move} takes with the wrong piece${upshot ? `, and ${upshot}` : ''}.`, advice, point);
  }
  if (upshot) return sentences(`${move} ${upshot}${expected(say, played)}.`, advice, point, kindly);
  if (missed?.type === 'prepares' && missed.next.move === step.move)
    return `${move} comes too soon${expected(say, played)}. Better was ${say.move(better)} first, to prepare it.`;
  // A small merit of the better move does not explain a large loss, so there the line is given too.
  const merit = meritsTold(claims, 'better').reduce((sum, { size }) => sum + size, outcome?.size ?? 0);
  if (missed?.type === 'tactic' && !isWin(missed.tactic))
    return sentences(`${move} ${predicateOf(say, missed, step)}.`, point, kindly);
  if ((missed || outcome) && (isForcing(better) || merit >= Math.min(CAUSE_CP, dropOf(played, best) / 4)))
    return sentences(`${move} ${missesMove(say, better)}${deed}.`, point, kindly);
  const fault = `${move} ${costInWords(say, played, best)}${expected(say, played)}.`;
  return sentences(fault, missed ? advice : `Better was ${say.move(better)}${expected(say, best)}.`, point, kindly);
}
