/** Errors that lose no material. The quiet ends of the two lines are compared, principle by principle. */

import { clampedCp } from '../../chess/score.ts';
import { PRINCIPLE_IDS } from '../../engine/eval/principles.ts';
import type { PointClaim } from '../claim.ts';
import type { About } from '../explanation.ts';
import type { Kind } from '../kinds.ts';
import { captureOf, isRecapture, type Man, type Step, worth } from '../step.ts';
import { faultsOf, meritsOf } from '../strategy/observe.ts';
import { kindOf, type Point, salienceOf } from '../strategy/point.ts';
import { isQuiet } from '../verify/captures.ts';
import { type Study, sceneOf } from './study.ts';
import { type Balance, balanceAfter, isPrinciple } from './weigh.ts';

/** The ends are taken at the first quiet position from each of these plies on, and averaged. */
const ENDS = [2, 4, 6, 8];
/** A principle is a cause if it accounts for this many centipawns, and this share of the largest difference. */
const MIN_CP = 12;
const MIN_SHARE = 0.45;
/** Merits that are true of too many moves to explain an error. */
const MIN_SALIENCE = 12;
/** A move is blamed for allowing a reply only if the reply does this much, and is not one to play after any move. */
const REPLY_SALIENCE = 26;
const ROUTINE: readonly Kind[] = [
  'castle-early',
  'development',
  'knights-first',
  'active-king',
  'defence',
  'recapture',
  'trade',
];
/** With a lead of this size, these are not what a game turns on. */
const ONE_SIDED_CP = 400;
const NICETIES: readonly Kind[] = ['pawn-structure', 'bishop-pair', 'space', 'weak-square'];
/** A passed pawn is a danger from this many steps before it queens. */
const NEAR_STEPS = 3;
/** Themes that decide a game by themselves. */
export const DECISIVE_SALIENCE = 70;
/** What the trace can't weigh is credited with this many centipawns. */
const FORCING_CP = 18;

function balanceAtEnds({ game, steps }: Study): Balance {
  const ends = ENDS.map((from) => {
    const quiet = steps.findIndex(({ after }, ply) => ply + 1 >= from && isQuiet(after));
    return balanceAfter(game, quiet < 0 ? steps : steps.slice(0, quiet + 1), steps[0].us);
  });
  const means = PRINCIPLE_IDS.map((id) => [id, ends.reduce((sum, end) => sum + end[id], 0) / ends.length]);
  return Object.fromEntries(means);
}

/** What a capture attacks next is seldom its point. */
const isAside = (merit: Point, { victim }: Step): boolean => !!victim && merit.theme === 'attacks';

function isTelling(merit: Point, [step, reply]: readonly Step[]): boolean {
  if (merit.theme === 'stops-castling') return true;
  if (merit.theme === 'pushes-passer' && merit.counts[0] > NEAR_STEPS) return false;
  // It is the trade that gives up the pair, not the recapture.
  if (merit.theme === 'wins-bishop-pair' && isRecapture(reply, step)) return false;
  return salienceOf(merit) >= REPLY_SALIENCE && !ROUTINE.includes(kindOf(merit)) && !isAside(merit, reply);
}

/** What the reply in a line does that is worth telling. */
export const replyMerits = (study: Study): Point[] =>
  study.steps.length > 1 ? meritsOf(sceneOf(study, 1)).filter((merit) => isTelling(merit, study.steps)) : [];

const isAlike = (a: Point, b: Point): boolean => a.theme === b.theme && a.stake?.square === b.stake?.square;

function claimsOf(
  points: readonly Point[],
  about: About,
  steps: readonly Step[],
  alsoOf: readonly Point[],
): PointClaim[] {
  return points
    .filter((found) => salienceOf(found) >= MIN_SALIENCE && !alsoOf.some((other) => isAlike(found, other)))
    .map((found) => ({ type: 'point', about, point: found, steps }));
}

/** What is true of one line and not of the other: the move's faults, the reply's merits, the better move's merits. */
function differences(played: Study, best: Study): PointClaim[] {
  // To save a man is no reason, unless the move played lets it fall, and not in a trade.
  const [{ from, victim }] = played.steps;
  const falls = (man: Man): boolean =>
    !!captureOf(man, played.steps) && !(man.square === from && victim && worth(victim) >= worth(man));
  const isNeeded = (merit: Point): boolean => kindOf(merit) !== 'defence' || !merit.stake || falls(merit.stake);
  const needed = meritsOf(sceneOf(best)).filter((merit) => isNeeded(merit) && !isAside(merit, best.steps[0]));
  // A move with a loud point is not recommended for a faint one.
  const least = Math.min(REPLY_SALIENCE, Math.max(...needed.map(salienceOf)) / 2);
  const bestMerits = needed.filter((merit) => salienceOf(merit) >= least);
  const isSameReply = played.steps[1]?.move === best.steps[1]?.move;
  const isLost = clampedCp(played.score) < -100;
  const faults = faultsOf(sceneOf(played)).filter(({ theme }) => theme !== 'lost-pawn-ending' || isLost);
  return [
    ...claimsOf(faults, 'reply', played.steps.slice(0, 1), faultsOf(sceneOf(best))),
    ...claimsOf(replyMerits(played), 'reply', played.steps.slice(0, 2), isSameReply ? replyMerits(best) : []),
    ...claimsOf(bestMerits, 'better', best.steps.slice(0, 1), meritsOf(sceneOf(played))),
  ];
}

export function positionalCauses(played: Study, best: Study): PointClaim[] {
  const [got, missed] = [balanceAtEnds(played), balanceAtEnds(best)];
  const gaps = PRINCIPLE_IDS.filter((id) => id !== 'material').map((id) => missed[id] - got[id]);
  const needed = Math.max(MIN_CP, MIN_SHARE * Math.max(...gaps));
  const gapIn = (kind: Kind): number => (isPrinciple(kind) ? missed[kind] - got[kind] : 0);
  const isOneSided = Math.min(Math.abs(clampedCp(played.score)), Math.abs(clampedCp(best.score))) >= ONE_SIDED_CP;
  const weightOf = ({ point }: PointClaim): number => {
    const [kind, salience] = [kindOf(point), salienceOf(point)];
    if (point.theme === 'gives-dearer' || (isOneSided && NICETIES.includes(kind))) return 0;
    if (gapIn(kind) >= needed) return salience + gapIn(kind);
    // A capture is no cause by itself: the count at the ends has to show it.
    if (['material', 'trade', 'trade-when-ahead'].includes(kind)) return 0;
    const isForcing = ['threat', 'defence', 'recapture', 'tactics'].includes(kind) && salience >= 40;
    return salience >= DECISIVE_SALIENCE || isForcing ? salience * 0.75 + FORCING_CP : 0;
  };
  const causes = differences(played, best)
    .filter((claim) => weightOf(claim) > 0)
    .sort((a, b) => weightOf(b) - weightOf(a));
  return causes.filter((claim, nth) => causes.findIndex(({ about }) => about === claim.about) === nth);
}
