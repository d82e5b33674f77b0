/** The two or three sentences that a player reads after a move. */

import { roleName } from '../../chess/rules/piece.ts';
import { clampedCp, flipScore, type Score, winPercent } from '../../chess/score.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { type Claim, subjectOf } from '../claim.ts';
import type { About } from '../explanation.ts';
import { moverOf } from '../facts.ts';
import { cpOf, isError, isLost, isMated, isMating, isWon, markOf } from '../judge.ts';
import type { Finding } from '../select/examine.ts';
import { dropOf } from '../select/material.ts';
import { lossIn, type Study } from '../select/study.ts';
import { isForcing, type Step } from '../step.ts';
import { gainBy } from '../verify/captures.ts';
import { isWin, mateOf } from '../verify/tactic.ts';
import { deedOf, pointOf } from './causes.ts';
import { betterInWords, missesMove, predicateOf, whichInWords } from './claims.ts';
import { gainInWords } from './material.ts';
import { type Narrator, sentences } from './narrator.ts';
import { allowsMove, mateWithLine } from './tactics.ts';
import { faultsTold, meritsTold, pointBehind, SLOW } from './told.ts';

/** From this Win% on, an only move wins rather than holds. */
const WINNING = 70;
/** From this Win% on, a side stands better. */
const BETTER = 58;
/** What a better move's merit must be worth to explain a mistake or a blunder. */
const CAUSE_CP = 50;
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

