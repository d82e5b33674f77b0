import { afterAll } from 'vitest';
import { Coach } from '../../src/coach/coach.ts';
import { WorkerEngine } from '../../src/engine/worker/engine.ts';

/** A coach on the real engine, with a small effort. */
export function coachAt(nodes: number) {
  const engine = new WorkerEngine();
  afterAll(() => engine.close());
  return new Coach(engine, nodes);
}
