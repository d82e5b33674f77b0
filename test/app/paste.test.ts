import { expect, test } from 'vitest';
import { LONGEST_PASTE } from '../../src/app/shell/paste.ts';
import { play, playTwo } from '../activities/play/games.ts';
import { gameOf } from '../support/games.ts';

const FEN = '4k3/8/8/8/8/8/8/R3K3 b - - 0 1';
const PGN = '[White "Ada"]\n[Black "Bo"]\n\n1. d4 {Solid.} d5 2. c4 *\n';

function paste(session, text: string) {
  session.runtime.send({ type: 'paste', text });
  return session.heard();
}

test.each(['1. e4 e5 2. Nf3', '1.e4 1...e5\n2.Nf3 *', 'e2e4, e7e5, g1f3', 'e4\ne5\nknight f3\n'])(
  'between two people, %j is played',
  async (text) => {
    const game = await playTwo();
    await paste(game, text);
    expect(game.sans()).toBe('e4 e5 Nf3');
  },
);

test("against the computer, the player's own moves are played in turn", async () => {
  const game = await play({ replies: 'c5 d6' });
  await paste(game, 'e4\nNf3\n');
  expect(game.sans()).toBe('e4 c5 Nf3 d6');
});

test.each([
  ['a letter', 'Hi Tom,\nUntil Friday', 'not moves, a FEN or a PGN'],
  ['commands', 'undo\nresign\nquit\n', 'not moves, a FEN or a PGN'],
  ['a move among words', 'Nf3\nis what I would play', 'not moves, a FEN or a PGN'],
  ['moves of which one is illegal', 'Nf3 Nc6 Bb6', 'Bb6 is illegal'],
  ['an impossible FEN', '8/8/8/8/8/8/8/8 w', 'White has no king'],
  ['a PGN with an illegal move', '[White "Ada"]\n\n1. e5 *', 'game 1, line 3'],
  ['too much', 'e4 '.repeat(LONGEST_PASTE), 'too long'],
])('%s changes nothing', async (_, text, cause) => {
  const game = await playTwo({ game: gameOf('e4 e5') });
  expect(await paste(game, text)).toContain(cause);
  expect([game.sans(), game.view().question, game.runtime.hasQuit]).toEqual(['e4 e5', undefined, false]);
});

test('a FEN is played from only after a yes, and the old game is kept', async () => {
  const game = await playTwo({ game: gameOf('e4') });
  await game.type('e5');
  expect(await paste(game, FEN)).toContain('Play Black from the pasted position?');
  await game.type('no', 'yes');
  expect(game.sans()).toBe('e4 e5');
  await game.type(FEN, 'y');
  expect(game.fen()).toBe(FEN);
  expect(await game.store.games.list()).toContainEqual(expect.objectContaining({ plies: 2 }));
});

test.each([PGN, '1. d4 d5 2. c4', 'd4 d5 c4'])('against the computer, %j is offered as a game', async (text) => {
  const game = await play();
  expect(await paste(game, text)).toContain('Open the pasted game of 2 moves?');
  expect(await game.store.games.list('imported')).toEqual([]);
  await game.type('yes');
  expect(game.sans()).toBe('d4 d5 c4');
  await game.type('back');
  expect(game.sans()).toBe('');
});

test('of several games, those that can be read are offered, and a fault is told', async () => {
  const game = await play();
  const answer = await paste(game, `${PGN}\n${PGN.replace('c4', 'c5')}\n${PGN.replace('c4', 'c3')}`);
  expect(answer).toMatch(/game 2, line 9[\s\S]*Open the 2 pasted games\?/);
  await game.type('yes');
  expect(await game.store.games.list('imported')).toHaveLength(2);
});

test("moves are read in the player's own letters", async () => {
  const game = await playTwo();
  await game.type('letters de');
  await paste(game, '1. Sf3 Sf6 2. Tg1');
  expect(game.sans()).toBe('Sf3 Sf6 Tg1');
});
