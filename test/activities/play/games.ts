import { type NewGame, newGame } from '../../../src/activities/play/start.ts';
import type { Services } from '../../../src/app/services.ts';
import { parseTimeControl } from '../../../src/chess/time-control.ts';
import { gameOf } from '../../support/games.ts';
import { openSession, scripted } from '../../support/session.ts';

export const HUMAN = { kind: 'human' } as const;
export const CLUB = { kind: 'computer', level: 'club' } as const;

interface Options extends Partial<NewGame> {
  readonly replies?: string;
  readonly time?: string;
  readonly services?: Partial<Services>;
}

/** White against Club, unless the options say otherwise. */
export function play({ replies, time = '', services, ...options }: Options = {}) {
  const game = newGame({ game: gameOf(), players: [HUMAN, CLUB], control: parseTimeControl(time), ...options });
  return openSession(game, { choose: scripted(replies), ...services });
}

export const playTwo = (options: Options = {}) => play({ players: [HUMAN, HUMAN], ...options });

/** An opponent that moves only when `reply` is called. */
export function slowOpponent(replies = '') {
  const asked: { signal: AbortSignal; reply(): void }[] = [];
  const choose: Services['choose'] = (request, signal) =>
    new Promise((resolve) => asked.push({ signal, reply: () => resolve(scripted(replies)(request)) }));
  return { asked, choose };
}
