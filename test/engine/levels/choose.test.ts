import { afterAll, describe, expect, test } from 'vitest';
import { bookMoves } from '../../../src/book/book.ts';
import { makeSan, makeSanLine } from '../../../src/chess/notation/san.ts';
import type { Game } from '../../../src/chess/rules/game.ts';
import { outcomeOf } from '../../../src/chess/rules/outcome.ts';
import { WHITE } from '../../../src/chess/rules/piece.ts';
import type { Choice } from '../../../src/engine/levels/choice.ts';
import { LEVEL_IDS, type LevelId, parseLevel } from '../../../src/engine/levels/levels.ts';
import { WorkerEngine } from '../../../src/engine/worker/engine.ts';
import { gameOf } from '../../support/games.ts';

const engine = new WorkerEngine();
afterAll(() => engine.close());

const BELOW_MASTER = LEVEL_IDS.slice(0, -1);
const choose = (game: Game, level: LevelId, seed = 1) =>
  engine.choose({ game, level, seed, limits: level === 'master' ? { nodes: 3000 } : undefined });
const overSeeds = <T>(count: number, run: (seed: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, seed) => run(seed)));
const sansOver = (count: number, game: Game, level: LevelId) =>
  overSeeds(count, async (seed) => makeSan(game.position, (await choose(game, level, seed)).move));

async function play(start: Game, levels: readonly LevelId[], seed: number, plies = Infinity) {
  const choices: Choice[] = [];
  let game = start;
  while (choices.length < plies && !outcomeOf(game)) {
    const choice = await choose(game, levels[game.position.turn], seed);
    choices.push(choice);
    game = game.play(choice.move);
  }
  return { game, choices, whites: choices.filter((_, ply) => ply % 2 === start.position.turn) };
}

test('a level is read by name or number', () => {
  expect(['Club', '1', '6', '7', 'grandmaster'].map(parseLevel)).toEqual([
    'club',
    'beginner',
    'master',
    undefined,
    undefined,
  ]);
});

describe.each(BELOW_MASTER)('%s', (level) => {
  test('plays the same game from the same seed, and another from another', async () => {
    const games = [];
    for (const seed of [1, 2, 1]) games.push((await play(gameOf(), [level, level], seed, 30)).game.moves);
    expect(games[2]).toEqual(games[0]);
    expect(games[1]).not.toEqual(games[0]);
  });

  test('takes a free piece', async () => {
    const game = gameOf('e4 e5 Nf3 Qg5');
    expect(new Set(await sansOver(10, game, level))).toEqual(new Set(['Nxg5']));
  });

  test('makes no aimless king or rook move in the opening', async () => {
    const sans = await sansOver(20, gameOf('a4 a6 h4 h6 e3 e6 Nf3 Nc6'), level);
    expect(sans.filter((san) => /^[KR]/.test(san))).toEqual([]);
  });

  test('keeps to the moves and the nodes that it is allowed', async () => {
    const game = gameOf('e4 e5');
    const only = [gameOf('e4 e5 a3').moves[2]];
    const choice = await engine.choose({ game, level, seed: 1, only, limits: { nodes: 600 } });
    expect(choice.move).toBe(only[0]);
    expect(choice.nodes).toBeLessThanOrEqual(600);
  });
});

describe.each(BELOW_MASTER.slice(1))('%s', (level) => {
  test.each([
    ['with a queen that can then be chased', 'a3 a6 e4 d5 Nc3 h6 exd5 Nf6 h3 Nxd5 Nxd5', 'Qxd5'],
    ['with a pawn', 'a3 a6 d4 h6 Nc3 e6 Nf3 Bb4 h3 Bxc3+', 'bxc3'],
    ['with a backward move', 'a3 a6 e4 e5 Nf3 Nc6 Bc4 Nd4 Nc3 h6 Nd5 Nf6 h3 Nxf3+ Qxf3 Nxd5', /xd5/],
  ])('takes back %s', async (_, moves, recapture) => {
    for (const san of await sansOver(30, gameOf(moves), level)) expect(san).toMatch(recapture);
  });

  test('goes on resisting when lost', async () => {
    const game = gameOf('', '8/8/8/8/8/1K6/3R4/1k6 b - - 0 1');
    expect(new Set(await sansOver(10, game, level))).toEqual(new Set(['Kc1']));
  });

  test('saves a queen that a pawn attacks', async () => {
    const game = gameOf('e4 a6 Qh5 g6');
    expect((await sansOver(10, game, level)).filter((san) => !/^Q[^x]/.test(san))).toEqual([]);
  });
});

describe('the book', () => {
  test('is never used by Beginner, and goes deeper with each level', async () => {
    const line = gameOf('e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2');
    const depths = [];
    for (const level of BELOW_MASTER) {
      const choices = await Promise.all(line.moves.map((_, ply) => choose(line.upTo(ply), level)));
      depths.push(choices.filter(({ book }) => book).length);
    }
    expect(depths).toEqual([0, 6, 10, 16, 19]);
  });

  test('gives Master a choice of first moves, none of them risky', async () => {
    const game = gameOf();
    const moves = new Set(await overSeeds(100, async (seed) => (await choose(game, 'master', seed)).move));
    expect(moves.size).toBeGreaterThan(2);
    expect(bookMoves(game.position).filter(({ move, isRisky }) => isRisky && moves.has(move))).toEqual([]);
  });

  test('can be turned off', async () => {
    const choice = await engine.choose({ game: gameOf(), level: 'club', seed: 1, useBook: false });
    expect(choice.book).toBeUndefined();
  });
});

