import { endOf } from '../step.ts';
import type { Idea } from './idea.ts';
import { matingPatternOf } from './mating-patterns.ts';
import { LEVEL } from './results.ts';
import type { Trial } from './trial.ts';

/** A pattern further off than mate in five is only one of many ways for the game to end. */
const MAX_PLIES = 9;

/** The named mate that the move gives, or forces along its line. */
export async function namedMate(trial: Trial): Promise<Idea | undefined> {
  const { steps, score, chances } = trial;
  const isForced = 'mate' in score && score.mate > 0 && steps.length <= MAX_PLIES;
  const found = isForced ? matingPatternOf(endOf(steps)) : undefined;
  return found && { kind: 'mate', ...found, steps, size: Math.max(chances - LEVEL, await trial.gain()) };
}
