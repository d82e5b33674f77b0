/** One of the player's mistakes, set up again. Until it is solved, nothing here may name the better move. */

import { refutationOf, savedFooter, wrongTry } from '../../board/exercise/advice.ts';
import { type Exercise, nextChoice, type Ruling } from '../../board/exercise/exercise.ts';
import { worthShowing } from '../../board/navigator.ts';
import { isSolution } from '../../board/verdicts.ts';
import { lineInWords, moveLabel } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { colorName } from '../../chess/rules/piece.ts';
import { winPercent } from '../../chess/score.ts';
import { printable } from '../../chess/text.ts';
import type { Explanation } from '../../coach/explanation.ts';
import { cardIdOf, type Mistake } from '../../records/learning.ts';
import { afterAnswer, dueInWords } from '../../records/schedule.ts';

const PLIES_QUOTED = 4;

export interface Mistakes {
  readonly title: string;
  readonly mistakes: readonly Mistake[];
  /** Whether the question names the move that was played, which a drill leaves the player to avoid. */
  readonly isRetry: boolean;
  /** What the player reads at the end, after their score. Without it, the last position leads straight back. */
  readonly closing?: string;
}

function questionOf({ game, played }: Mistake, isRetry: boolean): string {
  const side = colorName(game.position.turn);
  const last = game.moves.length > 0 ? `After ${moveLabel(game, game.moves.length - 1)}, ` : '';
  if (!isRetry) return `${last}${side} is to move. Find a good move.`;
  return `${last}${side} played ${makeSan(game.position, played)}. Find a better move.`;
}

export function refuted(explanation: Explanation, { played }: Mistake): Ruling {
  const { position, move, best, score } = explanation;
  const { line, reasons } = refutationOf(explanation, best.moves[0]);
  const [from, to] = [best.score, score].map((each) => Math.round(winPercent(each)));
  const cost = `After ${lineInWords(position, line.slice(0, PLIES_QUOTED))}, your winning chances fall from ${from}% to ${to}%.`;
  const heading = move === played ? 'That is the move from the game' : 'Not yet';
  return wrongTry(heading, reasons[0]?.text ?? cost, 'Try again.', line);
}

function ended(exercise: Exercise, end: Exercise['end'], explanation: Explanation): Ruling {
  const { position, move, text, best, line, squares } = explanation;
  const bestSan = makeSan(position, best.moves[0]);
  const aside = move === best.moves[0] || text.includes(bestSan) ? '' : ` ${bestSan} was good too.`;
  return {
    next: { ...exercise, game: exercise.game.play(move), end, prompt: [], footer: savedFooter },
    messages: [{ heading: end === 'solved' ? 'Right' : 'The answer', text: text + aside, tone: 'good' }],
    marks: squares,
    line: worthShowing(exercise.game, line),
  };
}

export function mistakeExercise({ title, mistakes, isRetry }: Mistakes, index: number): Exercise {
  const mistake = mistakes[index];
  const { game, source } = mistake;
  const [id, tag, text] = [cardIdOf(mistake), `${index + 1} of ${mistakes.length}`, questionOf(mistake, isRetry)];
  const exercise: Exercise = {
    id,
    game,
    you: game.position.turn,
    labels: { title: `${title}: ${printable(source)}`, heading: title, tag, opponent: 'Opponent' },
    intro: [{ heading: `${title} ${tag}`, text }],
    prompt: [{ text }],
    async judge(move, { explain }) {
      const explanation = await explain(game, move);
      return isSolution(explanation) ? ended(exercise, 'solved', explanation) : refuted(explanation, mistake);
    },
    hints: async (context) => (await (await context.services.coach()).hints(game, context)).steps,
    answer: async ({ explain }) => ended(exercise, 'failed', await explain(game)),
    prepare: async ({ services, signal }) => (await services.coach()).ponder(game, signal),
    save(recall, { store, date }) {
      store.cards.reschedule(id, (schedule) => afterAnswer(schedule, recall, date()));
      const due = store.cards.get(id)?.due;
      return { text: due === undefined ? '' : `This position comes back ${dueInWords(due, date())}.` };
    },
    choices: () => [
      nextChoice(index + 1 < mistakes.length ? 'Next position' : 'Finish'),
      { label: 'Play out the line', command: 'show' },
    ],
  };
  return exercise;
}
