import { expect, test } from 'vitest';
import { InputError } from '../../../src/chess/errors.ts';
import { createServices } from '../../../src/cli/services.ts';
import { flush, scripted } from '../../support/session.ts';
import { HUMAN, play } from './games.ts';

test('a reply waits out a pause of a second at most', async () => {
  const pauses: { milliseconds: number; end(): void }[] = [];
  const pause = (milliseconds: number) => new Promise<void>((end) => pauses.push({ milliseconds, end }));
  const game = await play({ replies: 'e5', services: { pause } });
  game.send('e4');
  await flush();
  expect(game.sans()).toBe('e4');
  expect(pauses[0].milliseconds).toBeGreaterThan(300);
  expect(pauses[0].milliseconds).toBeLessThanOrEqual(1000);
  pauses[0].end();
  await game.heard();
  expect(game.sans()).toBe('e4 e5');
});

test('line mode has no pause', async () => {
  const { services } = createServices({ guest: true }, true);
  await expect(services.pause(2 ** 30, new AbortController().signal)).resolves.toBeUndefined();
});

test("an outside engine's fault is told, and the game goes on when it is asked again", async () => {
  let faults = 1;
  const move = async (game) => {
    if (faults-- > 0) throw new InputError('the engine "Mock" gave no move');
    return (await scripted('e5')({ game })).move;
  };
  const players = [HUMAN, { kind: 'engine', name: 'Mock', path: 'mock' }];
  const game = await play({ players, services: { outsideEngine: async () => ({ move }) } });
  expect(await game.type('e4')).toMatch(/the engine "Mock" gave no move.*The game is kept/);
  await game.type('go');
  expect(game.sans()).toBe('e4 e5');
});

test.each([
  ['5+3', 3000],
  ['5d3', 0],
])('at %s an outside engine is told both clocks, and an increment of %i', async (time, increment) => {
  const told = [];
  const move = async (game, limits) => {
    told.push(limits);
    return (await scripted('e5')({ game })).move;
  };
  const players = [HUMAN, { kind: 'engine', name: 'Mock', path: 'mock' }];
  const game = await play({ players, time, services: { outsideEngine: async () => ({ move }) } });
  game.pass(10_000);
  await game.type('e4');
  expect(told).toEqual([{ clocks: { remaining: [293_000, 300_000], increment } }]);
});
