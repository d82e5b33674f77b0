import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMPLETIONS } from '../../src/cli/reference/completion.ts';
import { helpText } from '../../src/cli/reference/help.ts';
import { loadEntries } from '../../src/cli/table.ts';
import { runProgram, tempFolder } from '../support/program.ts';

const entries = await loadEntries();

test.each(entries)('$name has help with its flags and examples', async (entry) => {
  const help = await helpText(entry, loadEntries);
  expect(help).toMatch(/Usage: [\s\S]*--version[\s\S]*Examples\n {2}.*chess-coach/);
  for (const flag of Object.keys(entry.flags)) expect(help).toContain(`--${flag}`);
});

test('the man page that ships, and each completion script, have every command and flag', () => {
  const man = readFileSync('dist/chess-coach.6', 'utf8').replaceAll('\\-', '-');
  for (const text of [man, ...Object.values(COMPLETIONS).map((script) => script(entries))]) {
    const names = entries.flatMap(({ name, flags }) => [name, ...Object.keys(flags)]);
    expect(names.filter((name) => !text.includes(name))).toEqual([]);
  }
});

test.skipIf(process.platform === 'win32').each([
  ['expla', ['explain']],
  ['--lev', ['--level']],
  ['--level c', ['casual', 'club']],
  ['--new --color ', ['white', 'black', 'random']],
  ['explain --j', ['--json']],
  ['explain --fen ', []],
  ['games im', ['import']],
  ['review my', ['my game.pgn']],
])('bash completes "%s"', (typed, expected) => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'my game.pgn'), '');
  const press = `COMP_WORDS=("$0" "$@"); COMP_CWORD=$#; _chess_coach; printf "%s\\n" "\${COMPREPLY[@]}"`;
  const args = ['-c', COMPLETIONS.bash(entries) + press, 'chess-coach', ...typed.split(' ')];
  expect(execFileSync('bash', args, { cwd, encoding: 'utf8' }).split('\n').filter(Boolean)).toEqual(expected);
});

test('an unknown shell is a wrong call', async () => {
  expect(await runProgram(['completion', 'csh'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('bash, zsh'),
  });
});
