/** What a guess is worth. */

import type { Explanation } from '../../coach/explanation.ts';
import { isError, isSerious, isSlack, lossOf } from '../../coach/judge.ts';

export const MOST_POINTS = 3;

/** A point is taken off for each of these that the guess gives up, in points of winning chances. */
const LOSSES = [2, 5, 10];

type Judged = Pick<Explanation, 'move' | 'verdict' | 'score' | 'best'>;

/**
 * A guess is measured against the game's move, so that one as good earns as much. Where that move was an error, it is
 * measured against the engine's best, and guessing the error earns what the engine gives it, or one point.
 */
export function pointsFor(guess: Judged, played: Judged, isPlayedSound: boolean): number {
  if (guess.move === played.move && isPlayedSound) return MOST_POINTS;
  if (guess.verdict === 'book') return MOST_POINTS;
  const standard = isPlayedSound && !isError(played.verdict) ? played.score : guess.best.score;
  const loss = lossOf(standard, guess.score);
  const byLoss = MOST_POINTS - LOSSES.filter((limit) => loss >= limit).length;
  // The points agree with the coach's words. In a decided game those see what the chances hardly show.
  const least = isError(guess.verdict) ? 0 : 2;
  const most = isSerious(guess.verdict)
    ? 1
    : isError(guess.verdict) || isSlack(standard, guess.score)
      ? 2
      : MOST_POINTS;
  const points = Math.min(most, Math.max(least, byLoss));
  return guess.move === played.move ? Math.min(MOST_POINTS - 1, Math.max(1, points)) : points;
}
