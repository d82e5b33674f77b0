import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { jsonLines, runProgram, tempFolder } from '../support/program.ts';

/** "Таль" in Windows-1251. */
const CYRILLIC = Buffer.from('[White "\xd2\xe0\xeb\xfc"]\n\n1. e4 *\n', 'latin1');

test('--encoding reads a packed file from standard input', async () => {
  const home = tempFolder();
  await runProgram(['games', 'import', '-', '--encoding', 'cp1251'], { home, input: gzipSync(CYRILLIC) });
  const { stdout } = await runProgram(['games', 'list', '--json'], { home });
  expect(jsonLines(stdout)).toMatchObject([{ tags: { White: 'Таль' } }]);
});

test('an unknown encoding is a wrong call', async () => {
  expect(await runProgram(['games', 'import', '-', '--encoding', 'russian'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/"russian".*windows-1251/),
  });
});

test.skipIf(process.platform === 'win32')('a dragged-in path opens, however the terminal quotes it', async () => {
  const path = join(tempFolder(), "Al's  games (1).pgn");
  writeFileSync(path, CYRILLIC);
  const forms = [
    path,
    `${path.replace(/[' ()]/g, '\\$&')} `,
    `"${path}"`,
    `'${path.replace("'", "'\\''")}'`,
    pathToFileURL(path).href,
  ];
  const input = forms.map((form) => `import ${form}\n`).join('');
  const { stdout } = await runProgram(['games', '--encoding', 'windows-1251'], { input });
  expect(stdout).toContain('Таль');
  expect(stdout).not.toMatch(/can't read/i);
  expect(stdout).toContain('1 already there');
});
