import type * as Book from '../book/book.ts';
import type { Coach } from '../coach/coach.ts';
import type { AnalyserPool } from '../coach/review/analyser-pool.ts';
import type { Analyser } from '../engine/analyser.ts';
import type { Choice, ChoiceRequest } from '../engine/levels/choice.ts';
import type { OutsideEngine } from '../engine/uci/outside-engine.ts';
import type { Reference } from '../records/explorer.ts';
import type { InputFile } from '../records/input-file.ts';
import type { Store } from '../records/store.ts';
import type { Place, Route } from './routes.ts';

/** The world outside an activity, as its tasks see it. */
export interface Services {
  /** The activities that have a command of their own. */
  readonly places: readonly Place[];
  /** Why a route can't be opened just now, if it can't. */
  forbids?(route: Route): string | undefined;
  /** The coach's thread. */
  readonly analyser: Analyser;
  coach(): Promise<Coach>;
  /** A thread or an outside engine for each core, to review with. The caller closes it. */
  openPool(): Promise<AnalyserPool>;
  /** Undefined for a guest. */
  readonly openFile?: (path: string) => Promise<InputFile>;
  /** Writes a file whose path was typed. `kept` tells where an older one went. Undefined for a guest. */
  readonly writeFile?: (path: string, text: string) => Promise<{ path: string; kept?: string }>;
  /** A typed path as a full one, and as a file to explore. Undefined for a guest. */
  readonly referenceAt?: (path: string) => Promise<Reference>;
  /** What the analysis board searches with: the outside engine that the player has chosen, or else every core. */
  analysis(): Promise<{ name?: string; analyser: Analyser; coach: Coach }>;
  book(): Promise<typeof Book>;
  /** A level's move, from a thread of its own, so that the coach never holds up the game. */
  choose(request: ChoiceRequest, signal: AbortSignal): Promise<Choice>;
  /** The same one for each path. Rejects for a guest. */
  outsideEngine(path: string): Promise<Pick<OutsideEngine, 'name' | 'start' | 'move'>>;
  /** An engine's command as it was typed, in a form that works from any folder. */
  fullCommand(typed: string): Promise<string>;
  readonly store: Store;
  /** No file path, outside engine or other player's data may be reached. */
  readonly isGuest: boolean;
  /** Lines come from a program or a file, so there is nobody to answer the set-up's questions. */
  readonly isPiped: boolean;
  /** Monotonic, in milliseconds. */
  now(): number;
  date(): Date;
  /** A fresh seed for each call; with `--seed`, the same series in every run. */
  seed(): number;
  /** Rejects when aborted. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void>;
  /** A wait that is only for the eye: line mode skips it. */
  pause(milliseconds: number, signal: AbortSignal): Promise<void>;
}
