/** The two or three sentences that a player reads after a move. */

import { clampedCp, flipScore, type Score, winPercent } from '../../chess/score.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import type { Claim } from '../claim.ts';
import { cpOf, isError, isLost, isMated, isMating, isWon } from '../judge.ts';
import type { Finding } from '../select/examine.ts';
import { lossIn, type Study } from '../select/study.ts';
import type { Step } from '../step.ts';
import { gainBy } from '../verify/captures.ts';
import { isWin, mateOf } from '../verify/tactic.ts';
import { deedOf, pointOf } from './causes.ts';
import { betterInWords, predicateOf } from './claims.ts';
import { BETTER, expected, meritsInWords, pointInWords, subjectInWords } from './clauses.ts';
import { errorInWords } from './errors.ts';
import { gainInWords } from './material.ts';
import { type Narrator, sentences } from './narrator.ts';
import { mateWithLine } from './tactics.ts';
import { faultsTold, meritsTold, SLOW } from './told.ts';

/** From this Win% on, an only move wins rather than holds. */
const WINNING = 70;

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
        ? `${move} ${deed}, but the game is hard.`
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
