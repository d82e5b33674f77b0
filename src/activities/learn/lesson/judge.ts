/** The coach's word on a try that is not the lesson's own move. */

import { refutationOf } from '../../../board/exercise/advice.ts';
import { lineInWords } from '../../../chess/notation/numbered.ts';
import { makeSan } from '../../../chess/notation/san.ts';
import { clampedCp, type Score } from '../../../chess/score.ts';
import type { Explanation } from '../../../coach/explanation.ts';
import { isError } from '../../../coach/judge.ts';
import { restOf, type Stage, solved, type Verdict } from './rules.ts';

/** Winning chances say little where both moves win, so two moves are compared by their scores. */
const EQUAL_CP = 50;
/** No solution leaves the player lost. If the best move that the coach sees does, it has missed the lesson's. */
const LOST_CP = -250;

/** A mate is matched only by one as fast. */
export function isAsGood(score: Score, best: Score, margin = EQUAL_CP): boolean {
  if ('mate' in best) return best.mate < 0 || ('mate' in score && score.mate > 0 && score.mate <= best.mate);
  return 'mate' in score ? score.mate > 0 : score.cp >= best.cp - margin;
}

export function judgeByCoach(stage: Stage, explanation: Explanation): Verdict {
  const { problem, game, played } = stage;
  const { position, move, verdict, score, best } = explanation;
  const [san, rest] = [makeSan(position, move), restOf(stage)];
  const isOnTheme = problem.theme?.test(san);
  if (isOnTheme && (!isError(verdict) || verdict === 'inaccuracy')) return solved(stage, move);
  if (!problem.theme && isAsGood(score, best.score) && clampedCp(score) > LOST_CP)
    return solved(stage, move, `${san} is as good as the lesson's own ${lineInWords(game.position, rest)}.`);
  const { line, reasons } = refutationOf(explanation, rest[0]);
  const wrong = (text: string, advice?: string): Verdict => ({ kind: 'wrong', text, advice, line });
  if (isError(verdict)) {
    const [reason] = reasons;
    if (reason) return { kind: 'wrong', text: reason.text, advice: 'Try again.', line, squares: reason.squares };
    // The coach's words would give the answer away, so only the reply is named.
    const reply = explanation.reasons.find(({ about }) => about === 'reply')?.line[1];
    if (reply !== undefined) return wrong(`${san} runs into ${makeSan(position.play(move), reply)}.`, 'Try again.');
  }
  if (isOnTheme) return wrong(`${san} has the right idea, but there is a better way to carry it out.`);
  const hint = played === 0 ? problem.hint : 'Finish what you began.';
  if (problem.theme && !isError(verdict))
    return wrong(`${san} is playable, but the lesson is after another move.`, hint);
  return wrong(`There is a stronger move than ${san}.`, hint);
}
