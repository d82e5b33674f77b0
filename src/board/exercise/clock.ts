/** A series against the clock. It starts with the player's first move, and stands while another activity is on top. */

import type { Activity, Step, Task } from '../../app/activity.ts';
import type { BoardView } from '../../app/view.ts';
import { type Clock, newClock, started, stopped, timeLeft, timeToFlag } from '../../chess/clock.ts';
import { type Color, WHITE } from '../../chess/rules/piece.ts';
import type { Series } from './exercise.ts';
import { nextInSeries } from './loop.ts';
import type { Answered, Training } from './state.ts';

export interface TimeLimit {
  readonly milliseconds: number;
  /** Takes the place of the series's `next` when the time is up. */
  readonly end: Series['next'];
}

interface Timed {
  readonly training: Training;
  /** Only White's side of it is used, whichever colour the player has. */
  readonly clock: Clock;
  readonly hasBegun: boolean;
}

type Event = Answered | { readonly type: 'flag' };
type TimedStep = Step<Timed, Event>;

function running({ state, effects = [] }: TimedStep, now: number): TimedStep {
  const clock = started(state.clock, WHITE, now);
  const flag: Task<Event> = {
    type: 'task',
    id: 'flag',
    isBackground: true,
    run: (services, signal) => services.wait(Math.ceil(timeToFlag(clock, now)), signal).then(() => ({ type: 'flag' })),
  };
  return { state: { ...state, clock, hasBegun: true }, effects: [...effects, flag] };
}

function withTime(board: BoardView, you: Color, clock: Clock, now: number): BoardView {
  const time = { milliseconds: timeLeft(clock, WHITE, now), isRunning: clock.running !== undefined };
  const players = board.players?.map((line, color) => (color === you ? { ...line, clock: time } : line));
  return { ...board, players: players && [players[0], players[1]] };
}

export function againstTheClock(activity: Activity<Training, Answered>, limit: TimeLimit): Activity<Timed, Event> {
  function timeUp(state: Timed, now: number): TimedStep {
    const { training } = state;
    const clock = stopped(state.clock, now);
    if (!training.attempt) return { state: { ...state, clock } };
    // This also cancels the judging of a move that came too late.
    const turn = nextInSeries({ ...training, queued: [], series: { ...training.series, next: limit.end } });
    return { state: { ...state, clock, training: turn.state }, effects: [{ type: 'bell' }, ...(turn.effects ?? [])] };
  }

  return {
    start(now, settings) {
      const { state: training, effects } = activity.start(now, settings);
      const clock = newClock({ initial: limit.milliseconds, increment: 0, delay: 0 });
      return { state: { training, clock, hasBegun: false }, effects };
    },
    update(state, event, now, settings) {
      if (event.type === 'flag') return timeUp(state, now);
      if (event.type === 'pause')
        return { state: { ...state, clock: stopped(state.clock, now) }, effects: [{ type: 'cancel', id: 'flag' }] };
      if (event.type === 'resume') return state.hasBegun ? running({ state }, now) : { state };
      const { state: training, effects } = activity.update(state.training, event, now, settings);
      const step = { state: { ...state, training }, effects };
      const begins = !state.hasBegun && (training.waiting?.move !== undefined || training.past.length > 0);
      return begins ? running(step, now) : step;
    },
    view({ training, clock }, now, settings) {
      const view = activity.view(training, now, settings);
      const you = training.attempt?.exercise.you;
      return view.board && you !== undefined ? { ...view, board: withTime(view.board, you, clock, now) } : view;
    },
  };
}
