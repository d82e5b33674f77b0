import { flipScore } from '../../chess/score.ts';
import { largestFirst, type Measured } from '../claim.ts';
import { isPiece } from '../facts.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMated } from '../judge.ts';
import { gainBy } from '../verify/captures.ts';
import { mateOf, type Tactic } from '../verify/tactic.ts';
import { kindOf } from '../wording/causes.ts';
import { baitOf } from './alternatives.ts';
import { exchangeOf, sacrificeOf } from './captures.ts';
import { drawOf } from './draws.ts';
import { asCauseOfError, ideaFirst } from './ideas.ts';
import { materialAllowed } from './material.ts';
import { ideasIn, tacticCause } from './merits.ts';
import { sequelOf } from './sequel.ts';
import { comesSoon, replyOf, type Study } from './study.ts';
import { threatBehind, threatMade, zugzwangOf } from './threats.ts';

/** A longer mate is told after a piece that goes first. */
const SHORT_MATE = 5;

function tacticAllowed(played: Study, best: Study): Tactic | undefined {
  const [step, ...rest] = played.steps;
  const mate = isMated(played.score) ? mateOf(rest, flipScore(played.score), step) : undefined;
  const isMateFirst = mate && ((mate.moves ?? Infinity) <= SHORT_MATE || !rest[0].victim);
  const material = isMateFirst ? undefined : materialAllowed(played, best);
  return material && (!mate || material.gain.points >= 3) ? material : mate;
}

/** Whether the answer to the move is one that the best move does not get as well. */
export const hasOwnAnswer = (played: Study, best: Study): boolean => played.steps[1].move !== best.steps[1]?.move;

/** A capture that comes out ahead, whatever the rest of the line does. */
function takingOf(reply: Study): Measured | undefined {
  const cause = exchangeOf(reply);
  return cause?.type === 'capture' && cause.way === 'takes' && cause.size > 0 ? cause : undefined;
}

/** An attack that is parried at no cost is no punishment. */
const isReal = (cause: Measured): boolean =>
  cause.type !== 'attack' || !!cause.retreat || !!cause.falls || cause.men.length > 1 || cause.men.some(isPiece);

/** The offer of a trade punishes nothing, unless the trade decides the game. */
const isIdleOffer = (cause: Measured): boolean =>
  cause.type === 'idea' &&
  cause.idea.kind === 'good-trade' &&
  cause.idea.isOffer &&
  cause.idea.edge.why !== 'pawn-ending';

export async function answerCauses(inquiry: Inquiry, played: Study, best: Study): Promise<Measured[]> {
  const reply = replyOf(played);
  const [tactic, draw] = [tacticAllowed(played, best), drawOf(reply)];
  const forced = [tactic && tacticCause(tactic), draw && { ...draw, size: Infinity }];
  if (!hasOwnAnswer(played, best)) {
    const threat = tactic ? undefined : await threatMade(inquiry, reply);
    const usual = threat && (await threatMade(inquiry, replyOf(best)));
    const [blow, other] = [played.steps[1], best.steps[1]];
    const isDearer = blow.victim && gainBy(blow.before, blow.move) >= gainBy(other.before, other.move) + 2;
    return largestFirst([
      ...forced,
      !tactic && isDearer ? takingOf(reply) : undefined,
      threat && isReal(threat) && threat.size > (usual?.size ?? 0) && usual?.type !== 'threat' ? threat : undefined,
    ]);
  }
  // These ideas are too slow to punish anything.
  const slow = ['keep-pieces', 'pawn-storm', 'open-diagonal'];
  const ideas = (await ideasIn(inquiry, reply))
    .filter((cause) => !slow.includes(kindOf(cause)) && !isIdleOffer(cause))
    .map(asCauseOfError);
  const others: (Measured | undefined)[] = [];
  if (!tactic && ideas.length === 0) {
    const taking = comesSoon(best, reply.steps[0]) ? undefined : takingOf(reply);
    others.push(await zugzwangOf(inquiry, reply), sacrificeOf(reply) ?? taking);
  }
  if (!tactic) others.push(await threatMade(inquiry, reply), await sequelOf(inquiry, reply));
  else others.push(await threatBehind(inquiry, reply, tactic));
  const real = others.filter((cause) => cause && isReal(cause));
  const bait = await baitOf(inquiry, reply);
  return ideaFirst(largestFirst([...forced, ...ideas, ...real, bait && bait.size > 0 ? bait : undefined]));
}
