import type { WorkerOptions } from 'node:worker_threads';
import { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { Position } from '../../chess/rules/position.ts';
import type { Setup } from '../../chess/rules/setup.ts';
import type { Progress } from '../search/searcher.ts';
import type { JobName } from './jobs.ts';

/* The integers that both threads share. */
/** The id of the latest request that is to stop. */
export const STOP_ID = 0;
/** Goes up for as long as a search is alive. */
export const PULSE = 1;
/** The id of the latest request whose pondering is over. */
export const PONDER_HIT_ID = 2;
export const SHARED_BYTES = 12;

export const THREAD_OPTIONS: WorkerOptions = {
  // Flags are inherited by default, and one such as `--input-type` would stop the thread from starting.
  execArgv: [],
  // The search allocates next to nothing, so a small nursery keeps memory down at no cost.
  resourceLimits: { maxYoungGenerationSizeMb: 4 },
};

/** A game in a form that can be sent to a thread. */
export interface PackedGame {
  readonly start: Setup;
  readonly moves: readonly Move[];
}

export const packGame = ({ start, moves }: Game): PackedGame => ({ start: start.toSetup(), moves });
export const unpackGame = ({ start, moves }: PackedGame): Game => Game.from(Position.from(start), moves);

/** An argument for the thread. */
export const GIVES_WAY = '--gives-way';

export interface Request {
  readonly id: number;
  readonly job: JobName;
  readonly game?: PackedGame;
  readonly rest: object;
  readonly wantsProgress: boolean;
  readonly ponders: boolean;
}

export type Answer = { readonly id: number } & ({ readonly progress: Progress } | { readonly result: unknown });
