import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Store } from '../records/store.ts';
import { Accounts } from './accounts.ts';
import { Cards, MISTAKE } from './cards.ts';
import { Disk } from './disk.ts';
import { Documents } from './documents.ts';
import { FindingsFiles } from './findings.ts';
import { Games } from './games.ts';
import { Names } from './names.ts';
import { Notices } from './notices.ts';
import { PuzzleResults } from './puzzles.ts';
import { Reviews } from './reviews.ts';
import { FinishedTopics, OPENING_LINE, Repertoires } from './school.ts';
import { SettingsFile } from './settings.ts';
import { Studies } from './studies.ts';
import { Tournaments } from './tournaments.ts';
import { TrainingFile } from './training.ts';

/** Whoever has played, learnt, solved or imported anything has one of these. */
const SIGNS_OF_USE = [
  'games',
  'results.json',
  'school.json',
  'puzzles.json',
  'openings',
  'repertoires',
  'tournaments',
  'studies',
];

export function storeOn(config: Disk | undefined, data: Disk | undefined, now: () => number): Store {
  const notices = new Notices();
  const documents = new Documents(data, notices);
  const [games, names] = [new Games(documents, notices, now), new Names(documents)];
  return {
    settings: new SettingsFile(new Documents(config, notices)),
    games,
    names,
    accounts: new Accounts(documents),
    studies: new Studies(documents, notices, () => games.newId()),
    explorer: async (reference) => (await import('./explorer/open.ts')).openExplorer(data, { games, names }, reference),
    reviews: new Reviews(documents),
    findings: new FindingsFiles(documents),
    cards: new Cards(documents, 'mistakes', MISTAKE),
    replays: new Cards(documents, 'replays', MISTAKE),
    training: new TrainingFile(documents),
    finished: new FinishedTopics(documents),
    repertoires: new Repertoires(documents),
    openingCards: new Cards(documents, 'openings', OPENING_LINE),
    puzzles: new PuzzleResults(documents),
    tournaments: new Tournaments(documents),
    isNew: !config?.has('settings.json') && !SIGNS_OF_USE.some((name) => data?.has(name)),
    takeNotices: () => notices.take(),
  };
}

/** `home` for both, or without one the platform's folders. */
export function foldersOf(home = process.env.CHESS_COACH_HOME): { config: string; data: string } {
  const { config, data } = home ? { config: home, data: home } : envPaths('chess-coach', { suffix: '' });
  return { config: resolve(config), data: resolve(data) };
}

/** The store in `home`, or without one in the platform's folders. Nothing is made until something is saved. */
export function openStore(home = process.env.CHESS_COACH_HOME, now: () => number = Date.now): Store {
  const { config, data } = foldersOf(home);
  return storeOn(new Disk(config), new Disk(data), now);
}

/** A store that touches no file: for guests, and for tests. */
export function memoryStore(now: () => number = Date.now): Store {
  return storeOn(undefined, undefined, now);
}