function pointInWords(say: Narrator, claims: readonly Claim[]): string | undefined {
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
function expected(say: Narrator, { steps: [, ...rest] }: Study): string {
  if (rest.length === 0) return '';
  return say.isInWords ? `: ${say.event(rest[0])}` : `: ${say.line(rest.slice(0, 3))} may follow`;
}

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

function errorInWords(say: Narrator, finding: Finding): string {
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
    // That a trade is on poor terms says nothing until the terms are told.
    if (allowed.type === 'idea' && allowed.idea.kind === 'bad-trade' && allowed !== claims[0])
      return sentences(`${move} ${faultInWords(say, allowed, step)}.`, pointOf(say, allowed), advice);
    const cause = sentences(`${move} ${faultInWords(say, allowed, step)}.`, !point && upshot && `That ${upshot}.`);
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

export function bookInWords(say: Narrator, [book, ...merits]: readonly Claim[], step: Step): string {
  const [move, idea] = [say.move(step), pointOf(say, book)];
  if (idea || merits.length === 0) return sentences(`${move} ${deedOf(say, book, step)}.`, idea);
  const deed = meritsInWords(say, merits, step);
  return say.vary(`${move} is a book move: it ${deed}.`, `${move} follows the book: it ${deed}.`);
}

/** A move that costs little only because the game is decided is neither praised nor scolded. */
function slackInWords(say: Narrator, { played, best, claims }: Finding): string {
  const [[step], [claim]] = [played.steps, claims];
  const move = say.move(step);
  const fault = claim && claim.about !== 'move' && predicateOf(say, claim, step);
  const deed = meritsInWords(say, claims, step);
  if (isMating(played.score) && claim?.type === 'tactic' && !isWin(claim.tactic))
    return `${move} still forces mate, but there was a faster ${mateWithLine(say, claim.tactic).replace(/^an? /, '')}.`;
  if (clampedCp(played.score) > 0) {
    return fault
      ? `${move} is still winning, but it ${fault}.`
      : `${move} ${deed ? `${deed}. It ` : ''}keeps a winning position, though ${say.move(best.steps[0])} was stronger.`;
  }
  const tougher = claim?.about !== 'better' && `${say.move(best.steps[0])} put up more of a fight.`;
  return sentences(
    fault
      ? `The game was hard already, and ${move} ${fault}.`
      : deed
        ? `${move} ${deed}, but the position is lost against best play.`
        : `${move} makes a hard position harder${expected(say, played)}.`,
    tougher,
  );
}

/** A move that does not stop a forced mate. */
function inVain(say: Narrator, { played, claims, verdict }: Finding): string {
  const [step, ...rest] = played.steps;
  const moves = mateOf(rest, flipScore(played.score))?.moves;
  const deed = claims.length > 0 ? meritsInWords(say, claims, step) : 'holds out as long as any move';
  const mate = `${say.side(step.them)} can ${moves === 1 ? '' : 'force '}mate${moves === undefined ? '' : ` in ${moves}`}`;
  const line = moves !== undefined && moves <= 3 && !say.isInWords ? `: ${say.line(rest)}` : '';
  return `${say.move(step)} ${verdict === 'forced' ? 'is the only legal move' : deed}, but ${mate}${line}.`;
}

/** Whether the move is one that anybody would play, so that to call it the only one says nothing. */
const isObvious = (claim?: Claim): boolean =>
  claim?.type === 'capture' || (claim?.type === 'tactic' && (!isWin(claim.tactic) || claim.tactic.steps.length <= 2));

function resultOf(score: Score): string {
  if (winPercent(score) >= WINNING) return 'wins';
  return winPercent(score) >= BETTER ? 'keeps the advantage' : 'holds';
}

/** What a move with nothing else to show does, where the game's result is no longer in doubt. */
function settledInWords({ score, steps: [step] }: Study): string | false {
  if (isWon(score)) return 'keeps the win in hand';
  if (isLost(score)) return 'changes little, as the position is lost against best play';
  return cpOf(score) === 0 && phaseOf(step.before) === 'endgame' && 'keeps the draw: neither side can force more';
}

/** That a move gets out of check is too little to say by itself. */
function afterEvasion(say: Narrator, played: Study): string {
  const settled = settledInWords(played);
  return settled ? `, ${isLost(played.score) ? 'but' : 'and'} ${settled}` : expected(say, played);
}

/** A piece that falls at once though the move is sound, so that the loss comes as no surprise. */
function lossInWords(say: Narrator, study: Study): string | false {
  const [[step, reply], lost] = [study.steps, lossIn(study)];
  if (!lost || !isWin(lost) || lost.gain.points < 2 || lost.steps.length > 4 || !reply.victim || reply.to === step.to)
    return false;
  if (gainBy(reply.before, reply.move) < 2) return false;
  const how = say.isInWords ? `: ${say.event(reply)}` : ` to ${say.move(reply)}`;
  return `Even so, ${say.does(step.us, 'lose')} ${gainInWords(say, lost.gain)}${how}.`;
}

function soundInWords(say: Narrator, { verdict, played, claims, isOnly, isHard }: Finding): string {
  const [step] = played.steps;
  const told = meritsTold(claims);
  const move = subjectInWords(say, told, step);
  if (verdict === 'forced' && told[0]?.type !== 'tactic') return `${move} is the only legal move.`;
  const only = isOnly && !isObvious(told[0]) && `the only move that ${resultOf(played.score)}`;
  const point = claims[0]?.about === 'move' && pointInWords(say, claims);
  const warning = claims.find(
    (claim) =>
      claim.type === 'alternative' &&
      claim.refutation &&
      (claim.why !== 'only' || (only && told[0]?.type !== 'tactic')),
  );
  const why = !point && warning && pointOf(say, warning);
  const { allowed: drawback, missed: preferred } = faultsTold(claims);
  const but = drawback ? `, but it ${predicateOf(say, drawback, step)}` : '';
  const rather = preferred && `More to the point was ${betterInWords(say, preferred)}.`;
  const loss = !point && !why && !rather && !but && lossInWords(say, played);
  if (told.length > 0) {
    const isInVain = isLost(played.score) && !point && !why && !loss && told.every(({ type }) => SLOW.includes(type));
    if (isInVain)
      return `${move} ${meritsInWords(say, claims, step)}, but the position is lost against best play${expected(say, played)}.`;
    const isBare = told.length === 1 && told[0].type === 'evasion' && !(but || why || loss || only);
    const rest = isBare ? afterEvasion(say, played) : but;
    return sentences(
      `${move} ${meritsInWords(say, claims, step)}${rest}.`,
      point,
      only && `It is ${only}${isHard ? ', and hard to find' : ''}.`,
      why,
      rather,
      loss,
    );
  }
  const settled = !only && !but && !rather && settledInWords(played);
  const standing = settled || `is ${only || (verdict === 'best' ? 'the best move here' : 'playable')}`;
  return sentences(
    `${move} ${standing}${but || (point || why || rather || loss || (settled && !isLost(played.score)) ? '' : expected(say, played))}.`,
    point,
    why,
    rather,
    loss,
  );
}

function verdictInWords(say: Narrator, finding: Finding): string {
  if (finding.verdict === 'book') return bookInWords(say, finding.claims, finding.played.steps[0]);
  if (isError(finding.verdict)) return errorInWords(say, finding);
  if (finding.isSlack) return slackInWords(say, finding);
  return isMated(finding.played.score) ? inVain(say, finding) : soundInWords(say, finding);
}

export function commentOn(say: Narrator, finding: Finding): string {
  const { usual, verdict, best } = finding;
  const comment = verdictInWords(say, finding);
  if (!usual) return comment;
  const isNamed = isError(verdict) || (usual.move === best.steps[0].move && !!faultsTold(finding.claims).missed);
  return `${comment} This leaves the book${isNamed ? '' : `, which goes on with ${say.aside().move(usual)}`}.`;
}
