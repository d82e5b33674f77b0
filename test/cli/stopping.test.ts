import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PROGRAM, runProgram, tempFolder } from '../support/program.ts';

/** The program, once it is answering an input that never ends. */
async function flooded(args: string[], first: string, line: string, output: 'stdout' | 'stderr' = 'stdout') {
  const home = tempFolder();
  writeFileSync(join(home, 'settings.json'), '{"version":1,"tips":false,"comments":false}');
  const child = spawn(process.execPath, [PROGRAM, ...args], { env: { ...process.env, CHESS_COACH_HOME: home } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  const pour = () => child.stdin.write(line.repeat(50_000), (error) => error || pour());
  child.stdin.on('error', () => {}).write(first, pour);
  let heard = 0;
  child[output].on('data', (data) => (heard += data.length));
  while (heard < 5000) await once(child[output], 'data');
  return { child, exited, home, heard: () => heard };
}

describe.skipIf(process.platform === 'win32')('with endless input', () => {
  test.each([
    ['SIGINT', (child) => child.kill('SIGINT')],
    ['SIGTERM, with a reader that has stalled', (child) => child.stdout.pause() && child.kill('SIGTERM')],
    ['a closed output', (child) => child.stdout.destroy()],
  ])('a game stops on %s, and is kept', async (_, stop) => {
    const { child, exited, home, heard } = await flooded(['--opponent', 'human'], 'e4\n', 'fen\n');
    const before = heard();
    stop(child);
    expect(await exited).toEqual([0, null]);
    // No more than was on its way: the lines that wait in the input would come to megabytes.
    expect(heard() - before).toBeLessThan(500_000);
    expect((await runProgram(['games', 'export'], { home })).stdout).toContain('1. e4');
  });

  test('an import stops when nobody reads its faults', async () => {
    const { child, exited } = await flooded(['games', 'import', '-'], '', '1. e5 *\n', 'stderr');
    child.stderr.destroy();
    expect(await exited).toEqual([1, null]);
  });
});
