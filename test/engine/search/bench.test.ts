import { expect, test } from 'vitest';
import { benchNodes } from '../../../src/engine/search/bench.ts';
import { Searcher } from '../../../src/engine/search/searcher.ts';
import { runProgram } from '../../support/program.ts';

/** A change that is meant to alter the search or the evaluation sets this to its own count, after a match. */
const SIGNATURE = 3133658;

test('bench searches the expected tree', async () => {
  expect((await runProgram(['bench'])).stdout).toMatch(new RegExp(`^${SIGNATURE} nodes \\d+ nps\\n$`));
});

test('the build searches the same tree as its source', async () => {
  const { stdout } = await runProgram(['bench', '--depth', '5']);
  expect(Number.parseInt(stdout, 10)).toBe(benchNodes(new Searcher(), 5));
});
