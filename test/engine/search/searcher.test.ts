import { afterAll, describe, expect, test } from 'vitest';
import { startPosition } from '../../../src/chess/notation/fen.ts';
import { makeSan, makeSanLine, parseSan, parseSanLine } from '../../../src/chess/notation/san.ts';
import { Game } from '../../../src/chess/rules/game.ts';
import { outcomeOf } from '../../../src/chess/rules/outcome.ts';
import { findCheckingMate } from '../../../src/engine/search/checking-mate.ts';
import { SEES_ALL, Searcher } from '../../../src/engine/search/searcher.ts';
import { planTime } from '../../../src/engine/search/time.ts';
import { WorkerEngine } from '../../../src/engine/worker/engine.ts';
import { gameOf } from '../../support/games.ts';
import { randomGames } from '../../support/random-games.ts';

const engine = new WorkerEngine();
afterAll(() => engine.close());

async function best(game: Game, nodes = 100_000) {
  const [{ moves, score }] = (await engine.analyse({ game, limits: { nodes } })).lines;
  return { move: makeSan(game.position, moves[0]), score };
}

test("finds Réti's Kg7, and knows that it draws", async () => {
  expect(await best(gameOf('', '7K/8/k1P5/7p/8/8/8/8 w'))).toEqual({ move: 'Kg7', score: { cp: 0 } });
});

test('knows that the king gets to the corner that the bishop is wrong for', async () => {
  const { lines } = await engine.analyse({
    game: gameOf('', '8/8/4b3/p3k3/8/8/3K4/8 w'),
    limits: { nodes: 30_000 },
    multiPv: 3,
  });
  expect(lines.map(({ score }) => score)).toEqual([{ cp: 0 }, { cp: 0 }, { cp: 0 }]);
});

test('finds a quiet mate that rests on zugzwang', async () => {
  expect(await best(gameOf('', 'kbK5/pp6/1P6/8/8/8/8/R7 w'))).toEqual({ move: 'Ra6', score: { mate: 2 } });
});

test('sees that it is being mated', async () => {
  expect((await best(gameOf('Ra6', 'kbK5/pp6/1P6/8/8/8/8/R7 w'))).score).toEqual({ mate: -1 });
});

test('underpromotes where a queen would stalemate', async () => {
  expect((await best(gameOf('', '8/k1P5/2K5/8/8/8/8/8 w'))).move).toBe('c8=R');
});

test('mate on the fiftieth move is mate, and anything slower a draw', async () => {
  expect((await best(gameOf('', '7k/8/6K1/8/8/8/8/R7 w - - 99 80'))).score).toEqual({ mate: 1 });
  expect((await best(gameOf('', '7k/8/5K2/8/8/8/8/R7 w - - 99 80'))).score).toEqual({ cp: 0 });
});

test('when lost it takes a third repetition, but a second is no draw', async () => {
  const lost = '6k1/8/8/8/8/8/1Q6/K7 w';
  expect(await best(gameOf('Qc2 Kf8 Qb2 Kg8 Qc2 Kf8 Qb2', lost), 20_000)).toEqual({ move: 'Kg8', score: { cp: 0 } });
  expect((await best(gameOf('Qc2 Kf8 Qb2', lost), 20_000)).score).not.toEqual({ cp: 0 });
});

test.each([
  ['a queen', '8/8/8/4k3/8/8/8/KQ6 w', 20_000],
  ['a rook', '8/8/8/4k3/8/8/8/KR6 w', 20_000],
  ['two bishops', '8/8/8/4k3/8/8/8/KBB5 w', 40_000],
  ['bishop and knight', '8/8/8/4k3/8/8/8/KBN5 w', 25_000],
])('mates with %s against its own defence', async (_, fen, nodes) => {
  let game = gameOf('', fen);
  while (!outcomeOf(game)) {
    const { lines } = await engine.run('analyse', { game, limits: { nodes }, keepTables: true });
    game = game.play(lines[0].moves[0]);
  }
  expect(outcomeOf(game)?.cause).toBe('checkmate');
});

test('lines are legal, distinct and in order, and a mate line ends in mate', async () => {
  let mates = 0;
  for (const game of randomGames(8, 23)) {
    const { lines } = await engine.analyse({ game, limits: { nodes: 4000 }, multiPv: 3 });
    expect(new Set(lines.map(({ moves }) => moves[0])).size).toBe(Math.min(3, game.position.legalMoves().length));
    const cps = lines.flatMap(({ score }) => ('cp' in score ? score.cp : []));
    expect(cps).toEqual(cps.toSorted((a, b) => b - a));
    for (const { moves, score } of lines) {
      const end = Game.from(game.position, moves).position;
      if (!('mate' in score) || moves.length < 2 * Math.abs(score.mate) - Number(score.mate > 0)) continue;
      mates++;
      expect(end.isCheckmate()).toBe(true);
    }
  }
  expect(mates).toBeGreaterThan(0);
});

