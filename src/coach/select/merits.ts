/** Why a sound move is sound: each question is put to the engine, and the answers are ranked by their size. */

import { Game } from '../../chess/rules/game.ts';
import { WIN_SLOPE } from '../../chess/score.ts';
import { largestFirst, type Measured } from '../claim.ts';
import { isPiece, moverOf } from '../facts.ts';
import { type Idea, ideasOf } from '../ideas/ideas.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, isMated } from '../judge.ts';
import { isForcing } from '../step.ts';
import { isEnPrise } from '../verify/captures.ts';
import { isWin, type Tactic } from '../verify/tactic.ts';
import { kindOf } from '../wording/causes.ts';
import type { Change, Topic } from '../wording/features.ts';
import { baitOf } from './alternatives.ts';
import { exchangeOf, sacrificeOf } from './captures.ts';
import { drawOf } from './draws.ts';
import { featuresGained, luftMade, postHeld } from './features.ts';
import { asCauseOfError, ideaFirst } from './ideas.ts';
import { manoeuvre, prepared, prevented } from './plans.ts';
import { sequelOf } from './sequel.ts';
import { earnedTactic, lineOf, type Study, studyOf } from './study.ts';
import { safetyOf, TEMPO_CP, threatBehind, threatMade, threatMet, zugzwangOf } from './threats.ts';

/** What a point of Win% is worth in a level game. */
const CP_PER_PERCENT = 4 / (100 * WIN_SLOPE);

/** What comes with a capture by chance. */
const BY_THE_WAY: readonly Topic[] = [
  'attack',
  'pressure',
  'activity',
  'file',
  'facingQueen',
  'hole',
  'centreControl',
  'outpost',
];

/** A gain is as large as its points, and a mate is larger than any. */
export function tacticCause(tactic: Tactic): Measured {
  return {
    type: 'tactic',
    tactic,
    size: isWin(tactic) ? 100 * tactic.gain.points : cpOf({ mate: tactic.moves ?? 99 }),
  };
}

export const ideaCause = (idea: Idea): Measured => ({ type: 'idea', idea, size: idea.size * CP_PER_PERCENT });

export async function ideasIn(inquiry: Inquiry, study: Study): Promise<Measured[]> {
  return (await ideasOf(inquiry, study.game, lineOf(study))).map(ideaCause);
}

/** The line in which the mover passes, or in check the board as it stands. */
async function passOf(inquiry: Inquiry, { game }: Study): Promise<Pick<Study, 'game' | 'steps'>> {
  const [passed, free] = [game.position.pass(), await inquiry.freeMove(game)];
  return passed && free ? studyOf(Game.from(passed), free) : { game, steps: [] };
}

async function beatsPass(inquiry: Inquiry, { game, score }: Study): Promise<boolean> {
  const free = await inquiry.freeMove(game);
  return !!free && cpOf(score) + cpOf(free.score) >= TEMPO_CP;
}

/** One cause of each kind, and none that a threat or a defence tells more exactly. */
function distinct(causes: readonly Measured[]): Measured[] {
  const isSharp = causes.some(({ type }) => type === 'attack' || type === 'threat' || type === 'defence');
  const threat = causes.find((cause) => cause.type === 'threat')?.tactic.steps[0].move;
  const attacked = causes.find((cause) => cause.type === 'attack')?.men ?? [];
  const isOnAttacked = ({ after }: Change): boolean => attacked.some(({ square }) => square === after[0]?.square);
  const stopped = causes.find((cause) => cause.type === 'defence')?.threat.steps[0].move;
  return causes
    .filter((cause) => cause.type !== 'prepares' || cause.next.move !== threat)
    .filter((cause) => cause.type !== 'prevents' || cause.idea.move !== stopped)
    .filter((cause) => !(isSharp && cause.type === 'feature' && cause.change.topic === 'pressure'))
    .filter((cause) => !(cause.type === 'feature' && cause.change.topic === 'activity' && isOnAttacked(cause.change)))
    .flatMap((cause, nth, kept) => {
      const alike = kept.filter((other) => kindOf(other) === kindOf(cause));
      // A feature has the kind of the idea that it is a trace of, and the idea says more.
      return kept.indexOf(alike[0]) === nth
        ? [{ ...(alike.find(({ type }) => type === 'idea') ?? cause), size: cause.size }]
        : [];
    });
}

