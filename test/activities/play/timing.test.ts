import { expect, test, vi } from 'vitest';
import { resumeGame } from '../../../src/activities/play/start.ts';
import { gameOf } from '../../support/games.ts';
import { openSession, scripted } from '../../support/session.ts';
import { play, playTwo } from './games.ts';

const secondsOf = (game) => game.view().board.players.map(({ clock }) => clock.milliseconds / 1000);

test.each([
  ['1', [50, 57]],
  ['1+5', [55, 62]],
  ['1d5', [55, 60]],
])('with %s, moves of ten and three seconds leave %j', async (time, seconds) => {
  const game = await playTwo({ time });
  game.pass(10_000);
  await game.type('e4');
  game.pass(3000);
  await game.type('e5');
  expect(secondsOf(game)).toEqual(seconds);
});

test('a flag falls with no key pressed, and not before the delay has passed too', async () => {
  const game = await playTwo({ time: '1d5' });
  game.pass(64_999);
  expect(await game.heard()).not.toContain('0-1');
  game.pass(1);
  expect(await game.heard()).toMatch(/^0-1 Black wins on time/);
});

test('a move that arrives after the flag has fallen is not played', async () => {
  const game = await playTwo({ time: '1', services: { wait: () => new Promise(() => {}) } });
  game.pass(60_001);
  expect(await game.type('e4')).toContain('0-1');
  expect(game.sans()).toBe('');
});

test('a fallen flag is a draw when the other side could never mate', async () => {
  const game = await playTwo({ time: '1', game: gameOf('', '7k/8/8/8/8/8/8/KQ6 w - - 0 1') });
  game.pass(60_000);
  expect(await game.heard()).toMatch(/^1\/2-1\/2/);
});

test('no time passes while the program is suspended, and a pause gives no fresh delay', async () => {
  const game = await playTwo({ time: '1d5' });
  game.pass(4000);
  game.runtime.send({ type: 'pause' });
  game.pass(600_000);
  game.runtime.send({ type: 'resume' });
  game.pass(4000);
  expect(secondsOf(game)).toEqual([57, 60]);
});

test('the clocks are kept when the player leaves', async () => {
  const first = await playTwo({ time: '5' });
  first.pass(20_000);
  await first.type('e4');
  first.pass(7000);
  first.runtime.quit();
  const second = await openSession(resumeGame(first.store.games.unfinished()));
  expect(secondsOf(second)).toEqual([280, 293]);
  expect(await second.type('clock')).toBe('White has 4 minutes 40 seconds. Black has 4 minutes 53 seconds.\n');
});

test('a take back gives back the time, and no increment is earned by it', async () => {
  const game = await play({ time: '1+2' });
  game.pass(10_000);
  await game.type('e4');
  game.pass(20_000);
  await game.type('d4', 'undo');
  expect(secondsOf(game)).toEqual([52, 62]);
});

test('the computer is told its time, with a delay counted as an increment', async () => {
  const choose = vi.fn(scripted());
  await (await play({ time: '2d3', services: { choose } })).type('e4');
  expect(choose.mock.calls[0][0].limits).toEqual({ clock: { remaining: 120_000, increment: 3000 } });
});

test('a period’s time is added with its last move, goes with a take back, and outlasts a restart', async () => {
  const game = await playTwo({ time: '2/1,5+1' });
  await game.type('e4', 'e5', 'Nf3');
  expect(secondsOf(game)).toEqual([362, 61]);
  await game.type('undo');
  expect(secondsOf(game)).toEqual([61, 61]);
  const again = await openSession(resumeGame(game.store.games.unfinished()));
  await again.type('Nf3', 'Nc6', 'Bb5');
  expect(secondsOf(again)).toEqual([363, 362]);
  expect(await again.type('pgn')).toContain('[TimeControl "2/60+1:300+1"]');
});
