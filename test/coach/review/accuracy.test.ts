import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../src/chess/rules/piece.ts';
import { gameAccuracy, moveAccuracy, weighMoves } from '../../../src/coach/review/accuracy.ts';

test.each([
  [-3, 100],
  [0, 100],
  [5, 80.815],
  [10, 64.58],
  [30, 25.772],
  [100, 0],
])('a move that loses %d points is %d%% accurate', (loss, accuracy) => {
  expect(moveAccuracy(loss)).toBeCloseTo(accuracy, 2);
});

test('game accuracy is the mean of the weighted and the harmonic mean', () => {
  // White loses 10 and 0 points, in windows of deviation 5 and 0; Black loses 30 and 0, in windows of 15 and 0.
  const chances = [50, 40, 70, 70, 70];
  const white = ((64.58 * 5 + 100 * 0.5) / 5.5 + 2 / (1 / 64.58 + 1 / 100)) / 2;
  const black = ((25.772 * 12 + 100 * 0.5) / 12.5 + 2 / (1 / 25.772 + 1 / 100)) / 2;
  expect(gameAccuracy(chances, WHITE, WHITE)).toBeCloseTo(white, 2);
  expect(gameAccuracy(chances, WHITE, BLACK)).toBeCloseTo(black, 2);
  expect(
    gameAccuracy(
      chances.map((each) => 100 - each),
      BLACK,
      BLACK,
    ),
  ).toBeCloseTo(white, 2);
});

test.each([
  [19, 2],
  [30, 3],
  [59, 5],
  [200, 8],
])('in %d plies the window is %d positions, ending with the one after the move', (plies, size) => {
  const chances = Array.from({ length: plies + 1 }, (_, index) => (index === 10 ? 70 : 50));
  const stirred = weighMoves(chances, WHITE).filter(({ weight }) => weight > 0.5);
  expect(stirred.map(({ ply }) => ply)).toEqual(Array.from({ length: size }, (_, index) => 9 + index));
});

test('the first moves share the first window', () => {
  const chances = Array.from({ length: 41 }, (_, index) => (index === 0 ? 70 : 50));
  expect(
    weighMoves(chances, WHITE)
      .map(({ weight }) => weight > 0.5)
      .slice(0, 4),
  ).toEqual([true, true, true, false]);
});

test('a side without a move has no accuracy, and a move of 0% leaves the mean finite', () => {
  expect(gameAccuracy([50, 50], WHITE, BLACK)).toBeUndefined();
  expect(gameAccuracy([97, 3], WHITE, WHITE)).toBe(0.5);
});