/**
 * The causes of a sound move, the largest first; empty if none could be shown. Its features are measured against
 * `rival`, or else against a pass.
 */
export async function meritsOf(inquiry: Inquiry, study: Study, rival?: Study): Promise<Measured[]> {
  const [step, reply] = study.steps;
  const capture = exchangeOf(study);
  const evasion: Measured | undefined =
    step.before.isCheck() && !step.victim ? { type: 'evasion', size: 0 } : undefined;
  if (isMated(study.score)) return largestFirst([capture, await threatMet(inquiry, study), evasion]);

  const [tactic, draw] = [earnedTactic(study), drawOf(study)];
  const ideas = await ideasIn(inquiry, study);
  const bait = await baitOf(inquiry, study);
  const zugzwang =
    ideas.length > 0 || (tactic && tactic.steps.length < 3) ? undefined : await zugzwangOf(inquiry, study);
  const outcome = tactic ? tacticCause(tactic) : draw && { ...draw, size: 0 };
  // Any way of taking back would remove the man that took, and all that it did from there.
  const isOwed = capture?.type === 'capture' && (capture.way === 'recaptures' || capture.way === 'levels');
  const isTaking = isOwed || (capture?.type === 'capture' && capture.way === 'takes');
  const features = async (): Promise<Measured[]> =>
    featuresGained(study, rival ?? (await passOf(inquiry, study))).filter(
      ({ change }) =>
        !isTaking ||
        (!BY_THE_WAY.includes(change.topic) &&
          !change.removed.some(({ color, square }) => color === step.them && square === step.to)),
    );
  if (outcome || zugzwang) {
    // A quiet move that wins a pawn or two in the end does so by where it goes.
    const isSlow = tactic && isWin(tactic) && tactic.gain.points <= 2 && !isForcing(step);
    const isSmallCapture = tactic && isWin(tactic) && tactic.gain.points === 1 && tactic.steps.length === 1;
    const isRescue =
      isSmallCapture &&
      isPiece(step) &&
      isEnPrise(step.before, moverOf(step)) &&
      tactic.motifs.every(({ kind }) => kind === 'hanging-piece');
    return [
      ...ideaFirst(largestFirst([...ideas, zugzwang, outcome])),
      ...largestFirst([
        bait,
        await (isSmallCapture ? threatMade(inquiry, study) : threatBehind(inquiry, study, tactic)),
      ]),
      ...largestFirst([isRescue ? await threatMet(inquiry, study) : undefined]),
      ...(isSlow ? (await features()).slice(0, 1) : []),
    ];
  }

  const isQuiet = !step.victim && !evasion && reply?.victim?.square !== step.to;
  const [threat, gained] = [await threatMade(inquiry, study), await features()];
  const plans = isQuiet
    ? [await prepared(inquiry, study), await prevented(inquiry, study), await manoeuvre(inquiry, study)]
    : [];
  // A piece comes out to be in play. What it may do next is worth no more than that.
  const development = gained.find((cause) => kindOf(cause) === 'development');
  const causes = largestFirst([
    ...ideas.map((idea) => (threat && kindOf(idea) === 'open-diagonal' ? asCauseOfError(idea) : idea)),
    bait,
    (ideas.length === 0 && !bait && sacrificeOf(study)) || capture,
    isOwed ? undefined : await safetyOf(inquiry, study),
    threat,
    isOwed || threat?.type === 'threat' ? undefined : await sequelOf(inquiry, study),
    ...gained,
    (await beatsPass(inquiry, study)) ? postHeld(study) : undefined,
    luftMade(study),
    ...plans.map((plan) => plan && { ...plan, size: Math.min(plan.size, development?.size ?? Infinity) }),
    evasion,
  ]);
  return ideaFirst(distinct(causes));
}
