/** Plays the other side of opening lines, and puts each on the spaced schedule. */

import type { Activity, Effect, Input, Step, Task } from '../../app/activity.ts';
import { type CommandTable, offered } from '../../app/commands.ts';
import { refusal, say, textBlock } from '../../app/effects.ts';
import type { Menu, Message, View } from '../../app/view.ts';
import { moveListOf } from '../../board/board-view.ts';
import { readMove } from '../../board/read-move.ts';
import { boardOf, HINT_COMMAND, HINT_RUNGS, hintAfter, obey, sayBoard, THINKING } from '../../board/teaching.ts';
import { isBookMove, openingOf } from '../../book/book.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { fromSquare, landingSquare, type Move } from '../../chess/rules/move.ts';
import { colorName } from '../../chess/rules/piece.ts';
import type { Asking, Coach } from '../../coach/coach.ts';
import type { Explanation, Remark } from '../../coach/explanation.ts';
import { isError } from '../../coach/judge.ts';
import { afterAnswer, dueInWords } from '../../records/schedule.ts';
import type { Settings } from '../../records/settings.ts';
import { cardIdOf } from './lines.ts';
import {
  advanced,
  begun,
  gameOf,
  isLineDone,
  isMoveShown,
  isSibling,
  lineOf,
  type Recital,
  type Sitting,
  switchedTo,
  wantedMove,
  wantedSan,
} from './recital.ts';

type Event =
  | { readonly type: 'judged'; readonly explanation: Explanation }
  | { readonly type: 'told'; readonly remark: Remark }
  | { readonly type: 'scheduled'; readonly index: number; readonly when: string }
  | { readonly type: 'failed'; readonly message: string };
type Turn = Step<Recital, Event>;

const CANCEL = { type: 'cancel', id: 'coach' } as const;

const isAsking = (state: Recital): boolean => !isLineDone(state);
const isLast = ({ index, entries }: Recital): boolean => index === entries.length - 1;
const placeOf = ({ index, entries }: Recital): string => `${index + 1} of ${entries.length}`;
const pathOf = (move: Move): number[] => [fromSquare(move), landingSquare(move)];

function prompt(state: Recital): Message {
  if (isAsking(state)) return { text: isMoveShown(state) ? `Play ${wantedSan(state)}.` : 'Your move.', tone: 'hint' };
  const heading = {
    known: 'Line complete, from memory',
    helped: 'Line complete',
    missed: 'Line complete, with a miss',
  };
  const text = [state.comesBack && `It comes back ${state.comesBack}.`, isLast(state) && state.closing];
  return { heading: heading[state.recall], text: text.filter(Boolean).join(' '), tone: 'good' };
}

/** A line is saved as soon as it is missed, so that leaving does not wipe the miss out. */
function gradeTask(state: Recital): Task<Event> {
  const [line, id] = [lineOf(state), cardIdOf(lineOf(state))];
  return {
    type: 'task',
    id: `grade ${id}`,
    async run({ store: { openingCards }, date }) {
      openingCards.add({ id, due: date().getTime(), content: line });
      openingCards.reschedule(id, (schedule) => afterAnswer(schedule, state.recall, date()));
      const due = openingCards.get(id)?.due;
      return { type: 'scheduled', index: state.index, when: due === undefined ? '' : dueInWords(due, date()) };
    },
  };
}

function arrived(state: Recital, before: readonly Effect<Event>[] = []): Turn {
  const effects = [CANCEL, ...before];
  if (isLineDone(state)) return { state, effects: [...effects, say(...state.messages), gradeTask(state)] };
  return { state, effects: [...effects, say(...state.messages, prompt(state))] };
}

function begin(sitting: Sitting, index: number, settings: Settings): Turn {
  const state = begun(sitting, index);
  const { source, side, game } = lineOf(state);
  const heading = say({ heading: `Line ${placeOf(state)}`, text: `${source}. You are ${colorName(side)}.` });
  const isSetUp = game.start.key !== startPosition().key;
  return arrived(state, isSetUp ? [heading, sayBoard(game.start, side, settings)] : [heading]);
}

function tell(state: Recital, message: Message, effects: readonly Effect<Event>[] = []): Turn {
  return { state: { ...state, messages: [message] }, effects: [CANCEL, ...effects, say(message)] };
}

function askCoach(state: Recital, ask: (coach: Coach, asking: Asking) => Promise<Event>): Turn {
  const task: Task<Event> = {
    type: 'task',
    id: CANCEL.id,
    run: async (services, signal) => ask(await services.coach(), { you: lineOf(state).side, signal }),
    failed: (message) => ({ type: 'failed', message }),
  };
  return { state: { ...state, messages: [THINKING] }, effects: [task] };
}

function corrected(state: Recital, heading: string, why: string, isMiss: boolean): Turn {
  const next: Recital = { ...state, recall: isMiss ? 'missed' : state.recall, marks: pathOf(wantedMove(state)) };
  const message = { heading, text: `${why} This line goes on with ${wantedSan(state)}.`, tone: 'warning' } as const;
  return tell(next, message, isMiss ? [gradeTask(next)] : []);
}

function judged(state: Recital, { position, move, verdict, text }: Explanation): Turn {
  const san = makeSan(position, move);
  const sound = isBookMove(position, move) ? 'is known theory' : 'is playable';
  return corrected(
    state,
    `Not ${san}`,
    isError(verdict) ? text : `${san} ${sound}, but it leaves what you are learning.`,
    true,
  );
}

