import { afterAll } from 'vitest';
import { Coach } from '../../src/coach/coach.ts';
import { WorkerEngine } from '../../src/engine/worker/engine.ts';

const NODES = 5000;

/** The built engine, which is several times as fast as its source under the test runner. */
export const analyser = new WorkerEngine();
afterAll(() => analyser.close());

/** The real coach and the real Master, with little effort. */
export const QUICK_SERVICES = {
  analyser,
  coach: async () => new Coach(analyser, NODES),
  choose: (request, signal) => analyser.choose({ ...request, limits: { nodes: NODES } }, signal),
};
