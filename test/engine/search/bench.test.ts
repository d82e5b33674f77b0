import { expect, test } from 'vitest';
import { runProgram } from '../../support/program.ts';

/** A change that is meant to alter the search or the evaluation sets this to its own count, after a match. */
const SIGNATURE = 2590737;

test('bench searches the expected tree', async () => {
  expect((await runProgram(['bench'])).stdout).toMatch(new RegExp(`^${SIGNATURE} nodes \\d+ nps\\n$`));
});
