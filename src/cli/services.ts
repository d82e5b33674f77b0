import { setTimeout as sleep } from 'node:timers/promises';
import type { Analyser } from '../engine/analyser.ts';
import { InputError } from '../engine/errors.ts';
import { seededRandom } from '../engine/random.ts';
import type { Services } from '../session/services.ts';
import { memoryStore, openStore } from '../store/open.ts';

export interface ServiceOptions {
  readonly seed?: number;
  readonly guest?: boolean;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** The real world. Threads are started, and heavy modules loaded, when they are first asked for. */
export function createServices({ seed, guest = false }: ServiceOptions): {
  services: Services;
  close(): Promise<void>;
} {
  const random = seed === undefined ? Math.random : seededRandom(seed);
  const analyser: Analyser = { analyse: () => Promise.reject(new InputError('The engine is not built yet.')) };
  const services: Services = {
    analyser,
    coach: once(async () => new (await import('../coach/coach.ts')).Coach(analyser)),
    openPool: async () => (await import('./pool.ts')).openPool(),
    openFile: guest ? undefined : async (path) => (await import('./input.ts')).openInput(path),
    store: guest ? memoryStore() : openStore(),
    isGuest: guest,
    now: () => performance.now(),
    date: () => new Date(),
    seed: () => Math.floor(random() * 2 ** 31),
    wait: (milliseconds, signal) => sleep(milliseconds, undefined, { signal }),
  };
  return { services, close: async () => {} };
}
