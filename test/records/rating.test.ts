import { expect, test } from 'vitest';
import { seededRandom } from '../../src/chess/random.ts';
import { levelAdvice, matchingStrength, ratingHistory } from '../../src/records/rating.ts';

const ratingAfter = (games) => ratingHistory(games).at(-1);
const results = (level, scores: number[], isRated = true) => scores.map((score) => ({ level, score, isRated }));

test('only rated games count', () => {
  expect(ratingAfter(results('club', [1, 1], false))).toBeUndefined();
  expect(ratingAfter([...results('club', [0.5]), ...results('master', [1], false)])).toBe(1400);
});

test.each([
  [1500, 1, 'strong'],
  [1500, 0, 'club'],
  [1300, 1, 'club'],
])('a run against %d with score %d suggests %s', (rating, score, suggested) => {
  const run = results('club', [score, score, score]).map((result) => ({ ...result, rating }));
  expect(levelAdvice(run)?.level).toBe(suggested);
});

test('the computer follows a rating only as far as its own go', () => {
  expect(matchingStrength(ratingAfter(results('beginner', [0, 0, 0])))).toEqual({ level: 'beginner', rating: 400 });
  expect(matchingStrength(ratingAfter(results('master', new Array(40).fill(1))))).toEqual({
    level: 'expert',
    rating: 2400,
  });
});

test('a loss to Master does not make a novice an expert', () => {
  expect(ratingAfter(results('master', [0]))).toBeLessThanOrEqual(1400);
});

test.each([800, 1250, 1600])('the estimate finds a player of %d', (strength) => {
  const random = seededRandom(strength);
  const games = Array.from({ length: 60 }, (_, index) => {
    const [level, aim] = index % 2 ? ['casual', 1000] : ['club', 1400];
    return results(level, [Number(random() < 1 / (1 + 10 ** ((aim - strength) / 400)))]);
  });
  expect(Math.abs(ratingAfter(games.flat()) - strength)).toBeLessThan(150);
});

test.each([
  ['club', [0, 1, 1, 1], true, 'strong'],
  ['club', [0, 0, 0], false, 'casual'],
  ['club', [1, 1, 1], false, undefined],
  ['club', [1, 0.5, 1], true, undefined],
  ['club', [0.5, 0.5, 0.5], true, undefined],
  ['club', [1, 1], true, undefined],
  ['master', [1, 1, 1], true, undefined],
  ['beginner', [0, 0, 0], true, undefined],
])('against %s, %j (rated: %s) suggests %s', (level, scores, isRated, suggested) => {
  expect(levelAdvice(results(level, scores, isRated))?.level).toBe(suggested);
});

test('a rating that the player stated is the start, and one game moves it less', () => {
  expect(ratingHistory(results('strong', [0]), 1800)).toEqual([1760]);
});
