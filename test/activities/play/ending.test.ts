import { expect, test } from 'vitest';
import { gameOf } from '../../support/games.ts';
import { openSession } from '../../support/session.ts';
import { HUMAN, play, playTwo } from './games.ts';

const SCHOLAR = { replies: 'e5 Nc6 Nf6' };
const MATE = ['e4', 'Bc4', 'Qh5', 'Qxf7'];

test('mate prints the result, its cause, the rating and what to do next', async () => {
  const game = await play(SCHOLAR);
  expect(await game.type(...MATE)).toMatch(
    /\n1-0 White wins by checkmate\.\nYou won: By checkmate\.\nWell done: you found the mate, 4\. Qxf7#\.\nNext: .*\nThe king has no way out: the queen on f7 guards e7; the bishop on c4 guards f7\.\nYour rating is about \d+\.\n.*\n1\. Review/,
  );
  expect(game.view().board.isMovable).toBe(false);
  expect(game.store.games.unfinished()).toBeUndefined();
  expect(await game.type('a3')).toContain('The game is over');
});

test.each([
  ['hint', ['hint']],
  ['hint', ['what if d4']],
  ['take back', ['d4', 'undo']],
])('a game with a %s is not rated', async (cause, lines) => {
  const game = await play(SCHOLAR);
  expect(await game.type(...lines, ...MATE)).toContain(`Not rated, as it had a ${cause}.`);
});

test.each([
  ['stalemate', '7k/8/8/6Q1/8/8/8/K7 w - - 0 1', ['Qg6']],
  ['fifty', '7k/8/8/8/8/8/R7/K7 w - - 99 80', ['Rb2']],
  ['repetition', undefined, 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'.split(' ')],
])('a draw by %s ends the game', async (cause, fen, moves) => {
  const game = await playTwo({ game: gameOf('', fen) });
  expect(await game.type('comments off', 'tips off', ...moves)).toMatch(new RegExp(`^1/2-1/2 .*${cause}`, 'm'));
});

test('a game that starts in a finished position says so', async () => {
  const game = await play({ game: gameOf('f3 e5 g4 Qh4') });
  expect(game.greeting).toContain('0-1 Black wins by checkmate.');
  for (const line of ['hint', 'eval', 'threat', 'plan', 'draw'])
    expect(await game.type(line)).toContain('game is over');
});

test('the computer takes a draw when it stands worse, and otherwise says why not', async () => {
  const whiteScores = (cp: number) => ({ analyser: { analyse: async () => ({ lines: [{ score: { cp } }] }) } });
  const losing = await play({ game: gameOf('', '7k/7p/8/8/8/8/8/KQ6 w - - 0 1'), services: whiteScores(800) });
  expect(await losing.type('draw')).toMatch(/accepts: .*\n1\/2-1\/2 .*agreement/);
  const winning = await play({ game: gameOf('', '5q1k/8/8/8/8/8/P7/K7 w - - 0 1'), services: whiteScores(-800) });
  expect(await winning.type('draw')).toMatch(/^Computer declines the draw: I am ahead/);
});

test('between two people a draw is offered, and lapses when it is declined or a move is made', async () => {
  const game = await playTwo();
  expect(await game.type('draw')).toContain('White offers a draw. Does Black accept?');
  expect(await game.type('no')).toContain('declined');
  expect(await game.type('draw', 'e4', 'accept')).not.toContain('1/2-1/2');
  expect(await game.type('draw', 'yes')).toContain('1/2-1/2');
});

test('the side to move resigns unless another is named, and nobody resigns for the computer', async () => {
  expect(await (await playTwo()).type('resign')).toContain('0-1 Black wins by resignation.');
  expect(await (await playTwo()).type('resign black')).toContain('1-0');
  expect(await (await play()).type('resign black')).not.toContain('1-0');
});

test('resigning against a side that could never mate is a draw', async () => {
  const game = gameOf('', '4k3/8/8/8/8/8/8/R3K3 w');
  expect(await (await play({ game })).type('resign')).toContain(
    '1/2-1/2 Draw by resignation against a side that could never mate.',
  );
  expect(await (await playTwo({ game })).type('resign black')).toContain('1-0 White wins by resignation.');
});

test('another activity can arrange a game, and gets the player back when it is done', async () => {
  const players = [
    { ...HUMAN, name: 'Ada' },
    { ...HUMAN, name: 'Bo' },
  ] as const;
  const round = { to: 'play', arranged: { id: 'board-1', game: gameOf(), players } };
  const session = await openSession({
    start: () => ({ effects: [{ type: 'open', activity: round }] }),
    update: (state) => ({ state }),
    view: () => ({ title: 'Hall', commands: [] }),
  });
  expect(await session.type('e4')).toContain('Ada plays e4.');
  await session.type('resign', 'done');
  expect(session.view().title).toBe('Hall');
  expect(session.store.games.get('board-1').outcome).toMatchObject({ cause: 'resignation', winner: 0 });
});
