/** Why an error is an error: what it allows that the best move does not, and what it misses. */

import { PAWN } from '../../chess/rules/piece.ts';
import { flipScore } from '../../chess/score.ts';
import { type Claim, claimsOf, largestFirst, type Measured } from '../claim.ts';
import { faultOf } from '../ideas/ideas.ts';
import { decidesGame } from '../ideas/trade-edge.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMated, isMating, lossOf } from '../judge.ts';
import type { Step } from '../step.ts';
import { captureGain } from '../verify/captures.ts';
import { isPlain, isWin, mateOf, type Tactic } from '../verify/tactic.ts';
import { kindOf } from '../wording/causes.ts';
import { baitOf } from './alternatives.ts';
import { exchangeOf, sacrificeOf } from './captures.ts';
import { drawOf } from './draws.ts';
import { featuresConceded, featuresOf } from './features.ts';
import { ideaFirst, isMethod } from './ideas.ts';
import { countAgainst, dropOf, materialAllowed, materialMissed } from './material.ts';
import { ideaCause, ideasIn, meritsOf, tacticCause } from './merits.ts';
import { comesSoon, lineOf, replyOf, type Study } from './study.ts';
import { standingThreat, TEMPO_CP, threatMade, threatMet, zugzwangOf } from './threats.ts';

/** A longer mate is told after the material that goes first. */
const SHORT_MATE = 4;
/** What a move allows has to account for this share of what it lost, up to a loss of `LARGE_CP`. */
const MIN_SHARE = 0.12;
const LARGE_CP = 300;
/** The most that trading a good piece for a worse one is held to cost. */
const TRADE_CP = 35;

/** The causes that are as good a reason beside a piece lost as without. */
const CONCRETE: readonly Claim['type'][] = ['tactic', 'draw', 'defence', 'capture', 'bait'];

function tacticAllowed(played: Study, best: Study): Tactic | undefined {
  const [step, ...rest] = played.steps;
  const mate = isMated(played.score) ? mateOf(rest, flipScore(played.score), step) : undefined;
  const isMateFirst = mate && ((mate.moves ?? Infinity) <= SHORT_MATE || !rest[0].victim);
  return isMateFirst ? mate : (materialAllowed(played, best) ?? mate);
}

function tacticMissed(played: Study, best: Study): Tactic | undefined {
  return isMating(best.score) ? mateOf(best.steps, best.score, best.prior) : materialMissed(played, best);
}

/** Whether the answer to the move is one that the best move does not get as well. */
const hasOwnAnswer = (played: Study, best: Study): boolean => played.steps[1].move !== best.steps[1]?.move;

/** A capture that comes out ahead, whatever the rest of the line does. */
function takingOf(reply: Study): Measured | undefined {
  const cause = exchangeOf(reply);
  return cause?.type === 'capture' && cause.way === 'takes' && cause.size > 0 ? cause : undefined;
}

/** An attack that is parried at no cost is no punishment. */
const isReal = (cause: Measured): boolean =>
  cause.type !== 'attack' || !!cause.retreat || !!cause.falls || cause.size > TEMPO_CP;

/** What the answer to the move does. */
async function answerCauses(inquiry: Inquiry, played: Study, best: Study): Promise<Measured[]> {
  const reply = replyOf(played);
  const [tactic, draw] = [tacticAllowed(played, best), drawOf(reply)];
  const forced = [tactic && tacticCause(tactic), draw && { ...draw, size: Infinity }];
  if (!hasOwnAnswer(played, best)) {
    const threat = tactic ? undefined : await threatMade(inquiry, reply);
    const usual = threat && (await threatMade(inquiry, replyOf(best)));
    return largestFirst([
      ...forced,
      threat && isReal(threat) && threat.size > (usual?.size ?? 0) && usual?.type !== 'threat' ? threat : undefined,
    ]);
  }
  // These ideas are too slow to punish anything.
  const slow = ['keep-pieces', 'pawn-storm', 'open-diagonal'];
  const ideas = (await ideasIn(inquiry, reply)).filter((cause) => !slow.includes(kindOf(cause)));
  const others: (Measured | undefined)[] = [];
  if (!tactic && ideas.length === 0) {
    const taking = comesSoon(best, reply.steps[0]) ? undefined : takingOf(reply);
    others.push(await zugzwangOf(inquiry, reply), sacrificeOf(reply) ?? taking);
  }
  if (!tactic) others.push(await threatMade(inquiry, reply));
  const real = others.filter((cause) => cause && isReal(cause));
  const bait = await baitOf(inquiry, reply);
  return ideaFirst(largestFirst([...forced, ...ideas, ...real, bait && bait.size > 0 ? bait : undefined]));
}

/** The answer is the threat's first move and, where that simply took something, it still comes out ahead. */
function isCarriedOut(threat: Tactic, { steps: [step, reply] }: Study): boolean {
  // A threat that needs the man just taken is another threat now.
  const isDisarmed = threat.steps.some(({ us, from }) => us === reply.us && from === step.victim?.square);
  return threat.steps[0].move === reply.move && !isDisarmed && (!isPlain(threat) || stillGains(threat, step));
}

const stillGains = ({ steps: [blow] }: Tactic, { after }: Step): boolean =>
  after.isLegal(blow.move) && captureGain(after, blow.move) > 0;

