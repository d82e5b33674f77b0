import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram, tempFolder } from '../../support/program.ts';

test.skipIf(process.platform === 'win32').each(['myfish', 'node mock.mjs log e7e5 b8c6'])(
  '--engine "%s" is found in the current folder, and the game resumes from another',
  async (engine) => {
    const [home, cwd] = [tempFolder(), join(tempFolder(), 'my engines')];
    mkdirSync(cwd);
    copyFileSync(new URL('mock-engine.mjs', import.meta.url), join(cwd, 'mock.mjs'));
    const log = join(home, 'engine.log');
    writeFileSync(join(cwd, 'myfish'), `#!/bin/sh\nexec node "${cwd}/mock.mjs" "${log}" e7e5 b8c6\n`, { mode: 0o755 });
    const flags = ['--engine', engine.replace('log', log), '--color', 'white'];
    expect((await runProgram(flags, { home, cwd, input: 'e4\n' })).stdout).toContain('e5');
    expect((await runProgram([], { home, cwd: home, input: 'Nf3\n' })).stdout).toContain('Nc6');
  },
);
