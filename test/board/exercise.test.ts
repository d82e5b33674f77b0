import { describe, expect, test } from 'vitest';
import { openDrill } from '../../src/activities/drill/drill.ts';
import { openNamed } from '../../src/activities/learn/open.ts';
import { openLines } from '../../src/activities/openings/trainer.ts';
import { openPuzzles } from '../../src/activities/puzzles/puzzles.ts';
import { parseListing } from '../../src/activities/puzzles/shipped.ts';
import { parseSan } from '../../src/chess/notation/san.ts';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import { WHITE } from '../../src/chess/rules/piece.ts';
import { cardIdOf } from '../../src/records/learning.ts';
import { memoryStore } from '../../src/store/open.ts';
import { play } from '../activities/play/games.ts';
import { QUICK_SERVICES } from '../support/engine.ts';
import { gameOf } from '../support/games.ts';
import { openSession } from '../support/session.ts';

function mistakeOf(moves: string, played: string) {
  const game = gameOf(moves);
  return { gameId: 'a', source: 'Al - Bo', game, played: parseSan(game.position, played) };
}

const MISTAKES = [mistakeOf('e4 e5 Nf3 Qg5', 'a3'), mistakeOf('e4 e5 Qh5 Nc6 Bc4', 'Nf6')];
const PUZZLES = [
  'fork | 1000 | fork | 3r1rk1/p1p2ppp/1p6/3Pn3/4P1P1/P1P5/3B1P2/R4RK1 w - - 1 20 | Bg5 Nf3+ Kg2 Nxg5 | f3 f6',
].map(parseListing);
const LINES = ['e4 e5 Nf3', 'd4 d5 c4'].map((moves) => ({
  source: 'Mine',
  side: WHITE,
  game: gameOf(moves),
  notes: [],
}));

function storeWithCards() {
  const store = memoryStore();
  for (const [due, content] of MISTAKES.entries()) store.cards.add({ id: cardIdOf(content), due, content });
  return store;
}

const opener = (first) => () => openSession(first, { ...QUICK_SERVICES, store: storeWithCards() });

async function retryInGame() {
  const game = await play({ game: MISTAKES[0].game, replies: 'a6', services: { coach: QUICK_SERVICES.coach } });
  await game.type('a3', 'retry');
  return game;
}

describe.each([
  { kind: 'a lesson', open: opener(openNamed('fork')), wrong: 'Nf6+', right: 'Ne7+' },
  { kind: 'a drill', open: opener(openDrill), wrong: 'Nxe5', right: 'Nxg5' },
  {
    kind: 'a puzzle',
    open: opener(openPuzzles(undefined, { collection: { listings: () => PUZZLES } })),
    wrong: 'a6',
    right: 'Nf3+',
  },
  { kind: 'an endgame', open: opener(openNamed('opposition')), wrong: 'Ke5', right: 'Kd5' },
  { kind: 'an opening line', open: opener(openLines('Mine', LINES)), wrong: 'g4', right: 'e4' },
  {
    kind: "a review's retry",
    open: opener({ to: 'drill', mistakes: MISTAKES, areOwn: true }),
    wrong: 'Nxe5',
    right: 'Nxg5',
  },
  { kind: "a game's retry", open: retryInGame, wrong: 'Nxe5', right: 'Nxg5' },
])('in $kind', ({ open, wrong, right }) => {
  test('`hint` ends by naming the move, and `pgn` does not give it away', async () => {
    const { type } = await open();
    expect(await type('pgn')).not.toContain(right);
    expect(await type('hint')).toMatch(/^Hint 1 of/);
    expect(await type('hint', 'hint')).toContain(right);
  });

  test('after a wrong move, `why` explains it, `show` plays it out, `next` steps, and `retry` goes back', async () => {
    const { type, fen, view } = await open();
    const start = fen();
    await type(wrong);
    expect(await type('why')).toMatch(/^Why: \w/);
    expect(await type('show')).toMatch(new RegExp(`^The line: \\d+\\.+ ${wrong.replace('+', '\\+')} `));
    const shown = fen();
    expect(await type('next')).toMatch(/^After \d/);
    await type('previous');
    expect(fen()).toBe(shown);
    await type('retry');
    expect([fen(), view().board.isMovable]).toEqual([start, true]);
  });

  test('after `answer`, the solution can be stepped through and written as PGN, and `next` then goes on', async () => {
    const { type, fen, view } = await open();
    const start = fen();
    expect(await type('answer')).toMatch(/^The answer/);
    const pgn = await type('pgn');
    expect([parsePgn(pgn)[0].kind, pgn.includes(right)]).toEqual(['game', true]);
    expect(await type('why')).toMatch(/^Why: \w/);
    await type('show', 'previous');
    expect(await type('next')).toMatch(/^After \d/);
    await type('retry');
    expect(fen()).toBe(start);
    await type('answer');
    const ended = view();
    await type('next');
    expect(view().panel).not.toEqual(ended.panel);
    expect(view().board?.isMovable).not.toBe(false);
  });
});

test('the arrow key steps through a solution, and stops at its end', async () => {
  const { type, view } = await opener(openPuzzles(undefined, { collection: { listings: () => PUZZLES } }))();
  await type('answer');
  const press = () => type(view().commands.find(({ key }) => key === 'right').name);
  expect([await press(), await press()]).toEqual(['After 21. Kg2.\n', 'After 21... Nxg5.\n']);
  for (let extra = 0; extra < 4; extra++) await press();
  expect(view().panel.title).toBe('Puzzle 1');
});

test("a game's retry returns to the game with a sound move, or for one of the game's own commands", async () => {
  const solved = await retryInGame();
  expect(await solved.type('Nxg5')).toContain('That solves it');
  expect(solved.sans()).toBe('e4 e5 Nf3 Qg5 Nxg5 a6');
  expect(await (await retryInGame()).type('resign')).toContain('0-1');
});

test('when the coach fails, the try is taken back and nothing is saved', async () => {
  const coach = () => Promise.reject(new Error('no engine'));
  const { type, view, store } = await openSession(openPuzzles(undefined, { collection: { listings: () => PUZZLES } }), {
    coach,
  });
  expect(await type('a6')).toContain('The coach could not answer: no engine');
  expect([view().board.isMovable, store.puzzles.read()]).toEqual([true, undefined]);
});
