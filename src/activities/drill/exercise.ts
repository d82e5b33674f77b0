/** The state of a sitting of retries or drills, and what each turn of it does. */

import type { Effect, Step, Task } from '../../app/activity.ts';
import { say } from '../../app/effects.ts';
import type { Message } from '../../app/view.ts';
import type { Branch } from '../../board/branch.ts';
import { isSolution } from '../../board/verdicts.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Square } from '../../chess/rules/square.ts';
import type { Asking, Coach } from '../../coach/coach.ts';
import type { Explanation, Hints } from '../../coach/explanation.ts';
import { cardIdOf } from '../../records/findings.ts';
import type { Mistake } from '../../records/learning.ts';
import { afterAnswer, dueInWords, type Recall } from '../../records/schedule.ts';
import { questionOf, refutationOf, solutionOf } from './feedback.ts';

export interface Sitting {
  readonly title: string;
  readonly mistakes: readonly Mistake[];
  /** Whether the question names the move that was played. A drill leaves it to be avoided. */
  readonly isRetry: boolean;
  /** What the player reads at the end, after their score. */
  readonly closing: string;
}

export interface Exercise extends Sitting {
  /** Equal to the number of mistakes once the sitting is over. */
  readonly index: number;
  /** By index, as first earned. A skipped position has none. */
  readonly recalls: readonly (Recall | undefined)[];
  readonly hints: number;
  readonly isThinking: boolean;
  /** The move that ended the question: the player's right one, or the coach's. */
  readonly answer?: Move;
  readonly messages: readonly Message[];
  readonly marks: readonly Square[];
  /** What `show` would play out. */
  readonly line?: readonly Move[];
  readonly branch?: Branch;
  /** When the position is next due, in words. */
  readonly comesBack?: string;
}

export type ExerciseEvent =
  | { readonly type: 'judged' | 'revealed'; readonly explanation: Explanation }
  | { readonly type: 'hinted'; readonly hints: Hints }
  | { readonly type: 'scheduled'; readonly index: number; readonly when: string }
  | { readonly type: 'failed'; readonly message: string };

export type Turn = Step<Exercise, ExerciseEvent>;

export const mistakeOf = ({ mistakes, index }: Exercise): Mistake => mistakes[index];
export const isOver = ({ mistakes, index }: Exercise): boolean => index >= mistakes.length;
export const isAsking = (state: Exercise): boolean => !isOver(state) && state.answer === undefined;

type Question = (coach: Coach, asking: Asking) => Promise<ExerciseEvent | undefined>;

function coachTask({ game }: Mistake, question: Question): Task<ExerciseEvent> {
  return {
    type: 'task',
    id: 'coach',
    run: async (services, signal) => question(await services.coach(), { you: game.position.turn, signal }),
    failed: (message) => ({ type: 'failed', message }),
  };
}

function askCoach(state: Exercise, question: Question): Turn {
  return { state: { ...state, isThinking: true, branch: undefined }, effects: [coachTask(mistakeOf(state), question)] };
}

export function pose(sitting: Sitting, index: number, recalls: Exercise['recalls']): Turn {
  const { title, mistakes, isRetry, closing } = sitting;
  const state = {
    title,
    mistakes,
    isRetry,
    closing,
    index,
    recalls,
    hints: 0,
    isThinking: false,
    messages: [],
    marks: [],
  };
  if (isOver(state)) return { state, effects: [{ type: 'cancel', id: 'coach' }] };
  const mistake = mistakes[index];
  const ponder = coachTask(mistake, (coach, { signal }) => coach.ponder(mistake.game, signal).then(() => undefined));
  const question = { heading: `${title} ${index + 1} of ${mistakes.length}`, text: questionOf(mistake, isRetry) };
  return {
    state,
    effects: [{ type: 'cancel', id: 'coach' }, { ...ponder, id: 'ponder', isBackground: true }, say(question)],
  };
}

export const tryMove = (state: Exercise, move: Move): Turn =>
  askCoach(state, async (coach, asking) => ({
    type: 'judged',
    explanation: await coach.explain(mistakeOf(state).game, move, asking),
  }));

export const askHint = (state: Exercise): Turn =>
  askCoach(state, async (coach, asking) => ({
    type: 'hinted',
    hints: await coach.hints(mistakeOf(state).game, asking),
  }));

export const reveal = (state: Exercise): Turn =>
  askCoach(state, async (coach, asking) => ({
    type: 'revealed',
    explanation: await coach.explain(mistakeOf(state).game, undefined, asking),
  }));

function gradeTask(state: Exercise, recall: Recall): Effect<ExerciseEvent> {
  const id = cardIdOf(mistakeOf(state));
  return {
    type: 'task',
    id: `grade ${id}`,
    async run({ store, date }): Promise<ExerciseEvent | undefined> {
      store.cards.reschedule(id, (schedule) => afterAnswer(schedule, recall, date()));
      const due = store.cards.get(id)?.due;
      return due === undefined ? undefined : { type: 'scheduled', index: state.index, when: dueInWords(due, date()) };
    },
  };
}

/** Only the first outcome of a position counts, and it is saved before it is shown. */
function tell(state: Exercise, message: Message, recall?: Recall): Turn {
  const told = { ...state, isThinking: false, messages: [message] };
  if (!recall || state.recalls[state.index]) return { state: told, effects: [say(message)] };
  const recalls = Object.assign([...state.recalls], { [state.index]: recall });
  return { state: { ...told, recalls }, effects: [gradeTask(state, recall), say(message)] };
}

function judged(state: Exercise, explanation: Explanation): Turn {
  const { move, squares } = explanation;
  if (!isSolution(explanation)) {
    const { line, ...message } = refutationOf(explanation, mistakeOf(state));
    return tell({ ...state, line, marks: [] }, message, 'missed');
  }
  const solved = { ...state, answer: move, line: explanation.line, marks: squares };
  return tell(solved, solutionOf(explanation, 'Right'), state.hints === 0 ? 'known' : 'helped');
}

function hinted(state: Exercise, { steps }: Hints): Turn {
  const hints = Math.min(steps.length, state.hints + 1);
  const { text, squares } = steps[hints - 1];
  const message = { heading: `Hint ${hints} of ${steps.length}`, text, tone: 'hint' } as const;
  return tell(
    { ...state, hints, marks: squares, line: undefined },
    message,
    hints === steps.length ? 'missed' : undefined,
  );
}

export function hear(state: Exercise, event: ExerciseEvent): Turn {
  switch (event.type) {
    case 'judged':
      return judged(state, event.explanation);
    case 'hinted':
      return hinted(state, event.hints);
    case 'revealed': {
      const { move, line, squares } = event.explanation;
      return tell(
        { ...state, answer: move, line, marks: squares },
        solutionOf(event.explanation, 'The answer'),
        'missed',
      );
    }
    case 'scheduled':
      return { state: event.index === state.index ? { ...state, comesBack: event.when } : state };
    case 'failed':
      return tell(state, { text: event.message, tone: 'bad' });
  }
}
