/**
 * Whatever the player is doing (a game, the set-up, a review) is an activity: a pure state machine with a
 * view. The runtime carries out its effects; the screen and the line mode show its view and send it input.
 */
import type { Services } from './services.ts';
import type { Block, View } from './view.ts';

export type Input =
  /** A line as typed. Keys, menus and moves made with the cursor arrive as their text: `hint`, `e7e8q`. */
  | { readonly type: 'line'; readonly text: string }
  /** The player can't see the activity: the program is suspended or ending, or another one is on top. */
  | { readonly type: 'pause' }
  | { readonly type: 'resume' };

/** Work that touches the world. Starting a task cancels the running one with the same id. */
export interface Task<Event> {
  readonly type: 'task';
  readonly id: string;
  /** Line mode reads its next line only when all tasks are done, those in the background aside. */
  readonly isBackground?: boolean;
  /** What it returns, and what it reports on the way, go to `update`, unless the task was cancelled. */
  run(services: Services, signal: AbortSignal, report: (event: Event) => void): Promise<Event | undefined>;
}

export type Effect<Event> =
  | Task<Event>
  | { readonly type: 'cancel'; readonly id: string }
  /** Printed by line mode. The screen shows the view instead, so the view must hold the same. */
  | { readonly type: 'say'; readonly blocks: readonly Block[] }
  | { readonly type: 'bell' }
  /** `open` keeps this activity underneath until the new one closes. */
  | { readonly type: 'open' | 'replace'; readonly activity: AnyActivity }
  | { readonly type: 'close' | 'quit' };

export interface Step<State, Event> {
  readonly state: State;
  readonly effects?: readonly Effect<Event>[];
}

/** `now` is a monotonic time in milliseconds. */
export interface Activity<State, Event> {
  start(now: number): Step<State, Event>;
  update(state: State, event: Event | Input, now: number): Step<State, Event>;
  view(state: State, now: number): View;
}

export type AnyActivity = Activity<unknown, unknown>;
