import { expect, test, vi } from 'vitest';
import { openLibrary } from '../../src/activities/library/library.ts';
import type { Services } from '../../src/app/services.ts';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { treeOf } from '../../src/chess/tree/tree.ts';
import { AnalyserPool } from '../../src/coach/review/analyser-pool.ts';
import { reviewJson } from '../../src/coach/review/json.ts';
import { reviewGame } from '../../src/coach/review/review-game.ts';
import { memoryStore } from '../../src/store/open.ts';
import { QUICK_ANALYSER, QUICK_COACHING } from '../support/analysis.ts';
import { gameOf } from '../support/games.ts';
import { importText, pgnText } from '../support/records.ts';
import { flush, openSession } from '../support/session.ts';

const MOVES = 'e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#';
const PGN = pgnText(
  { White: 'Al', Black: 'Bo' },
  '1. e4 {[%clk 0:05:00]} e5 {[%clk 0:04:58] solid} 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#',
);

async function reviewing(name?: string, services: Partial<Services> = {}) {
  const store = memoryStore();
  const [id] = await importText(store, PGN);
  if (name) store.names.add(name);
  return {
    id,
    ...(await openSession({ to: 'review', game: store.games.get(id) }, { store, ...QUICK_COACHING, ...services })),
  };
}

test('the summary has accuracy, the graph, the book, the moments and a lesson', async () => {
  const { greeting } = await reviewing();
  const parts = [
    /50%\n/,
    /^Al +\d+\.\d%.*\nBo +\d+\.\d%/m,
    /^White's winning chances: .* 9\d% at move 4/m,
    /^Opening: .*book/m,
    /^Story: .*It turned at Nf6 on move 3, when Black allowed mate in 1\. White gave mate on move 4/m,
    /^Key moments:\s3\.\.\. Nf6\?\? .*Qxf7#/m,
    /^Lesson: [^.]*Black[^.]*: [^.]+\.$/m,
  ];
  for (const part of parts) expect(greeting).toMatch(part);
});

test("the summary praises the player's own finds", async () => {
  const store = memoryStore();
  const [id] = await importText(store, pgnText({ White: 'Al' }, '1. e4 e5 2. Nf3 Qh4 3. Nxh4'));
  store.names.add('Al');
  const { greeting } = await openSession({ to: 'review', game: store.games.get(id) }, { store, ...QUICK_COACHING });
  expect(greeting).toMatch(/^Your best moves:\s3\. Nxh4 took the chance/m);
  expect(greeting).toContain('your best moment was Nxh4 on move 3, which wins the queen.');
});

test('a review is kept, and opens again without a search', async () => {
  const { store, id, view } = await reviewing('Bo');
  const again = await openSession({ to: 'review', game: store.games.get(id) }, { store });
  expect(again.view().panel).toEqual(view().panel);
});

test('the closing lesson leads to the lesson on its theme', async () => {
  const { greeting, type, view } = await reviewing('Bo');
  expect(greeting).toContain('Take the lesson on "checkmate"');
  await type('lesson');
  expect(view().title).toMatch(/mate/i);
});

test('a cancelled analysis stops its threads and keeps nothing', async () => {
  const store = memoryStore();
  await importText(store, PGN);
  const stuck = {
    analyse: (_: unknown, signal: AbortSignal) =>
      new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
    close: vi.fn(),
  };
  const session = await openSession(openLibrary, { store, openPool: async () => new AnalyserPool(2, () => stuck) });
  await session.type('open 1');
  session.send('review');
  await flush();
  expect(session.view().panel.blocks).toMatchObject([{ kind: 'progress', total: 8 }]);
  expect(await session.type('cancel')).toContain('cancelled');
  expect([stuck.close.mock.calls.length, store.reviews.get(gameOf(MOVES))]).toEqual([2, undefined]);
  expect(await session.type('next')).toContain('1. e4');
});

test('a failed analysis says so, and leaves the game to step through', async () => {
  const session = await reviewing('Bo', { openPool: () => Promise.reject(new Error('no threads')) });
  expect([session.greeting.includes('The analysis failed: no threads'), session.sans()]).toEqual([true, MOVES]);
});

test("stepping shows the file's comments and clocks", async () => {
  const session = await reviewing('Bo');
  expect(await session.type('first', 'next', 'next')).toContain('In the file: solid');
  expect(session.view().board.players.map(({ clock }) => clock.milliseconds)).toEqual([300_000, 298_000]);
  expect(await session.type('go 3')).toContain('3... Nf6??');
  expect(await session.type('go 9')).toContain('The moves run from 1 to 4');
  expect(await session.type('end', 'next')).toContain('This is the end of the game');
});