function readTry(state: Recital, text: string): Turn {
  if (isLineDone(state)) {
    return { state, effects: [refusal(`This line is complete. Type \`${menuOf(state)?.submit}\` to go on.`)] };
  }
  const game = gameOf(state);
  const reading = readMove(game.position, text, { earlier: game.positions });
  if ('effect' in reading) return { state, effects: [reading.effect] };
  const { move } = reading;
  const onLine = move === wantedMove(state) ? state : switchedTo(state, move);
  if (onLine) return arrived(advanced({ ...onLine, ply: state.ply + 1 }));
  if (isSibling(state, move)) {
    return corrected(state, 'Another line', `${makeSan(game.position, move)} is right too, in another line.`, false);
  }
  return askCoach(state, async (coach, asking) => ({
    type: 'judged',
    explanation: await coach.explain(game, move, asking),
  }));
}

/** A line has no idea to give away, so the ladder starts from the piece. */
function hint(state: Recital): Turn {
  const hints = Math.min(state.hints + 1, HINT_RUNGS - 1);
  const { marks, text, tone } = hintAfter(hints, '', gameOf(state).position, wantedMove(state));
  const isMiss = hints === HINT_RUNGS - 1 && !isMoveShown(state);
  const next: Recital = { ...state, hints, marks, recall: isMiss || state.recall === 'missed' ? 'missed' : 'helped' };
  return tell(next, { heading: 'Hint', text, tone }, isMiss ? [gradeTask(next)] : []);
}

function why(state: Recital, argument: string): Turn {
  const { game, side } = lineOf(state);
  const isReplyLast = game.positions[state.ply].turn === side;
  const ply = state.ply - (isReplyLast && !argument && state.ply > 1 ? 2 : 1);
  return askCoach(state, async (coach, asking) => ({
    type: 'told',
    remark: await coach.why(game.upTo(ply), game.moves[ply], asking),
  }));
}

function again(state: Recital, settings: Settings): Turn {
  const entries = state.entries.with(state.index, { line: lineOf(state), isShown: false });
  return begin({ ...state, entries }, state.index, settings);
}

const COMMANDS: CommandTable<Recital, Turn> = [
  { ...HINT_COMMAND, summary: 'The piece, then the move', when: isAsking, run: hint },
  {
    name: 'why',
    argument: '[that]',
    summary: 'The point of your last move, or of the reply',
    label: 'why',
    when: ({ ply }) => ply > 0,
    run: why,
  },
  {
    name: 'again',
    aliases: ['retry'],
    summary: 'This line again, from memory',
    when: isLineDone,
    run: (state, _, __, settings) => again(state, settings),
  },
  {
    name: 'next',
    aliases: ['skip'],
    summary: 'The next line',
    label: 'next',
    when: (state) => !isLast(state),
    unless: 'has no line left to go to: `done` leaves',
    run: (state, _, __, settings) => begin(state, state.index + 1, settings),
  },
  { name: 'done', summary: 'Leave', run: (state) => ({ state, effects: [{ type: 'close' }] }) },
];

function menuOf(state: Recital): Menu | undefined {
  if (isAsking(state)) return undefined;
  const onward = isLast(state) ? { label: 'Done', command: 'done' } : { label: 'Next line', command: 'next' };
  const repeat = { label: 'Again, from memory', command: 'again' };
  const rows = state.recall === 'known' ? [onward, repeat] : [repeat, onward];
  return { rows, submit: rows[0].command };
}

function view(state: Recital): View {
  const game = gameOf(state);
  const { source, side } = lineOf(state);
  const marks = isAsking(state) && isMoveShown(state) ? pathOf(wantedMove(state)) : state.marks;
  const aim = state.ply < 2 ? [{ heading: source, text: `You are ${colorName(side)}.` }] : [];
  return {
    title: `Openings: ${state.title}`,
    board: { ...boardOf(game, side, 'Trainer'), marks, isMovable: isAsking(state) },
    moves: { ...moveListOf(game), tag: openingOf(game)?.name },
    panel: {
      title: 'Trainer',
      tag: `Line ${placeOf(state)}`,
      blocks: [prompt(state), ...aim, ...state.messages].map(textBlock),
    },
    menu: menuOf(state),
    commands: offered(COMMANDS, state),
  };
}

function update(state: Recital, event: Event | Input, now: number, settings: Settings): Turn {
  switch (event.type) {
    case 'line':
      return obey(COMMANDS, state, event.text, now, settings) ?? readTry(state, event.text);
    case 'judged':
      return judged(state, event.explanation);
    case 'told':
      return tell({ ...state, marks: event.remark.squares }, { heading: 'Why', text: event.remark.text });
    case 'scheduled': {
      if (event.index !== state.index || isAsking(state)) return { state };
      const next = { ...state, comesBack: event.when };
      return { state: next, effects: [say(prompt(next))] };
    }
    case 'failed':
      return tell(state, { text: `The coach could not answer: ${event.message}`, tone: 'bad' });
    default:
      return { state };
  }
}

/** The sitting must have a line. */
export function trainerActivity(sitting: Sitting): Activity<Recital, Event> {
  return { start: (_, settings) => begin(sitting, 0, settings), update, view };
}
