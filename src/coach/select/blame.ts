/** Why an error is an error: what it allows that the best move does not, and what it misses. */
import { flipScore } from '../../chess/score.ts';
import { type Claim, claimsOf, largestFirst, type Measured } from '../claim.ts';
import { faultOf } from '../ideas/ideas.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMated, isMating, lossOf } from '../judge.ts';
import { isWin, mateOf, type Tactic } from '../verify/tactic.ts';
import { baitOf } from './alternatives.ts';
import { sacrificeOf } from './captures.ts';
import { drawOf } from './draws.ts';
import { featuresBehindGap, gapBetween } from './features.ts';
import { ideaFirst } from './ideas.ts';
import { countAgainst, dropOf, materialAllowed, materialMissed } from './material.ts';
import { ideaCause, ideasIn, meritsOf, tacticCause } from './merits.ts';
import { lineOf, replyOf, type Study } from './study.ts';
import { standingThreat, threatMade, threatMet, zugzwangOf } from './threats.ts';

/** A longer mate is told after the material that goes first. */
const SHORT_MATE = 4;
/** How many plies of each line may show the feature that they end up apart in. */
const [PLAYED_PLIES, BEST_PLIES] = [4, 3];
/** A cause has to account for this share of what the move lost, up to a loss of `LARGE_CP`. */
const MIN_SHARE = 0.1;
const LARGE_CP = 300;

const isWeighty = (tactic: Tactic): boolean =>
  !isWin(tactic) || tactic.steps.length <= 2 || (tactic.gain.points > 1 && tactic.steps.length <= 7);

function tacticAllowed(played: Study, best: Study): Tactic | undefined {
  const [step, ...rest] = played.steps;
  const mate = isMated(played.score) && !isMated(best.score) ? mateOf(rest, flipScore(played.score), step) : undefined;
  return mate?.moves !== undefined && mate.moves <= SHORT_MATE ? mate : (materialAllowed(played, best) ?? mate);
}

function tacticMissed(played: Study, best: Study): Tactic | undefined {
  const isMateLost = isMating(best.score) && dropOf(played, best) > 0;
  return isMateLost ? mateOf(best.steps, best.score, best.prior) : materialMissed(played, best);
}

/** What the answer to the move does. Only an answer that the best move does not get as well is held against it. */
async function allowed(inquiry: Inquiry, played: Study, best: Study): Promise<Claim[]> {
  const drawn = drawOf(played);
  if (played.steps.length < 2) return claimsOf(drawn ? [{ ...drawn, size: Infinity }] : [], 'reply', played.steps);
  const reply = replyOf(played);
  const [tactic, draw] = [tacticAllowed(played, best), drawOf(reply)];
  const causes = [tactic && tacticCause(tactic), draw && { ...draw, size: Infinity }];
  if (reply.steps[0].move !== best.steps[1]?.move) {
    causes.push(...(await ideasIn(inquiry, reply)), await zugzwangOf(inquiry, reply));
    if (!tactic) causes.push(sacrificeOf(reply), await threatMade(inquiry, reply));
  }
  const bait = causes.some((cause) => cause) ? await baitOf(inquiry, reply) : undefined;
  const standing = tactic && isWeighty(tactic) ? undefined : await standingThreat(inquiry, best);
  const isIgnored =
    standing?.threat.steps[0].move === reply.steps[0].move && reply.steps[0].move !== best.steps[1]?.move;
  const fault = tactic ? undefined : faultOf(inquiry, played.game, lineOf(played), lossOf(best.score, played.score));
  const own = isIgnored
    ? { type: 'ignores' as const, ...standing, size: Infinity }
    : tactic
      ? undefined
      : countAgainst(played, best);
  return [
    ...claimsOf(
      largestFirst([own, fault && { ...ideaCause(fault), size: dropOf(played, best) }]),
      'reply',
      played.steps.slice(0, 1),
    ),
    ...claimsOf(ideaFirst(largestFirst([...causes, bait])), 'reply', played.steps.slice(0, 2)),
  ];
}

/** What the best move does and the move played does not. */
async function missed(inquiry: Inquiry, played: Study, best: Study): Promise<Claim[]> {
  const tactic = tacticMissed(played, best);
  const isOwn = async (cause: Measured): Promise<boolean> => {
    if (cause.type === 'defence') return !(await threatMet(inquiry, played));
    if (cause.type === 'capture') return cause.victim.square !== played.steps[0].victim?.square;
    if (cause.type === 'idea')
      return !(await ideasIn(inquiry, played)).some(
        (same) => same.type === 'idea' && same.idea.kind === cause.idea.kind,
      );
    // A gain has been held against the other line above, and features are compared below.
    return cause.type !== 'tactic' && cause.type !== 'evasion' && cause.type !== 'feature';
  };
  const causes = [tactic && tacticCause(tactic), await baitOf(inquiry, best)];
  for (const cause of await meritsOf(inquiry, best)) if (await isOwn(cause)) causes.push(cause);
  return claimsOf(ideaFirst(largestFirst(causes)), 'better', best.steps.slice(0, 1));
}

/** The features in which the two lines end up apart, each at the move that makes the difference. */
function features(played: Study, best: Study): Claim[] {
  const [{ us, them }] = played.steps;
  const gap = gapBetween(best, played, us);
  return [
    ...featuresBehindGap(played, them, gap, PLAYED_PLIES).map((cause) => ({ ...cause, about: 'reply' as const })),
    ...featuresBehindGap(best, us, gap, BEST_PLIES).map((cause) => ({ ...cause, about: 'better' as const })),
  ];
}

/** The causes of an error, the main one first. Empty if none could be shown. */
export async function blame(inquiry: Inquiry, played: Study, best: Study): Promise<Claim[]> {
  const drop = dropOf(played, best);
  const forcing = [...(await allowed(inquiry, played, best)), ...(await missed(inquiry, played, best))];
  const needed = MIN_SHARE * Math.min(drop, LARGE_CP);
  // A piece or the game that is given away accounts for all that was lost, and no cause is larger than that.
  const sizeOf = (claim: Claim): number =>
    claim.about === 'reply' && claim.type === 'tactic' && claim.size > 100 ? drop : Math.min(drop, claim.size);
  const rank = (claim: Claim): number => (claim.about === 'better' ? 2 : claim.type === 'count' ? 1 : 0);
  const isTactical = forcing.some(
    (claim) =>
      claim.about === 'reply' &&
      claim.type !== 'threat' &&
      claim.type !== 'attack' &&
      2 * sizeOf(claim) >= Math.min(drop, LARGE_CP),
  );
  return [...forcing, ...(isTactical ? [] : features(played, best))]
    .filter((claim) => claim.type === 'bait' || claim.size >= needed)
    .sort((a, b) => sizeOf(b) - sizeOf(a) || rank(a) - rank(b));
}
