import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { preloading, runProgram, tempFolder } from '../support/program.ts';

const GAME = ['--level', 'expert', '--seed', '1', '--fen', '8/8/3k1p2/p4P2/P2K4/8/7P/8 w - - 0 1'];
const INPUT = 'tips off\nh3\nfen\n';

/** Has `fault` strike in the middle of a search for `job`: the first time, or every time. A search beats a pulse. */
function striking(job: string, fault: string, isOnce = true) {
  const marker = join(tempFolder(), 'struck');
  const env = preloading(`
    import fs from 'node:fs';
    import { parentPort } from 'node:worker_threads';
    const [add, emit, marker] = [Atomics.add, parentPort?.on, ${JSON.stringify(marker)}];
    let [job, pulses] = [];
    if (parentPort) {
      parentPort.on = (name, hear) => emit.call(parentPort, name, (request) => {
        [job, pulses] = [request.job, 0];
        hear(request);
      });
      Atomics.add = (...given) => {
        if (job === '${job}' && ++pulses === 1 && !(${isOnce} && fs.existsSync(marker))) {
          fs.writeFileSync(marker, '');
          ${fault};
        }
        return add(...given);
      };
    }`);
  return { env, hasStruck: () => existsSync(marker) };
}

let undisturbed: ReturnType<typeof runProgram>;

test.each([
  ["the computer's thread throws", 'choose', "throw new Error('a fault')"],
  ["the computer's thread hangs", 'choose', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)'],
  ["the coach's thread exits", 'analyse', 'process.exit(1)'],
])('when %s in a search, the player reads the same as ever', async (_name, job, fault) => {
  undisturbed ??= runProgram(GAME, { input: INPUT });
  const { env, hasStruck } = striking(job, fault);
  const expected = await undisturbed;
  expect(expected.stdout).toContain('Computer plays');
  expect(await runProgram(GAME, { input: INPUT, env })).toEqual(expected);
  expect(hasStruck()).toBe(true);
});

test('when it dies every time, the game says so and is kept', async () => {
  const home = tempFolder();
  const { env } = striking('choose', 'process.exit(1)', false);
  const { code, stdout } = await runProgram(GAME, { home, env, input: `comments off\n${INPUT}` });
  expect([code, stdout]).toEqual([0, expect.stringContaining('No move came')]);
  expect((await runProgram([], { home })).stdout).toMatch(/1\. h3[\s\S]*Computer plays/);
});
