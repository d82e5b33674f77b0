import { expect, test } from 'vitest';
import { parseSquare } from '../../../src/chess/rules/square.ts';
import { planOf, planPull, stepOf } from '../../../src/engine/levels/plan.ts';
import { gameOf } from '../../support/games.ts';

const ISOLANI = 'r4rk1/pp2bppp/5n2/3p4/8/4P3/PP2BPPP/RN3RK1 w - - 0 20';
const D5 = { kind: 'isolated-pawn', square: parseSquare('d5') ?? 0 } as const;

test('there is no plan in the opening', () => {
  expect(planOf(gameOf('e4 d5 exd5 c6 dxc6 bxc6'))).toBeUndefined();
});

test('a plan is kept when another target turns up', () => {
  expect(planOf(gameOf('', ISOLANI))).toEqual({ target: D5, age: 0 });
  expect(planOf(gameOf('Bb5 Nd7 Ba4 Nc5 Bc6 bxc6 h3 h6', ISOLANI))?.target).not.toEqual(D5);
  expect(planOf(gameOf('Nc3 Bd6 Bd3 Kh8 Ne4 Be7 Nxf6 gxf6', ISOLANI))).toEqual({ target: D5, age: 4 });
});

test('a plan ends when its target is taken', () => {
  expect(planOf(gameOf('Nc3 Ne8 Nxd5 Bd8', ISOLANI))).toBeUndefined();
});

test.each([
  ['Nc3', 'attacks'],
  ['Rd1', 'attacks'],
  ['h3', undefined],
  ['Kh1', undefined],
  ['Nc3 Ne8 Nxd5', 'takes'],
  ['Na3 h6 Nb5', 'approaches'],
])('%s: the step is %s', (moves, step) => {
  const game = gameOf(moves, ISOLANI);
  expect(stepOf(game.positions[game.moves.length - 1], game.lastMove ?? 0, D5)).toBe(step);
});

test('taking a piece off the target goes against the plan', () => {
  const game = gameOf('Nc3 h6 Nb1', ISOLANI);
  expect(planPull(game.positions[2], game.moves[2], D5)).toBeLessThan(0);
});
