import type { Services } from '../../src/app/services.ts';
import { BLAND_COACH } from '../support/session.ts';

/** Every way to ask for help, by command, key or paste. */
export const PLEAS = [
  ...['hint', 'H', 'why', 'threat', 'plan', 'eval', 'what if Nf3', 'lines', 'explore', 'review', 'undo'],
  ...['analyse', 'A', 'home', 'games', 'puzzles', 'openings', 'learn', 'drill', 'progress', 'new master'],
];

/** Services that note each time the engine, the coach, the book or the explorer is so much as asked for. */
export function watchedServices(store: Services['store']) {
  const asked: string[] = [];
  const noting = (name: string, result?: unknown) => async () => {
    asked.push(name);
    return result ?? new Promise(() => {});
  };
  const services = {
    analyser: { analyse: noting('analyser') },
    coach: noting('coach', BLAND_COACH),
    analysis: noting('analysis'),
    choose: noting('choose'),
    outsideEngine: noting('outside engine'),
    book: noting('book', { openingOf: () => undefined }),
    async openPool() {
      asked.push('pool');
      throw new Error('no pool in this test');
    },
    store: { ...store, explorer: noting('explorer') },
  } as Partial<Services>;
  return { asked, services };
}
