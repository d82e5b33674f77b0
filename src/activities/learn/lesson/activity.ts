/** One lesson: its text, then its exercises in turn. */

import type { Activity, Input, Step, Task } from '../../../app/activity.ts';
import { type CommandTable, offered } from '../../../app/commands.ts';
import { refusal, say, textBlock } from '../../../app/effects.ts';
import type { Menu, Message, View } from '../../../app/view.ts';
import { moveListOf } from '../../../board/board-view.ts';
import { readMove } from '../../../board/read-move.ts';
import {
  boardOf,
  HINT_COMMAND,
  hintAfter,
  markFinished,
  obey,
  type Sequel,
  sayBoard,
  sequelCommands,
  THINKING,
} from '../../../board/teaching.ts';
import { moveLabel } from '../../../chess/notation/numbered.ts';
import { makeSan } from '../../../chess/notation/san.ts';
import type { Move } from '../../../chess/rules/move.ts';
import { type Color, colorName } from '../../../chess/rules/piece.ts';
import type { Square } from '../../../chess/rules/square.ts';
import { counted } from '../../../chess/text.ts';
import type { Explanation } from '../../../coach/explanation.ts';
import type { Settings } from '../../../records/settings.ts';
import type { Lesson } from '../../../syllabus/lesson.ts';
import { type Attempt, beginAttempt, expectedMove, marksOf, type Ruling, ruleOn } from './attempt.ts';
import { coachRuling } from './judge.ts';

interface Sitting {
  readonly lesson: Lesson;
  /** Without one, the lesson ends by going back to where it was opened from. */
  readonly sequel?: Sequel;
  /** The exercises that have been solved, by index. */
  readonly solved: readonly number[];
}

interface State extends Sitting {
  readonly index: number;
  readonly you: Color;
  readonly attempt: Attempt;
  readonly hints: number;
  readonly message?: Message;
  readonly marks: readonly Square[];
  readonly isTextShown: boolean;
}

type Event =
  | { readonly type: 'judged'; readonly explanation: Explanation }
  | { readonly type: 'failed'; readonly message: string };
type Turn = Step<State, Event>;

const isSolved = ({ solved, index }: State): boolean => solved.includes(index);
const isOpen = (state: State): boolean => !isSolved(state);
const isFinished = ({ solved, lesson }: State): boolean => solved.length === lesson.exercises.length;
const placeOf = ({ index, lesson }: State): string => `${index + 1} of ${lesson.exercises.length}`;

/** The next exercise that is not solved, coming round to those that were skipped. */
function nextIndex({ lesson, index, solved }: State): number {
  const open = [...lesson.exercises.keys()].filter((each) => !solved.includes(each));
  return open.find((each) => each > index) ?? open[0];
}

function question(state: State): Message {
  return { heading: `${placeOf(state)}: you are ${colorName(state.you)}`, text: state.attempt.exercise.ask };
}

function pose({ lesson, sequel, solved }: Sitting, index: number, settings: Settings, isTextShown = false): Turn {
  const attempt = beginAttempt(lesson.exercises[index]);
  const { game } = attempt;
  const you = game.position.turn;
  const state = { lesson, sequel, solved, index, you, attempt, hints: 0, marks: marksOf(attempt), isTextShown };
  const last = game.moves.length > 0 ? `, after ${moveLabel(game, game.moves.length - 1)}` : '';
  const asked = { heading: `Exercise ${placeOf(state)}, ${colorName(you)} to move${last}`, text: attempt.exercise.ask };
  return {
    state,
    effects: [
      { type: 'cancel', id: 'coach' },
      ...(isTextShown ? [say({ heading: lesson.title, text: lesson.text })] : []),
      sayBoard(game.position, you, settings),
      say(asked),
    ],
  };
}

function tell(state: State, message: Message): Turn {
  return { state: { ...state, message, isTextShown: false }, effects: [{ type: 'cancel', id: 'coach' }, say(message)] };
}

function rule(state: State, move: Move, ruling: Ruling): Turn {
  const san = makeSan(state.attempt.game.position, move);
  if (ruling.kind === 'wrong') {
    const marks = ruling.squares ?? marksOf(state.attempt);
    return tell({ ...state, marks }, { heading: 'Not yet', text: ruling.text, tone: 'warning' });
  }
  const { attempt, text } = ruling;
  const moved = { ...state, attempt, hints: 0 };
  if (ruling.kind === 'onward') {
    const marks = attempt.walker === undefined ? [] : marksOf(attempt);
    return tell({ ...moved, marks }, { heading: `Yes, ${san}`, text, tone: 'good' });
  }
  const done = { ...moved, marks: [], solved: [...state.solved, state.index] };
  const { state: told, effects = [] } = tell(done, { heading: `Right, ${san}`, text, tone: 'good' });
  return {
    state: told,
    effects: isFinished(done) ? [markFinished(state.lesson.id), ...effects, say(closing(done))] : effects,
  };
}

