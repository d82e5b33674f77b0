import { availableParallelism } from 'node:os';
import { AnalyserPool } from '../coach/review/analyser-pool.ts';
import { WorkerEngine } from '../engine/worker/engine.ts';

/** Beyond this a game's review gains less from a thread than it takes to warm one up. */
const MOST_THREADS = 16;

/** An engine for each core. */
export function openPool(): AnalyserPool {
  return new AnalyserPool(Math.min(MOST_THREADS, availableParallelism()), () => new WorkerEngine());
}
