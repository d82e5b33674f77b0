import { expect, test } from 'vitest';
import { makeTimeControl, parseTimeControl } from '../../src/chess/clock.ts';

test.each([
  ['10', 600_000, 0, 0],
  ['5+3', 300_000, 3000, 0],
  ['15d5', 900_000, 0, 5000],
  ['0.5', 30_000, 0, 0],
])('%s is read, and written back', (text, initial, increment, delay) => {
  expect(parseTimeControl(text)).toEqual({ initial, increment, delay });
  expect(makeTimeControl({ initial, increment, delay })).toBe(text);
});

test.each(['', '0', '-5', '5+', '+3', '5+3d2', 'ten', '1e3', '99999'])('"%s" is no time control', (text) => {
  expect(parseTimeControl(text)).toBeUndefined();
});
