import type { CliCommand, LoadEntries } from './command.ts';

/** Loaded on demand, so that one command does not pay for another's start-up. */
export const COMMANDS: Readonly<Record<string, () => Promise<{ command: CliCommand }>>> = {
  play: () => import('./commands/play.ts'),
  explain: () => import('./commands/explain.ts'),
  review: () => import('./commands/review.ts'),
  analyse: () => import('./commands/analyse.ts'),
  explore: () => import('./commands/explore.ts'),
  repertoire: () => import('./commands/repertoire.ts'),
  games: () => import('./commands/games.ts'),
  learn: () => import('./commands/learn.ts'),
  guess: () => import('./commands/guess.ts'),
  puzzles: () => import('./commands/puzzles.ts'),
  today: () => import('./commands/today.ts'),
  drill: () => import('./commands/drill.ts'),
  progress: () => import('./commands/progress.ts'),
  tournament: () => import('./commands/tournament.ts'),
  online: () => import('./commands/online.ts'),
  serve: () => import('./commands/serve.ts'),
  uci: () => import('./commands/uci.ts'),
  bench: () => import('./commands/bench.ts'),
  completion: () => import('./commands/completion.ts'),
  man: () => import('./commands/man.ts'),
};

export const loadEntries: LoadEntries = () =>
  Promise.all(Object.entries(COMMANDS).map(async ([name, load]) => ({ ...(await load()).command, name })));