test('the better and the punishing line are played out, and back returns to the game', async () => {
  const session = await reviewing('Bo');
  const fenAfter = (moves: string) => makeFen(gameOf(moves).position);
  await session.type('go 3', 'punish');
  expect(session.fen()).toBe(fenAfter(MOVES));
  expect(await session.type('back', 'better')).toMatch(/^Instead of Nf6: (?:Nf6 misses )?(\w+)[\s\S]*^3\.\.\. \1/m);
  expect(await session.type('moves')).toMatch(/Bc4 Nf6\?\? \(3\.\.\. [^)]+\) 4\. Qxf7#/);
  await session.type('back', 'back');
  expect(session.fen()).toBe(fenAfter('e4 e5 Qh5 Nc6 Bc4 Nf6'));
});

test('stepping on before the coach has answered does not leave it thinking', async () => {
  const session = await reviewing('Bo', { coach: () => new Promise(() => {}) });
  await session.type('go 3 white');
  session.send('a6');
  expect(JSON.stringify(session.view().panel)).toContain('Thinking');
  await session.type('previous');
  expect(JSON.stringify(session.view().panel)).not.toContain('Thinking');
});

test("a move of one's own gets the coach's verdict, also in place of the last one", async () => {
  const session = await reviewing('Bo');
  expect(await session.type('go 3 white', 'a6')).toMatch(/^Blunder: a6\?\? .*Qxf7#/);
  expect(await session.type('back', 'go 3', 'g6')).toMatch(/^(Best|Good|Book), instead of 3\.\.\. Nf6/);
  expect(await session.type('Qxh9')).toContain('there is no square h9');
});

test("only the player's own mistakes become drills, and saying the other side takes them away", async () => {
  const { store, type } = await reviewing();
  const drills = async () => (await store.cards.schedules()).map((card) => store.cards.get(card.id).content.game);
  expect([await drills(), await store.findings.list()]).toEqual([[], []]);
  expect(await type('side black')).toContain('You played Black');
  expect((await drills()).map(({ moves }) => moves.length)).toEqual([5]);
  await type('side white');
  expect([await drills(), store.names.list()]).toEqual([[], ['Al']]);
});

test('the result does not depend on the number of threads', async () => {
  const on = async (size: number) =>
    reviewJson(await reviewGame(gameOf(MOVES), new AnalyserPool(size, () => QUICK_ANALYSER)), treeOf(gameOf('')));
  expect(await on(4)).toEqual(await on(1));
});

test.each([
  ['past a third repetition', gameOf('Nf3 Nf6 Ng1 Ng8 '.repeat(3))],
  ['past fifty moves', gameOf('Ra2 Kd8 Ra3 Kc8', '4k3/8/8/8/8/8/8/R3K3 w - - 99 80')],
  ['with bare kings', gameOf('Kxd2 Kd7 Kd3', '4k3/8/8/8/8/8/3p4/4K3 w - - 0 60')],
  ['of Chess960', gameOf('O-O O-O-O', '1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1')],
])('a game that goes on %s is reviewed to its end', async (_, game) => {
  const { accuracy, moves } = reviewJson(await reviewGame(game, { ...QUICK_ANALYSER, size: 1 }), treeOf(gameOf('')));
  expect([moves.length, accuracy.white > 0, accuracy.black > 0]).toEqual([game.moves.length, true, true]);
});

test("a file's variations show as the game is stepped through, with their comments", async () => {
  const store = memoryStore();
  const [id] = await importText(store, pgnText({}, '1. e4 e5 (1... c5 {Sharper.} 2. Nf3) 2. Nf3'));
  const { type, fen } = await openSession({ to: 'review', game: store.games.get(id), ply: 1 }, { store });
  expect(await type('next')).toContain('Variation:\n1... c5 2. Nf3');
  expect(await type('variation')).toContain('Sharper.');
  await type('next');
  expect(fen()).toBe(makeFen(gameOf('e4 c5 Nf3').position));
  await type('back');
  expect(fen()).toBe(makeFen(gameOf('e4 e5').position));
  expect(await type('ply 3')).toContain('2. Nf3');
  expect(await type('first', 'jump 3')).toContain('2. Nf3');
});
