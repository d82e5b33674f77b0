/**
 * Feeds each parser damaged input for a while, and prints the smallest input that breaks it.
 *
 *   npm run fuzz -- [TARGET...] [--seconds 20] [--seed N]
 */
import { parseArgs } from 'node:util';
import { fuzz } from './target.ts';
import { TARGETS } from './targets.ts';

/** Far beyond what any of these small inputs needs. */
const HANG_MS = 20_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '20' }, seed: { type: 'string', default: String(Date.now() | 0) } },
});
const names = positionals.length > 0 ? positionals : Object.keys(TARGETS);
if (names.some((name) => !TARGETS[name])) throw new Error(`the targets are ${Object.keys(TARGETS).join(', ')}`);

for (const name of names) {
  const { samples, read } = TARGETS[name];
  let [inputs, slowest] = [0, 0];
  const timed = async (text: string): Promise<void> => {
    const began = performance.now();
    try {
      await read(text);
    } finally {
      inputs++;
      slowest = Math.max(slowest, performance.now() - began);
    }
  };
  process.stdout.write(`${name}, seed ${values.seed}: `);
  const limits = { numRuns: 1e9, interruptAfterTimeLimit: 1000 * Number(values.seconds), timeout: HANG_MS };
  try {
    await fuzz({ samples, read: timed }, { seed: Number(values.seed), ...limits });
    console.log(`${inputs} inputs, the slowest ${slowest.toFixed(0)} ms`);
  } catch (error) {
    console.log((error as Error).message, (error as Error).cause);
    process.exitCode = 1;
  }
}
