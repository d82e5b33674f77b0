/**
 * Whatever the player is doing (a game, the set-up, a review) is an activity: a pure state machine with a
 * view. The runtime carries out its effects; the screen and the line mode show its view and send it input.
 */

import type { Settings } from '../records/settings.ts';
import type { Route } from './routes.ts';
import type { Services } from './services.ts';
import type { Block, Choice, Message, View } from './view.ts';

export type Input =
  /** A line as typed. Keys, menus and moves made with the cursor arrive as their text: `hint`, `e7e8q`. */
  | { readonly type: 'line'; readonly text: string }
  /** The player can't see the activity: the program is suspended or ending, or another one is on top. */
  | { readonly type: 'pause' }
  | { readonly type: 'resume' };

/** Text that was pasted, with `\n` between its lines. The shell reads it, so no activity sees it. */
export interface PastedText {
  readonly type: 'paste';
  readonly text: string;
}

/** Work that touches the world. Starting a task cancels the running one with the same id. */
export interface Task<Event> {
  readonly type: 'task';
  readonly id: string;
  /** Line mode reads its next line only when all tasks are done, those in the background aside. */
  readonly isBackground?: boolean;
  /**
   * Called before the new state is shown. What it returns, and what it reports on the way, go to `update`,
   * unless the task was cancelled.
   */
  run(services: Services, signal: AbortSignal, report: (event: Event) => void): Promise<Event | undefined>;
  /** The event for an error thrown by `run`. Without it, the error is shown as a notice. */
  failed?(message: string): Event;
}

export interface Answer extends Choice {
  /** What may be typed for it, besides its label and the label's first letter. */
  readonly aliases?: readonly string[];
}

/** The answer comes back as a line: its `command`. Any other line puts the question away. */
export interface Question {
  readonly text: string;
  readonly choices: readonly Answer[];
}

/** Makes an activity when it is wanted, so that its code and data are not loaded before. */
export type Loader = (services: Services) => Promise<Opener> | Opener;
export type Opener = AnyActivity | Loader | Route;

/** `open` keeps this activity underneath until the new one closes; `replace` closes it; `restart` closes all. */
export type Opening = 'open' | 'replace' | 'restart';

export type Effect<Event> =
  | Task<Event>
  | { readonly type: 'cancel'; readonly id: string }
  /** Printed by line mode. The screen shows the view instead, so the view must hold the same. */
  | { readonly type: 'say'; readonly blocks: readonly Block[] }
  /** Shown by the prompt until the next line, and printed by line mode. */
  | { readonly type: 'notice'; readonly message: Message }
  | { readonly type: 'ask'; readonly question: Question }
  /** Read next, one by one, as if typed. */
  | { readonly type: 'lines'; readonly texts: readonly string[] }
  | { readonly type: 'bell' }
  | { readonly type: 'settings'; readonly change: Partial<Settings> }
  | { readonly type: Opening; readonly activity: Opener }
  /** Closing the last activity leads home on the screen, and ends the program in line mode. */
  | { readonly type: 'close' }
  | { readonly type: 'quit' };

export interface Step<State, Event> {
  readonly state: State;
  readonly effects?: readonly Effect<Event>[];
}

/** `now` is a monotonic time in milliseconds. */
export interface Activity<State, Event> {
  start(now: number, settings: Settings): Step<State, Event>;
  update(state: State, event: Event | Input, now: number, settings: Settings): Step<State, Event>;
  view(state: State, now: number, settings: Settings): View;
}

export type AnyActivity = Activity<unknown, unknown>;
