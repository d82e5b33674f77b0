import { expect, test } from 'vitest';
import { START_FEN } from '../../../src/chess/notation/fen.ts';
import { CLUB, HUMAN, play, playTwo } from './games.ts';

const pliesKept = async ({ store }) => (await store.games.list()).map(({ plies }) => plies).sort();

test("a take back returns to the player's own last turn; between two people that is one move", async () => {
  const alone = await play({ replies: 'e5 Nc6' });
  expect(await alone.type('e4', 'Nf3', 'undo')).toContain('Took back Nf3 and Nc6.');
  expect(alone.sans()).toBe('e4 e5');
  const two = await playTwo();
  await two.type('e4', 'e5', 'undo');
  expect(two.sans()).toBe('e4');
});

test("the computer's first move can't be taken back", async () => {
  const game = await play({ players: [CLUB, HUMAN], replies: 'e4' });
  expect(await game.type('undo')).toBe('There is no move of yours to take back.\n');
});

test('a take back after the end plays on, and keeps the finished game', async () => {
  const game = await playTwo();
  await game.type('f3', 'e5', 'g4', 'Qh4', 'undo');
  expect(game.view().board.isMovable).toBe(true);
  expect(await pliesKept(game)).toEqual([3, 4]);
});

test('stepping changes the board and not the game', async () => {
  const game = await playTwo();
  await game.type('e4', 'e5', 'Nf3');
  const present = game.fen();
  expect(await game.type('previous')).toBe('After 1... e5.\n');
  expect(await game.type('first', 'previous', 'fen')).toBe(`${START_FEN}\n`);
  expect(await game.type('jump 1')).toBe('After 1. e4.\n');
  await game.type('next', 'next', 'next');
  expect(game.fen()).toBe(present);
});

test('a move in an earlier position plays on from there, and keeps the later moves as a variation', async () => {
  const game = await play({ replies: 'e5 Nc6 Nf6' });
  await game.type('e4', 'Nf3', 'Bc4', 'jump 2', 'Nc3');
  expect(game.sans()).toBe('e4 e5 Nc3 Nc6');
  expect(await pliesKept(game)).toEqual([4]);
  expect(await game.type('pgn')).toContain('2. Nc3 ( 2. Nf3 Nc6 3. Bc4 Nf6 ) 2... Nc6');
  expect(game.store.games.unfinished().variations).toHaveLength(1);
  expect(await game.type('previous')).toContain('Variation:\n2. Nf3 Nc6');
  expect(await game.type('variation', 'next')).toContain('After 2... Nc6.');
  expect(await game.type('why')).toContain('Why');
  expect(await game.type('back', 'back')).toContain('This is the game as it stands.');
});

test('an earlier position with the computer to move is played on with `play on`', async () => {
  const game = await play({ replies: 'e5 Nc6' });
  expect(await game.type('e4', 'Nf3', 'jump 1', 'd5')).toContain('not your move');
  expect(await game.type('play on')).toContain('Computer plays e5.');
});
