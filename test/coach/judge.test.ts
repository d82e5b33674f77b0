import { expect, test } from 'vitest';
import { judge, lossOf, markOf } from '../../src/coach/judge.ts';

test.each([
  [0, -54, 'good'],
  [0, -55, 'inaccuracy'],
  [0, -110, 'inaccuracy'],
  [0, -111, 'mistake'],
  [0, -168, 'mistake'],
  [0, -169, 'blunder'],
  [1500, 900, 'good'],
  [-900, -1800, 'good'],
])('from %i to %i centipawns is %s', (best, played, verdict) => {
  expect(judge({ cp: best }, { cp: played })).toBe(verdict);
});

test.each([
  [700, 'blunder'],
  [701, 'mistake'],
  [999, 'mistake'],
  [1000, 'inaccuracy'],
])('with a margin of %i, a mate lost or allowed is a %s', (cp, verdict) => {
  expect(judge({ mate: 3 }, { cp })).toBe(verdict);
  expect(judge({ cp: -cp }, { mate: -3 })).toBe(verdict);
});

test('a slower mate, or a faster loss, is not marked; a mate turned round is a blunder', () => {
  expect(judge({ mate: 1 }, { mate: 9 })).toBe('good');
  expect(judge({ mate: -9 }, { mate: -1 })).toBe('good');
  expect(judge({ mate: 2 }, { mate: -1 })).toBe('blunder');
});

test('a move that scores above the best one loses nothing', () => {
  expect(lossOf({ cp: 10 }, { cp: 40 })).toBe(0);
});

test('only errors are marked', () => {
  expect((['best', 'inaccuracy', 'mistake', 'blunder'] as const).map(markOf)).toEqual(['', '?!', '?', '??']);
});
