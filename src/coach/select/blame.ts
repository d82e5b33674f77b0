/** Why an error is an error: what it allows and what it misses, in one ranking. */

import { PAWN } from '../../chess/rules/piece.ts';
import { type Claim, claimsOf, largestFirst, type Measured } from '../claim.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Kind } from '../kinds.ts';
import { isWin } from '../verify/tactic.ts';
import { kindOf } from '../wording/causes.ts';
import { answerCauses } from './answer.ts';
import { drawOf } from './draws.ts';
import { ownFaults, slowness } from './faults.ts';
import { featuresConceded } from './features.ts';
import { isMethod } from './ideas.ts';
import { dropOf } from './material.ts';
import { meritsMissed } from './missed.ts';
import { edgeLedTo } from './outcome.ts';
import type { Study } from './study.ts';

/** A cause has to account for this share of what the move lost, up to a loss of `LARGE_CP`. */
const MIN_SHARE = 0.18;
const LARGE_CP = 300;
/** A smaller feature is no reason to prefer a move. */
const MERIT_CP = 15;
const FORCING: readonly Claim['type'][] = ['attack', 'threat', 'sequel', 'chased'];
const OPENING_RULES: readonly Kind[] = ['development', 'delay-queen', 'same-piece-twice', 'castle-early'];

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
  // That the answer attacks the piece is told by the time that it loses.
  const isRepeat = (claim: Claim): boolean =>
    claim.type === 'attack' && claim.men.length === 1 && !claim.falls && own.some(({ type }) => type === 'chased');
  return [
    ...own.filter((claim) => !isCounted(claim)),
    ...answer.filter((claim) => !isRepeat(claim)),
    ...featuresConceded(played, best),
  ];
}

/** The other side's plan that only follows the move, and is not made possible by it. */
const isQuietPlan = (claim: Claim): boolean =>
  claim.steps.length > 1 && (claim.type === 'feature' || (claim.type === 'idea' && claim.idea.kind === 'pawn-break'));

function shareNeeded(claim: Claim): number {
  if (claim.type !== 'feature') return MIN_SHARE;
  // A square's worth takes in all the small change of the evaluation.
  if (claim.change.topic === 'activity') return 1.5 * MIN_SHARE;
  // It puts a low price on the opening's rules, and leaves it to the search to show the rest.
  return claim.steps.length === 1 && OPENING_RULES.includes(kindOf(claim)) ? MIN_SHARE / 2 : MIN_SHARE;
}

/** The merits that are as good a reason beside a piece lost as without. */
const isConcrete = (cause: Measured): boolean =>
  cause.type === 'capture'
    ? cause.size > 0
    : ['tactic', 'draw', 'defence', 'bait'].includes(cause.type) || isMethod(cause);

/** Whether the better move takes the man that is lost out of the way, or takes the one that wins it. */
function answersBlow({ type, steps: [better] }: Claim, { steps: [, blow] }: Study): boolean {
  return (
    (type === 'capture' || type === 'escape') && !!blow?.victim && (better.from === blow.to || better.to === blow.from)
  );
}

const isTaking = (cause: Measured): boolean =>
  cause.type === 'capture'
    ? cause.way === 'recaptures'
    : cause.type === 'tactic' && isWin(cause.tactic) && cause.tactic.steps.length <= 2;

/** Whether the best move's `merit` is so much more to the point that `fault` is not worth a word. */
function isDwarfed(fault: Claim, merit: Claim, drop: number): boolean {
  if (fault.type === 'draw' || isMethod(fault) || (fault.type === 'count' && fault.size > merit.size)) return false;
  if (fault.type !== 'tactic') {
    const isSharp = isConcrete(merit) && merit.type !== 'defence';
    if (merit.type === 'tactic' || isTaking(merit)) return fault.type !== 'idea' || fault.size < merit.size;
    const isSlight =
      isQuietPlan(fault) ||
      fault.type === 'idea' ||
      (fault.type === 'feature' && (isSharp || ['threat', 'idea'].includes(merit.type)));
    return isSlight && Math.min(drop, merit.size) > (merit.type === 'idea' && !isMethod(merit) ? 3 : 2) * fault.size;
  }
  // A capture that was there for the taking is easier to see than a loss that takes some moves, and is no smaller.
  const { tactic } = fault;
  if (!isWin(tactic) || tactic.steps.length <= 2) return false;
  if (merit.type === 'tactic' && tactic.gain.points === 1) return merit.size > fault.size || isTaking(merit);
  return (
    isTaking(merit) &&
    merit.size >= Math.min(fault.size, LARGE_CP) &&
    (tactic.steps.length > 3 || tactic.gain.points === 1)
  );
}

/** Whether a cause explains so much of the loss that what the lines lead to would add nothing. */
function isEnough(claim: Claim, drop: number): boolean {
  if (claim.type === 'tactic') return claim.size > 100 || claim.about === 'better' || claim.size >= drop / 3;
  return claim.type === 'ignores' || isConcrete(claim) || claim.size >= Math.min(drop, 2 * LARGE_CP) * 0.6;
}

/** The causes of an error that are worth telling, the main one first. Empty if none could be shown. */
export async function blame(inquiry: Inquiry, played: Study, best: Study): Promise<Claim[]> {
  const drop = dropOf(played, best);
  const isLargeEnough = (claim: Claim): boolean =>
    claim.type === 'tactic' || claim.size >= shareNeeded(claim) * Math.min(drop, LARGE_CP);
  const [all, missed] = await Promise.all([allowed(inquiry, played, best), meritsMissed(inquiry, played, best)]);
  const found = all.filter(isLargeEnough);
  const slow = found.every(isQuietPlan) ? slowness(played, best) : undefined;
  const faults = [...claimsOf(slow ? [slow] : [], 'reply', played.steps.slice(0, 1)).filter(isLargeEnough), ...found];
  const merits = missed.filter((claim) =>
    faults.some(isDecisive)
      ? isConcrete(claim) || answersBlow(claim, played)
      : claim.type !== 'feature' || claim.size >= MERIT_CP,
  );
  // An answer that has to be met is at least what happens, which the quiet merit of another move is not.
  if (faults.length === 0 && !merits.some((merit) => isConcrete(merit) || merit.size > drop / 2))
    faults.push(...largestFirst(all.filter(({ type }) => FORCING.includes(type))).slice(0, 1));
  const main = merits.find(isTaking) ?? merits[0];
  const sizeOf = (claim: Claim): number => {
    // A piece that is given away accounts for all that was lost, and no cause is larger than that.
    if (claim.about === 'reply' && claim.type === 'tactic' && claim.size > 100) return drop;
    return Math.min(drop, claim.size) / (isQuietPlan(claim) ? 2 : 1);
  };
  const claims = [...faults.filter((fault) => !main || !isDwarfed(fault, main, drop)), ...merits].sort(
    (a, b) => sizeOf(b) - sizeOf(a),
  );
  const outcome = claims.some((claim) => isEnough(claim, drop)) ? undefined : edgeLedTo(played, best);
  return outcome && claims.every((claim) => kindOf(claim) !== kindOf(outcome)) ? [...claims, outcome] : claims;
}
