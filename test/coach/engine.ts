import { afterAll } from 'vitest';
import { Analyses } from '../../src/coach/analyses.ts';
import { Coach } from '../../src/coach/coach.ts';
import { Inquiry } from '../../src/coach/inquiry.ts';
import { WorkerEngine } from '../../src/engine/worker/engine.ts';

function realEngine() {
  const engine = new WorkerEngine();
  afterAll(() => engine.close());
  return engine;
}

export const coachAt = (nodes: number) => new Coach(realEngine(), nodes);
export const inquiryAt = (nodes: number) => new Inquiry(new Analyses(realEngine()), nodes);
