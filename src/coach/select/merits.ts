/** Why a sound move is sound: each question is put to the engine, and the answers are ranked by their size. */

import { Game } from '../../chess/rules/game.ts';
import { WIN_SLOPE } from '../../chess/score.ts';
import { largestFirst, type Measured } from '../claim.ts';
import { type Idea, ideasOf } from '../ideas/ideas.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, isMated } from '../judge.ts';
import { isWin, type Tactic } from '../verify/tactic.ts';
import { kindOf } from '../wording/causes.ts';
import { exchangeOf, sacrificeOf } from './captures.ts';
import { drawOf } from './draws.ts';
import { featuresGained } from './features.ts';
import { ideaFirst } from './ideas.ts';
import { manoeuvre, prepared, prevented } from './plans.ts';
import { earnedTactic, lineOf, type Study, studyOf } from './study.ts';
import { threatMade, threatMet, zugzwangOf } from './threats.ts';

/** What a point of Win% is worth in a level game. */
const CP_PER_PERCENT = 4 / (100 * WIN_SLOPE);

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

/** The move's gains in the trace, against the line in which the mover passes. */
async function featuresOverPass(inquiry: Inquiry, study: Study): Promise<Measured[]> {
  const { game } = study;
  const [passed, free] = [game.position.pass(), await inquiry.freeMove(game)];
  return featuresGained(study, passed && free ? studyOf(Game.from(passed), free) : { game, steps: [] });
}

/** What the move forces: all that counts where there is a mate or a draw in its line. */
export async function forcedBy(inquiry: Inquiry, study: Study): Promise<Measured[]> {
  const [tactic, draw] = [earnedTactic(study), drawOf(study)];
  const outcome = tactic ? tacticCause(tactic) : draw && { ...draw, size: 0 };
  const zugzwang = tactic && tactic.steps.length < 3 ? undefined : await zugzwangOf(inquiry, study);
  return ideaFirst(largestFirst([...(await ideasIn(inquiry, study)), zugzwang, outcome]));
}

/** The causes of a sound move, the largest first. Empty if none could be shown. */
export async function meritsOf(inquiry: Inquiry, study: Study): Promise<Measured[]> {
  const [step] = study.steps;
  const evasion: Measured | undefined =
    step.before.isCheck() && !step.victim ? { type: 'evasion', size: 0 } : undefined;
  if (isMated(study.score)) return largestFirst([exchangeOf(study), await threatMet(inquiry, study), evasion]);
  const forced = await forcedBy(inquiry, study);
  if (forced.some(({ type }) => type === 'tactic' || type === 'draw' || type === 'zugzwang')) return forced;
  const capture = exchangeOf(study);
  const isOwed = capture?.type === 'capture' && (capture.way === 'recaptures' || capture.way === 'levels');
  const isQuiet = !capture && !evasion && study.steps[1]?.victim?.square !== step.to;
  const causes = largestFirst([
    ...forced,
    (forced.length === 0 && sacrificeOf(study)) || capture,
    isOwed ? undefined : await threatMet(inquiry, study),
    await threatMade(inquiry, study),
    ...(isQuiet
      ? [await prepared(inquiry, study), await prevented(inquiry, study), await manoeuvre(inquiry, study)]
      : []),
    ...(await featuresOverPass(inquiry, study)),
    evasion,
  ]);
  return ideaFirst(causes.filter((cause, nth) => causes.findIndex((other) => kindOf(other) === kindOf(cause)) === nth));
}
