import type { Coach } from '../coach/coach.ts';
import type { Analyser } from '../engine/analyser.ts';
import type { Store } from './library/store.ts';

/** The world outside an activity, as its tasks see it. */
export interface Services {
  /** The coach's thread. */
  readonly analyser: Analyser;
  coach(): Promise<Coach>;
  readonly store: Store;
  /** No file path, outside engine or other player's data may be reached. */
  readonly isGuest: boolean;
  /** Monotonic, in milliseconds. */
  now(): number;
  date(): Date;
  /** A fresh seed for each call; with `--seed`, the same series in every run. */
  seed(): number;
  /** Rejects when aborted. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void>;
}