/** What is wrong with the move itself, where its answer is no combination. */
async function ownFaults(inquiry: Inquiry, played: Study, best: Study): Promise<Measured[]> {
  const standing = await standingThreat(inquiry, best);
  if (standing && isCarriedOut(standing.threat, played) && hasOwnAnswer(played, best)) {
    return [{ type: 'ignores', threat: standing.threat, size: Infinity }];
  }
  const idea = isMating(best.score)
    ? undefined
    : faultOf(inquiry, played.game, lineOf(played), lossOf(best.score, played.score));
  const isFatal = idea?.kind === 'bad-trade' && decidesGame(idea.edge);
  const size = Math.min(dropOf(played, best), isFatal ? Infinity : TRADE_CP);
  return largestFirst([countAgainst(played, best), idea && { ...ideaCause(idea), size }]);
}

/** A mate, or a loss of material that is seen in a few moves, is the whole story. */
const isDecisive = (cause: Measured): boolean =>
  cause.type === 'draw' ||
  (cause.type === 'tactic' &&
    (!isWin(cause.tactic) ||
      cause.tactic.gain.won.some((role) => role !== PAWN) ||
      cause.tactic.gain.points > 1 ||
      cause.tactic.steps.length <= 2));

async function allowed(inquiry: Inquiry, played: Study, best: Study): Promise<Claim[]> {
  if (played.steps.length < 2) {
    const draw = drawOf(played);
    return claimsOf(draw ? [{ ...draw, size: Infinity }] : [], 'reply', played.steps);
  }
  const answer = claimsOf(await answerCauses(inquiry, played, best), 'reply', played.steps.slice(0, 2));
  if (answer.some(isDecisive)) return answer;
  const own = claimsOf(await ownFaults(inquiry, played, best), 'reply', played.steps.slice(0, 1));
  const isCounted = (claim: Claim): boolean =>
    claim.type === 'count' && answer.some(({ type }) => type === 'tactic' || type === 'idea');
  return [...own.filter((claim) => !isCounted(claim)), ...answer, ...featuresConceded(played, best)];
}

/** Whether the move played does the same. */
async function isShared(inquiry: Inquiry, cause: Measured, played: Study, best: Study): Promise<boolean> {
  const [step] = played.steps;
  switch (cause.type) {
    case 'defence':
      if (cause.saved.length > 1) return false;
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
    case 'escape':
      return step.from === best.steps[0].from;
    default:
      return cause.type === 'evasion';
  }
}

/** What the best move does and the move played does not. */
async function missed(inquiry: Inquiry, played: Study, best: Study): Promise<Claim[]> {
  const tactic = tacticMissed(played, best);
  const causes = tactic ? [tacticCause(tactic)] : [];
  for (const cause of await meritsOf(inquiry, best, played)) {
    const isTold = tactic
      ? cause.type === 'idea' || cause.type === 'bait'
      : cause.type !== 'tactic' || !played.steps[0].victim;
    if (isTold && !(await isShared(inquiry, cause, played, best))) causes.push(cause);
  }
  return claimsOf(ideaFirst(largestFirst(causes)), 'better', best.steps.slice(0, 1));
}

const isQuietPlan = (cause: Measured): boolean =>
  cause.type === 'feature' || (cause.type === 'idea' && cause.idea.kind === 'pawn-break');

const isTaking = (cause: Measured): boolean =>
  cause.type === 'capture'
    ? cause.way === 'recaptures'
    : cause.type === 'tactic' && isWin(cause.tactic) && cause.tactic.steps.length <= 2;

function isOutdoneBy(capture: Measured, fault: Measured): boolean {
  if (fault.type !== 'tactic') return fault.type !== 'draw' && fault.type !== 'idea';
  const { tactic } = fault;
  return (
    isWin(tactic) &&
    tactic.steps.length > 2 &&
    capture.size >= Math.min(fault.size, LARGE_CP) &&
    (tactic.steps.length > 3 || tactic.gain.points === 1)
  );
}

/** The causes of an error, the main one first. Empty if none could be shown. */
export async function blame(inquiry: Inquiry, played: Study, best: Study): Promise<Claim[]> {
  const drop = dropOf(played, best);
  const faults = (await allowed(inquiry, played, best)).filter(
    (claim) => claim.type === 'tactic' || claim.size >= MIN_SHARE * Math.min(drop, LARGE_CP),
  );
  const merits = (await missed(inquiry, played, best)).filter(
    (claim) => !faults.some(isDecisive) || CONCRETE.includes(claim.type) || isMethod(claim),
  );
  const sizeOf = (claim: Claim): number => {
    // A piece that is given away accounts for all that was lost, and no cause is larger than that.
    if (claim.about === 'reply' && claim.type === 'tactic' && claim.size > 100) return drop;
    // What is wrong with the move itself teaches more than the quiet plan that answers it.
    return Math.min(drop, claim.size) / (claim.steps.length > 1 && isQuietPlan(claim) ? 2 : 1);
  };
  const claims = [...faults, ...merits].sort((a, b) => sizeOf(b) - sizeOf(a));
  // A capture that was there for the taking is easier to see than a loss that takes some moves, and is no smaller.
  const capture = merits.find(isTaking);
  const isFirst = capture && faults.every((fault) => isOutdoneBy(capture, fault));
  return isFirst ? [capture, ...claims.filter((claim) => claim !== capture)] : claims;
}
