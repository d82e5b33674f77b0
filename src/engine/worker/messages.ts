import type { Move } from '../../chess/rules/move.ts';
import type { Setup } from '../../chess/rules/setup.ts';
import type { Progress } from '../search/searcher.ts';
import type { JobName } from './jobs.ts';

/* The integers that both threads share. */
/** The id of the latest request that is to stop. */
export const STOP_ID = 0;
/** Goes up for as long as a search is alive. */
export const PULSE = 1;
export const SHARED_BYTES = 8;

/** An argument for the thread. */
export const GIVES_WAY = '--gives-way';

export interface Request {
  readonly id: number;
  readonly job: JobName;
  readonly game?: { readonly start: Setup; readonly moves: readonly Move[] };
  readonly rest: object;
  readonly wantsProgress: boolean;
}

export type Answer = { readonly id: number } & ({ readonly progress: Progress } | { readonly result: unknown });