describe('mates', () => {
  test.each(LEVEL_IDS)('%s plays and announces a mate in one', async (level) => {
    const game = gameOf('f3 e5 g4');
    const { line, mate } = await choose(game, level);
    expect([makeSanLine(game.position, line), mate]).toEqual([['Qh4#'], 1]);
  });

  test.each(['strong', 'expert', 'master'] as const)('%s counts down a smothered mate', async (level) => {
    const { whites } = await play(gameOf('', '1r5k/6pp/8/6N1/2Q5/8/8/7K w - - 0 1'), [level, 'master'], 1);
    expect(whites.map(({ mate }) => mate)).toEqual([4, 3, 2, 1]);
  });

  test.each(['expert', 'master'] as const)('%s announces a mate that starts quietly', async (level) => {
    const game = gameOf('', 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1');
    const choices = await overSeeds(5, (seed) => choose(game, level, seed));
    expect(choices.map(({ move, mate }) => [makeSan(game.position, move), mate])).toContainEqual(['Ra6', 2]);
  });

  test.each([
    ['beginner', 'Q'],
    ['casual', 'Q'],
    ['club', 'Q'],
    ['club', 'R'],
    ['strong', 'R'],
    ['expert', 'Q'],
  ] as const)('%s wins with K%s, no later than it says', async (level, piece) => {
    const { game, whites } = await play(gameOf('', `8/8/8/4k3/8/8/8/K${piece}6 w - - 0 1`), [level, 'master'], 1);
    expect(outcomeOf(game)).toEqual({ winner: WHITE, cause: 'checkmate' });
    expect(whites.filter(({ mate }, turn) => mate !== undefined && whites.length - turn > mate)).toEqual([]);
  });

  test.each(['6K1/8/8/1k6/8/8/8/7Q', '8/4k3/8/8/8/1Q4K1/8/8', '8/8/8/1k6/4Q3/8/8/1K6'])(
    'Casual does not walk its king along the edge in %s',
    async (pieces) => {
      const { game } = await play(gameOf('', `${pieces} w - - 0 1`), ['casual', 'casual'], 1, 50);
      expect(outcomeOf(game)).toEqual({ winner: WHITE, cause: 'checkmate' });
    },
  );

  test('Beginner runs its pawns when far ahead, and wins', async () => {
    const { game } = await play(gameOf('', '4k3/8/8/8/8/8/PP4PP/2B1K3 w - - 0 1'), ['beginner', 'casual'], 1);
    expect(outcomeOf(game)?.winner).toBe(WHITE);
  });
});

test('Beginner sometimes leaves a piece to a long capture that Expert sees', async () => {
  const game = gameOf('', 'rn1qk1nr/pbpp1ppp/1p2p3/8/1b1P4/2N1P1P1/PPP2P1P/R1BQKBNR w KQkq - 0 9');
  const losesRook = async (level: LevelId) =>
    overSeeds(40, async (seed) => {
      const after = game.position.play((await choose(game, level, seed)).move);
      return after.legalMoves().some((move) => makeSan(after, move) === 'Bxh1');
    });
  const [beginner, expert] = [await losesRook('beginner'), await losesRook('expert')].map(
    (losses) => losses.filter(Boolean).length,
  );
  expect(beginner).toBeGreaterThan(expert);
  expect(beginner).toBeLessThan(40);
});

test.each(['strong', 'expert'] as const)('%s seldom takes a piece that lets in a back-rank mate', async (level) => {
  const sans = await sansOver(40, gameOf('h3', '6k1/5ppp/2r5/8/8/2N5/5PPP/3R2K1 w - - 0 1'), level);
  expect(sans.filter((san) => san === 'Rxc3').length).toBeLessThanOrEqual(8);
});

test('Club follows its plan over several moves', async () => {
  const start = gameOf('', 'r4rk1/pp2bppp/5n2/3p4/8/4P3/PP2BPPP/RN3RK1 w - - 0 20');
  const games = await overSeeds(6, (seed) => play(start, ['club', 'expert'], seed, 9));
  const steps = games.map(({ whites }) => whites.filter(({ plan }) => plan?.step).length);
  expect(steps.filter((count) => count >= 2).length).toBeGreaterThanOrEqual(5);
});

test('Club keeps to one target and brings pieces to bear on it', async () => {
  const start = gameOf('', 'r4rk1/pp2bppp/5n2/3p4/8/4P3/PP2BPPP/RN3RK1 w - - 0 20');
  const { whites } = await play(start, ['club', 'expert'], 1, 1);
  expect(whites[0].plan).toMatchObject({ target: { kind: 'isolated-pawn' }, age: 0, step: 'attacks' });
  const next = await choose(gameOf('Nc3 Rfd8', 'r4rk1/pp2bppp/5n2/3p4/8/4P3/PP2BPPP/RN3RK1 w - - 0 20'), 'club');
  expect(next.plan).toMatchObject({ target: whites[0].plan?.target, age: 1, step: 'attacks' });
});