function closing({ lesson }: State): Message {
  return { text: `Lesson finished: all ${counted(lesson.exercises.length, 'exercise')} solved.`, tone: 'quiet' };
}

function judgeTask({ attempt, you }: State, move: Move): Task<Event> {
  return {
    type: 'task',
    id: 'coach',
    async run(services, signal) {
      const coach = await services.coach();
      return { type: 'judged', explanation: await coach.explain(attempt.game, move, { you, signal }) };
    },
    failed: (message) => ({ type: 'failed', message }),
  };
}

function readTry(state: State, text: string): Turn {
  if (isSolved(state)) {
    return { state, effects: [refusal(`This one is solved. Type \`${menuOf(state)?.submit}\` to go on.`)] };
  }
  const { game } = state.attempt;
  const reading = readMove(game.position, text, { earlier: game.positions });
  if ('effect' in reading) return { state, effects: [reading.effect] };
  const ruling = ruleOn(state.attempt, reading.move, text);
  if (ruling) return rule(state, reading.move, ruling);
  return { state: { ...state, message: THINKING, isTextShown: false }, effects: [judgeTask(state, reading.move)] };
}

function hint(state: State): Turn {
  const { attempt, hints } = state;
  // The lesson's hint is about the first move, so later ones start from the piece.
  const given = attempt.played > 0 && attempt.walker === undefined ? Math.max(1, hints) : hints;
  const { marks, ...message } = hintAfter(given, attempt.exercise.hint, attempt.game.position, expectedMove(attempt));
  return tell({ ...state, hints: given + 1, marks: [...marksOf(attempt), ...marks] }, message);
}

function reread(state: State): Turn {
  const { title, text } = state.lesson;
  const message = isSolved(state) || state.message === THINKING ? state.message : undefined;
  return { state: { ...state, message, isTextShown: true }, effects: [say({ heading: title, text })] };
}

const advance = (state: State, _: string, __: number, settings: Settings): Turn =>
  pose(state, nextIndex(state), settings);

const COMMANDS: CommandTable<State, Turn> = [
  { ...HINT_COMMAND, when: isOpen, run: hint },
  { name: 'text', aliases: ['lesson'], summary: "Read the lesson's text again", label: 'text', run: reread },
  {
    name: 'skip',
    aliases: ['next'],
    summary: 'Leave this exercise until the others are done',
    label: 'skip',
    when: isOpen,
    run: (state, ...rest) =>
      nextIndex(state) === state.index
        ? { state, effects: [refusal('This is the last one left. `hint` leads to its answer.')] }
        : advance(state, ...rest),
  },
  { name: 'next', summary: 'The next exercise', when: (state) => isSolved(state) && !isFinished(state), run: advance },
  ...sequelCommands<State>(isFinished),
];

function menuOf(state: State): Menu | undefined {
  if (isOpen(state)) return undefined;
  if (!isFinished(state)) return { rows: [{ label: 'Next exercise', command: 'next' }], submit: 'next' };
  const onward = state.sequel ? [{ label: `Next: ${state.sequel.title}`, command: 'next' }] : [];
  const rows = [...onward, { label: 'Done', command: 'done' }];
  return { rows, submit: rows[0].command };
}

function view(state: State): View {
  const { lesson, attempt, you, message, marks, isTextShown } = state;
  const messages = [
    isTextShown && { text: lesson.text },
    isOpen(state) && question(state),
    message,
    isFinished(state) && closing(state),
  ];
  const hasMoves = attempt.exercise.after !== undefined || attempt.exercise.line.includes(' ');
  return {
    title: `Lesson: ${lesson.title}`,
    board: { ...boardOf(attempt.game, you, 'Coach'), marks, isMovable: isOpen(state) },
    moves: hasMoves && !isTextShown && attempt.walker === undefined ? moveListOf(attempt.game) : undefined,
    panel: {
      title: lesson.title,
      blocks: messages.flatMap((each) => (each ? textBlock(each) : [])),
    },
    menu: menuOf(state),
    commands: offered(COMMANDS, state),
  };
}

function update(state: State, event: Event | Input, now: number, settings: Settings): Turn {
  switch (event.type) {
    case 'line':
      return obey(COMMANDS, state, event.text, now, settings) ?? readTry(state, event.text);
    case 'judged':
      return rule(state, event.explanation.move, coachRuling(state.attempt, event.explanation));
    case 'failed':
      return tell(state, { text: `The coach could not answer: ${event.message}`, tone: 'bad' });
    default:
      return { state };
  }
}

export function lessonActivity(lesson: Lesson, sequel?: Sequel): Activity<State, Event> {
  return { start: (_, settings) => pose({ lesson, sequel, solved: [] }, 0, settings, true), update, view };
}
