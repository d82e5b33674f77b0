import { expect, test } from 'vitest';
import { fuzz } from '../tools/fuzz/target.ts';
import { TARGETS } from '../tools/fuzz/targets.ts';

test.each(Object.keys(TARGETS))('damaged input to %s gets a result or a clear error', async (name) => {
  await expect(fuzz(TARGETS[name], { seed: 1, numRuns: 200 })).resolves.toBeUndefined();
});

test('a parser that crashes is caught', async () => {
  const careless = { samples: ['[1]'], read: JSON.parse };
  await expect(fuzz(careless, { seed: 1 })).rejects.toThrow('Counterexample');
});
