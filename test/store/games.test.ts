import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BLACK, WHITE } from '../../src/chess/rules/piece.ts';
import { memoryStore, openStore } from '../../src/store/open.ts';
import { gameOf } from '../support/games.ts';
import { tempFolder } from '../support/program.ts';
import { playedGame } from '../support/records.ts';

const RESIGNED = { winner: BLACK, cause: 'resignation' } as const;

test('a saved game comes back whole in the next run', () => {
  const home = tempFolder();
  const played = playedGame('', {
    game: gameOf('O-O b1=N', '4k3/8/8/8/8/8/1p6/5K1R w H - 0 30'),
    clocks: { initial: 300_000, increment: 3000, delay: 0, remaining: [290_000.5, 280_000], history: [290_000.5] },
    hints: 2,
    marks: ['?!', ''],
    tags: { Variant: 'Chess960' },
  });
  openStore(home).games.save(played);
  const { game, ...details } = openStore(home).games.unfinished() ?? played;
  expect(game).not.toBe(played.game);
  expect(game.moves).toEqual(played.game.moves);
  expect(game.position.key).toBe(played.game.position.key);
  expect({ ...details, game: played.game }).toEqual(played);
});

test('opening a home makes no file', () => {
  const home = tempFolder();
  const store = openStore(home);
  expect([store.games.unfinished(), store.games.results(), store.takeNotices()]).toEqual([undefined, [], []]);
  expect(readdirSync(home)).toEqual([]);
});

test('a finished game is listed but not resumed, and its first result stands', async () => {
  const { games } = memoryStore(() => 5);
  games.save(playedGame('e4 e5', { outcome: RESIGNED }));
  games.save(playedGame('e4 e5 Nf3', { outcome: { winner: WHITE, cause: 'time' } }));
  expect(games.unfinished()).toBeUndefined();
  expect(await games.list()).toMatchObject([{ plies: 3, result: '1-0', side: WHITE, level: 'club' }]);
  expect(games.results()).toEqual([{ gameId: '240309-test1', at: 5, level: 'club', score: 0, isRated: true }]);
});

test.each([{ hints: 1 }, { takeBacks: 1 }, { givenPlies: 1 }, { game: gameOf('Ke2', '4k3/8/8/8/8/8/8/Q3K3 w') }])(
  'a game with %o is not rated',
  (details) => {
    const { games } = memoryStore();
    games.save(playedGame('e4', { outcome: RESIGNED, ...details }));
    expect(games.results()).toMatchObject([{ isRated: false }]);
  },
);

test('a game without a move is resumed, is not listed, and goes when another starts', async () => {
  const home = tempFolder();
  const { games } = openStore(home);
  games.save(playedGame(''));
  expect(games.unfinished()?.id).toBe('240309-test1');
  expect(await games.list()).toEqual([]);
  games.save(playedGame('d4', { id: '240309-test2' }));
  expect(readdirSync(join(home, 'games'))).toEqual(['240309-test2.json']);
});

test.each(['../current', '..', '/etc/hostname', 'a/b', 'A', ''])('"%s" is the id of no game', (id) => {
  const { games } = openStore(tempFolder());
  games.save(playedGame('e4'));
  expect([games.get(id), games.has(id)]).toEqual([undefined, false]);
  games.delete(id);
  expect(games.unfinished()).toBeDefined();
  expect(() => games.save(playedGame('e4', { id }))).toThrow("can't name a file");
});

describe('two copies that resume one game', () => {
  function twoCopies() {
    const home = tempFolder();
    openStore(home).games.save(playedGame('e4 e5'));
    const stores = [openStore(home), openStore(home)];
    for (const { games } of stores) games.unfinished();
    return stores;
  }

  test('keep both continuations, and say so', async () => {
    const [first, second] = twoCopies();
    first.games.save(playedGame('e4 e5 Nf3'));
    second.games.save(playedGame('e4 e5 f4'));
    second.games.save(playedGame('e4 e5 f4 d5'));
    first.games.save(playedGame('e4 e5 Nf3 Nc6 Bb5'));
    expect((await first.games.list()).map(({ plies }) => plies).sort()).toEqual([4, 5]);
    expect([first.takeNotices(), second.takeNotices()]).toEqual([[], [expect.stringContaining('Both versions')]]);
  });

  test('make no second game where one only looks', async () => {
    const [first, second] = twoCopies();
    first.games.save(playedGame('e4 e5 Nf3'));
    second.games.save(playedGame('e4 e5'));
    expect(await first.games.list()).toMatchObject([{ plies: 3 }]);
  });
});
