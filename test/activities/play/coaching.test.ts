import { afterAll, expect, test } from 'vitest';
import { parseSquare } from '../../../src/chess/rules/square.ts';
import { Coach } from '../../../src/coach/coach.ts';
import { WorkerEngine } from '../../../src/engine/worker/engine.ts';
import { gameOf } from '../../support/games.ts';
import { play as playBland } from './games.ts';

/** Enough to see a hanging piece. */
const NODES = 3000;
const engine = new WorkerEngine();
const coach = new Coach(engine, NODES);
afterAll(() => engine.close());

const play = (options) => playBland({ ...options, services: { coach: async () => coach } });

/** Qg4 loses the queen to the bishop on c8. */
const hangQueen = () => play({ game: gameOf('e4 d6'), replies: 'a6' });
const panelText = (game) => JSON.stringify(game.view().panel.blocks);

test('a blunder is marked in the move list and on the board, and the mark is kept', async () => {
  const game = await hangQueen();
  expect(await game.type('Qg4')).toContain('Blunder: Qg4??');
  expect(game.sans()).toBe('e4 d6 Qg4?? a6');
  expect(game.view().board.marks).toContain(parseSquare('g4'));
  expect(game.store.games.unfinished().marks[2]).toBe('??');
});

test('the punishing line is stepped through on the board, and the game is untouched', async () => {
  const game = await hangQueen();
  await game.type('Qg4');
  const present = game.fen();
  expect(await game.type('show')).toContain('Qg4 Bxg4');
  expect(await game.type('next')).toContain('2... Bxg4');
  expect(game.view().board.position.materialLead(0)).toBe(-9);
  expect(game.view().board.isMovable).toBe(false);
  await game.type('back');
  expect(game.fen()).toBe(present);
});

test('a retry sets the position up again, and says when the new move is right', async () => {
  const game = await play({ game: gameOf('e4 e5 Nf3 Qg5'), replies: 'a6' });
  expect(await game.type('retry')).toContain('after a mistake');
  expect(await game.type('a3', 'retry')).toContain('better than a3');
  expect(panelText(game)).not.toContain('Nxg5');
  expect(await game.type('Nxg5')).toContain('That solves it');
});

test('the hint ladder has three rungs, stays on the last, and starts again after a move', async () => {
  const game = await play({ game: gameOf('e4 e5 Nf3 Qg5'), replies: 'a6' });
  expect(await game.type('hint')).not.toContain('Nxg5');
  expect(await game.type('h')).toContain('Hint 2 of 3');
  expect(game.view().board.marks).toContain(parseSquare('f3'));
  expect(await game.type('H')).toMatch(/Hint 3 of 3.*Nxg5/);
  expect(await game.type('hint')).toContain('Hint 3 of 3');
  expect(await game.type('Nxg5', 'hint')).toContain('Hint 1 of 3');
});

test('what if takes a line, with or without its numbers, and says where one is illegal', async () => {
  const game = await hangQueen();
  expect(await game.type('what if 2. d4 Nf6, 3.Qg4')).toMatch(/^What if: .*After .*Nf6: Qg4\?\?/);
  expect(await game.type('show')).toContain('2. d4 Nf6 3. Qg4 Bxg4');
  expect(await game.type('what if d4 Nf6 Ke3')).toContain('After d4 Nf6: Ke3 is illegal');
  expect(await game.type('what if knight to f3')).toMatch(/^What if: Nf3/);
  expect(await game.type(`what if ${'Nf3 Nf6 Ng1 Ng8 '.repeat(4)}`)).toContain('12 half-moves at most');
  expect(game.sans()).toBe('e4 d6');
});

test('what if answers without playing, and its line can be shown', async () => {
  const game = await hangQueen();
  expect(await game.type('what if Qg4')).toMatch(/^What if: .*Qg4/);
  expect(game.sans()).toBe('e4 d6');
  expect(await game.type('show')).toContain('Qg4 Bxg4');
  expect(await game.type('what if Ke3')).toContain('illegal');
});

test.each([
  ['why', 'Why'],
  ['why that', 'Why'],
  ['threat', 'Threat'],
  ['plan', 'Plan'],
  ['eval', 'Who stands better'],
])('%s is printed and shown in the panel', async (line, heading) => {
  const game = await hangQueen();
  expect(await game.type(line)).toMatch(new RegExp(`^${heading}: \\S`));
  expect(panelText(game)).toContain(`"heading":"${heading}"`);
});

test('with tips and comments off the coach speaks only when asked', async () => {
  const game = await hangQueen();
  expect(await game.type('tips off', 'comments off', 'Qg4')).toBe('You play Qg4.\nComputer plays a6.\n');
  expect(await game.type('why')).toContain('Qg4');
});

test("the bars are from the player's side, and go with the evaluation bar", async () => {
  const players = [{ kind: 'computer', level: 'club' }, { kind: 'human' }] as const;
  const game = await play({ players, game: gameOf('e4 d6 Qg4 Bxg4 a3') });
  const bars = () => game.view().panel.blocks.find(({ kind }) => kind === 'bars')?.bars;
  await expect.poll(bars).toBeDefined();
  expect(bars().find(({ label }) => label === 'Material').value).toBeGreaterThan(0);
  expect(game.view().board.chances).toBeLessThan(20);
  await game.type('bar off');
  expect([bars(), game.view().board.chances]).toEqual([undefined, undefined]);
});