test('the same request has the same answer, whatever came between', async () => {
  const request = { game: gameOf('e4 c5 Nf3 d6'), limits: { nodes: 30_000 } };
  const first = await engine.analyse(request);
  await engine.choose({ game: gameOf('d4'), level: 'casual', seed: 1, useBook: false });
  await engine.run('analyse', { game: gameOf('e4 c5'), limits: { nodes: 20_000 }, keepTables: true });
  expect(await engine.analyse(request)).toEqual(first);
  expect(first.nodes).toBeLessThanOrEqual(30_010);
});

test.each([
  ['further, and found more', 50, 900, true],
  ['further, and found less', 50, -900, false],
  ['less far', 1, 900, false],
])("a helper's move is played or not, if it looked %s", (_, depth, value, isPlayed) => {
  const game = Game.from(startPosition());
  const line = [parseSan(game.position, 'a3')];
  const idle = () => {};
  const helpers = { start: idle, stop: idle, settle: idle, nodes: () => 0, deepest: () => ({ depth, value, line }) };
  const { lines } = new Searcher({ now: () => 0, hire: () => helpers }).search({
    game,
    limits: { nodes: 5000 },
    threads: 2,
  });
  expect(lines[0].moves[0] === line[0]).toBe(isPlayed);
});

test('helper threads leave nothing behind that changes a later answer', async () => {
  const request = { game: gameOf('e4 e5 Nf3 Nc6'), limits: { nodes: 20_000 } };
  const alone = await engine.analyse(request);
  const deep = { ...request, limits: { depth: 12 } };
  const { nodes } = await engine.analyse(deep);
  // The count is that of one thread until the helper has started.
  while ((await engine.run('analyse', { ...deep, threads: 2 })).nodes === nodes);
  expect(await engine.analyse(request)).toEqual(alone);
});

test('a finished game has no lines', async () => {
  expect((await engine.analyse({ game: gameOf('f3 e5 g4 Qh4#'), limits: { depth: 3 } })).lines).toEqual([]);
});

describe('a player that knows or sees less', () => {
  const searcher = new Searcher();
  const play = (game: Game, more: object) => {
    const [{ moves, score }] = searcher.search({ game, limits: { depth: 3 }, ...more }).lines;
    return { move: makeSan(game.position, moves[0]), score };
  };
  const loose = gameOf('e4 e5 Nf3 Qg5');
  const seesOnlyTheObvious = (horizon: number) => ({ overlooks: { ...SEES_ALL, horizon } });

  test('takes what it sees, and not what it overlooks', () => {
    const hanging = gameOf('Kg8', '7k/3n4/8/8/8/8/3R3P/K7 b');
    expect(play(hanging, { overlooks: SEES_ALL }).move).toBe('Rxd7');
    expect(play(hanging, seesOnlyTheObvious(0)).move).not.toBe('Rxd7');
  });

  test('claims no mate when it overlooks every defence', () => {
    expect(play(loose, seesOnlyTheObvious(1)).score).toHaveProperty('cp');
  });

  test('keeps to the moves it is given, and heeds a bonus', () => {
    const only = ['a3', 'h3'].flatMap((san) => parseSanLine(loose.position, san));
    for (const [index, san] of ['a3', 'h3'].entries()) {
      expect(play(loose, { only, rootBonus: (move: number) => (move === only[index] ? 500 : 0) }).move).toBe(san);
    }
  });
});

describe('mate by checks', () => {
  test('finds the smothered mate, with the longest defence', () => {
    const game = gameOf('', '4r2k/6pp/8/6N1/2Q5/8/8/7K w');
    const mate = findCheckingMate(game);
    expect(mate?.score).toEqual({ mate: 4 });
    expect(makeSanLine(game.position, mate?.moves ?? [])).toEqual([
      'Nf7+',
      'Kg8',
      'Nh6+',
      'Kh8',
      'Qg8+',
      'Rxg8',
      'Nf7#',
    ]);
    expect(findCheckingMate(game, { moves: 3 })).toBeUndefined();
  });

  test('leaves quiet mates to the main search', () => {
    expect(findCheckingMate(gameOf('', 'kbK5/pp6/1P6/8/8/8/8/R7 w'))).toBeUndefined();
  });

  test('claims none that the fifty-move rule would cut short', () => {
    expect(findCheckingMate(gameOf('', '8/6k1/R7/1R6/8/8/8/K7 w - - 0 80'))?.score).toEqual({ mate: 2 });
    expect(findCheckingMate(gameOf('', '8/6k1/R7/1R6/8/8/8/K7 w - - 98 80'))).toBeUndefined();
  });
});

test('a move is never planned to take the whole clock', () => {
  for (const remaining of [0, 40, 1000, 600_000]) {
    for (const increment of [0, 100, 30_000]) {
      for (const movesToGo of [undefined, 1, 2, 40]) {
        const { aim, limit } = planTime({ clock: { remaining, increment, movesToGo } });
        expect(aim).toBeLessThanOrEqual(limit);
        expect(limit).toBeLessThanOrEqual(0.8 * remaining);
      }
    }
  }
});

test('a short clock lasts, although each move costs most of the increment on its way', () => {
  let remaining = 10_000;
  for (let move = 0; move < 300; move++) remaining += 100 - 70 - planTime({ clock: { remaining, increment: 100 } }).aim;
  expect(remaining).toBeGreaterThan(300);
});
