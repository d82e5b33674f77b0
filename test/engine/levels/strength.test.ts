import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/chess/random.ts';
import { CALCULATIONS, calculationAt } from '../../../src/engine/levels/calculation.ts';
import { parseStrength, RATINGS } from '../../../src/engine/levels/strength.ts';

test.each([
  ['3', { level: 'club' }],
  ['1400', { level: 'club' }],
  ['1599', { level: 'club', rating: 1599 }],
  ['1600', { level: 'strong', rating: 1600 }],
  ['400', { level: 'beginner', rating: 400 }],
  ['2400', { level: 'expert', rating: 2400 }],
  ['2401', undefined],
  ['', undefined],
])('"%s" is %j', (text, strength) => {
  expect(parseStrength(text)).toEqual(strength);
});

test('a higher rating never looks less far or misses more', () => {
  for (const [index, higher] of CALCULATIONS.slice(1).entries()) {
    const lower = CALCULATIONS[index];
    for (const gift of ['nodes', 'depth', 'sight']) expect(higher[gift]).toBeGreaterThanOrEqual(lower[gift]);
    for (const flaw of ['lapses', 'haste', 'doubt']) expect(higher[flaw]).toBeLessThanOrEqual(lower[flaw]);
  }
});

test.each([RATINGS.least, 450, 1000, 1500, 2150, RATINGS.most])('%d calculates as its rating, on average', (rating) => {
  const random = seededRandom(rating);
  const drawn = Array.from({ length: 2000 }, () => calculationAt(rating, random).rating);
  expect(Math.abs(drawn.reduce((sum, one) => sum + one) / drawn.length - rating)).toBeLessThan(15);
});
