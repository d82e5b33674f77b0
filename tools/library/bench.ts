/**
 * Times the built program on a library of 10,000 games, beside an empty one:
 * `npm run bench:library -- GAMES.pgn [COUNT]`. The file's games are repeated, under new `Round` tags, to reach the count.
 */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import { makePgn } from '../../src/chess/pgn/write.ts';
import { type GameTree, mainLine } from '../../src/chess/tree/tree.ts';
import type { PlayedGame } from '../../src/records/games.ts';
import { openStore } from '../../src/store/open.ts';
import { type Usage, usageOf } from './usage.ts';

const STARTS = 11;
const SAVES = 400;

const [source, countText = '10000'] = process.argv.slice(2);
if (!source) throw new Error('name a PGN file');
const count = Number(countText);
const games = parsePgn(readFileSync(source, 'utf8')).flatMap((entry) => (entry.kind === 'game' ? [entry.game] : []));
const folder = mkdtempSync(join(tmpdir(), 'chess-coach-bench-'));

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

function writeGames(wanted: number): string {
  const path = join(folder, `${wanted}.pgn`);
  const copy = (game: GameTree, round: number): string =>
    makePgn({ ...game, tags: new Map([...game.tags, ['Round', String(round)]]) });
  writeFileSync(
    path,
    Array.from({ length: wanted }, (_, index) => copy(games[index % games.length], index + 1)).join(''),
  );
  return path;
}

const run = (home: string, args: readonly string[]): Usage => usageOf(join(folder, home), args);

function show(label: string, { wall, cpu, megabytes }: Usage): void {
  console.log(
    `${label.padEnd(34)}${wall.toFixed(0).padStart(6)} ms, CPU ${cpu.toFixed(0).padStart(6)} ms, ${megabytes.toFixed(0)} MB`,
  );
}

/** Turn about, so that a change in the machine's load falls on both alike. */
function compare(label: string, rounds: number, measure: (home: string, round: number) => number): void {
  const pairs = Array.from({ length: rounds }, (_, round) => ['empty', 'full'].map((home) => measure(home, round)));
  const [empty, full] = [0, 1].map((index) => median(pairs.map((pair) => pair[index])).toFixed(2));
  console.log(`${label}: ${empty} ms with no games, ${full} ms with ${count}`);
}

function saver(home: string): (round: number) => number {
  const store = openStore(join(folder, home));
  const game = mainLine(games.find(({ moves }) => moves.length >= 80) ?? games[0]);
  const players = [{ kind: 'human' }, { kind: 'human' }] as const;
  const played: PlayedGame = {
    kind: 'played',
    id: store.games.newId(),
    addedAt: Date.now(),
    game,
    givenPlies: 0,
    players,
    seed: 0,
    hints: 0,
    takeBacks: 0,
    tags: {},
  };
  return (round) => {
    const next = { ...played, game: game.upTo(1 + (round % 60)) };
    const started = performance.now();
    store.games.save(next);
    return performance.now() - started;
  };
}

try {
  const tenth = Math.ceil(count / 10);
  show(`import ${tenth} games`, run('small', ['games', 'import', writeGames(tenth)]));
  const file = writeGames(count);
  show(`import ${count} games`, run('full', ['games', 'import', file]));
  show('import them again', run('full', ['games', 'import', file]));
  show('list', run('full', ['games', 'list']));
  show('search', run('full', ['games', 'list', 'sicilian', '1-0']));
  show('export', run('full', ['games', 'export']));
  const savers: Record<string, (round: number) => number> = { empty: saver('empty'), full: saver('full') };
  compare('saving a move, median', SAVES, (home, round) => savers[home](round));
  // Or the coach's first search would be most of what is measured.
  for (const home of ['empty', 'full'])
    await openStore(join(folder, home)).settings.write({ tips: false, comments: false, bar: false });
  compare('resuming a game, median CPU', STARTS, (home) => run(home, ['--plain']).cpu);
} finally {
  rmSync(folder, { recursive: true });
}
