/** The coach's word on a try that is not the lesson's own move. */

import { lineInWords } from '../../../chess/notation/numbered.ts';
import { makeSan, makeSanLine, parseSanLine } from '../../../chess/notation/san.ts';
import { clampedCp, type Score } from '../../../chess/score.ts';
import type { Explanation, Remark } from '../../../coach/explanation.ts';
import { isError } from '../../../coach/judge.ts';
import { type Attempt, expectedMove, type Ruling, solved, wrong } from './attempt.ts';

/** Winning chances say little where both moves win, so two moves are compared by their scores. */
const EQUAL_CP = 50;
/** No solution leaves the player lost. If the best move that the coach sees does, it has missed the lesson's. */
const LOST_CP = -250;

/** A mate is matched only by one as fast. */
export function isAsGood(score: Score, best: Score, margin = EQUAL_CP): boolean {
  if ('mate' in best) return best.mate < 0 || ('mate' in score && score.mate > 0 && score.mate <= best.mate);
  return 'mate' in score ? score.mate > 0 : score.cp >= best.cp - margin;
}

/** What the move allows. Where the coach's words would give the answer away, only the reply is named. */
function refutation({ position, move, reasons }: Explanation, answer: string): Remark | undefined {
  const bare = answer.replace(/[+#]$/, '');
  const allowed = reasons.filter(({ about }) => about === 'reply');
  const safe = allowed.find(({ text }) => !text.split(/[^\w=-]+/).includes(bare));
  const reply = allowed[0]?.line[1];
  if (safe || reply === undefined) return safe;
  const [tried, answered] = makeSanLine(position, [move, reply]);
  return { text: `${tried} runs into ${answered}.`, squares: [] };
}

export function coachRuling(attempt: Attempt, explanation: Explanation): Ruling {
  const { exercise, game, played } = attempt;
  const { move, verdict, score, best } = explanation;
  const san = makeSan(game.position, move);
  const isOnTheme = exercise.theme?.test(san);
  if (isOnTheme && (!isError(verdict) || verdict === 'inaccuracy')) return solved(attempt, move);
  if (!exercise.theme && isAsGood(score, best.score) && clampedCp(score) > LOST_CP) {
    const rest = parseSanLine(game.position, exercise.line.split(' ').slice(played).join(' '));
    return solved(attempt, move, `${san} is as good as the lesson's own ${lineInWords(game.position, rest)}.`);
  }
  const reason = isError(verdict) && refutation(explanation, makeSan(game.position, expectedMove(attempt)));
  if (reason) return wrong(`${reason.text} Try again.`, reason.squares);
  if (isOnTheme) return wrong(`${san} has the right idea, but there is a better way to carry it out.`);
  const hint = played === 0 ? exercise.hint : 'Finish what you began.';
  if (exercise.theme && !isError(verdict))
    return wrong(`${san} is playable, but the lesson is after another move. ${hint}`);
  return wrong(`There is a stronger move than ${san}. ${hint}`);
}
