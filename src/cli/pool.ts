import { availableParallelism } from 'node:os';
import { AnalyserPool } from '../coach/review/analyser-pool.ts';
import type { Analyser } from '../engine/analyser.ts';
import { OutsideEngine } from '../engine/uci/outside-engine.ts';
import { WorkerEngine } from '../engine/worker/engine.ts';

/** Beyond this a game's review gains less from a thread than it takes to warm one up. */
const MOST_THREADS = 16;

/** An engine for each core: our own, or the outside one with this command. */
export function openPool(command?: string): AnalyserPool {
  return new AnalyserPool(Math.min(MOST_THREADS, availableParallelism()), () =>
    command ? new OutsideEngine(command) : new WorkerEngine(),
  );
}

/** For an analyser whose threads are shared with others, and outlast the pool. */
export function poolOver({ analyse }: Analyser): AnalyserPool {
  return new AnalyserPool(Math.min(MOST_THREADS, availableParallelism()), () => ({ analyse, close() {} }));
}
