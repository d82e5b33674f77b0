/** The one loop that lessons, drills, retries, puzzles, endgames and opening lines run on. */

import type { Activity, Loader } from '../../app/activity.ts';
import { offered, runOrRefuse } from '../../app/commands.ts';
import { refusal, say } from '../../app/effects.ts';
import { readMove } from '../read-move.ts';
import { againstTheClock, type TimeLimit } from './clock.ts';
import { type Commands, commandsFor } from './commands.ts';
import type { Exercise, Page, Series } from './exercise.ts';
import { inBackground, setUp, tryMove, tryWords } from './loop.ts';
import { type Answered, attemptOf, type Training, type Turn } from './state.ts';
import { exerciseView } from './view.ts';

/** What one kind of exercise understands beyond the rest. */
export interface Extras {
  /** These come before the common commands. */
  readonly commands?: Commands;
  /** The common commands that do not work here, each with the end of the sentence that refuses it. */
  readonly barred?: Readonly<Record<string, string>>;
  readonly time?: TimeLimit;
  /** Reads a line that is no command. Undefined if it is to be read as a move. */
  read?(state: Training, text: string): Turn | undefined;
}

function readTry(state: Training, text: string): Turn {
  if (state.page) return { state, effects: [refusal(state.page.refusal ?? 'Type `back` to return.')] };
  const { game, end, judgeWords } = attemptOf(state).exercise;
  if (end) return { state, effects: [refusal('This one is over. Type `next` to go on, or `retry`.')] };
  if (judgeWords) return tryWords(state, judgeWords, text);
  const reading = readMove(game.position, text, { earlier: game.positions });
  return 'move' in reading ? tryMove(state, reading.move, text) : { state, effects: [reading.effect] };
}

function activityOf(series: Series, first: Exercise | Page, extras: Extras): Activity<Training, Answered> {
  const tableOf = (state: Training): Commands => [
    ...(extras.commands ?? []),
    ...commandsFor(state).map((command) => {
      const unless = extras.barred?.[command.name];
      return unless ? { ...command, when: () => false, unless } : command;
    }),
  ];

  /** Reads the queued lines, up to one that has to be waited for. */
  function readQueued({ state, effects = [] }: Turn, now: number): Turn {
    const [text, ...queued] = state.queued;
    if (text === undefined || state.waiting) return { state, effects };
    const uncovers = state.page?.isPassing && text.toLowerCase() !== 'back';
    const at = { ...state, queued, page: uncovers ? undefined : state.page };
    const turn = runOrRefuse(tableOf(at), at, text, now, at.settings) ?? extras.read?.(at, text) ?? readTry(at, text);
    return readQueued({ state: turn.state, effects: [...effects, ...(turn.effects ?? [])] }, now);
  }

  return {
    start(_, settings) {
      const { state, effects = [] } = setUp(
        { series, settings, past: [], queued: [], isTextShown: series.text !== undefined },
        first,
      );
      const prepare = inBackground(state, 'series', ({ signal }) => series.prepare?.(signal));
      return { state, effects: [prepare, ...(series.text ? [say(series.text)] : []), ...effects] };
    },
    update(state, event, now, settings) {
      if (event.type === 'line')
        return readQueued({ state: { ...state, settings, queued: [...state.queued, event.text] } }, now);
      if (event.type !== 'answered') return { state };
      return readQueued({ ...event.turn, state: { ...event.turn.state, queued: state.queued } }, now);
    },
    view: (state) => ({ ...exerciseView(state), commands: offered(tableOf(state), state) }),
  };
}

/** The series must have a first exercise or page. */
export const openSeries =
  (series: Series, extras: Extras = {}): Loader =>
  async (services) => {
    const activity = activityOf(series, (await series.next([], services)) as Exercise | Page, extras);
    return extras.time ? againstTheClock(activity, extras.time) : activity;
  };
