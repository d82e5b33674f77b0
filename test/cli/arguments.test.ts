import { expect, test } from 'vitest';
import { parseArguments } from '../../src/cli/arguments.ts';
import { VERSION } from '../../src/cli/version.ts';
import { runProgram } from '../support/program.ts';

const FLAGS = {
  color: { value: 'SIDE', summary: '', choices: ['white', 'black'] },
  seed: { value: 'N', summary: '' },
  dry: { summary: '' },
};
const parse = (line: string) => parseArguments(line.split(' '), FLAGS);

test('reads flags and operands in any order, and keeps them as text', () => {
  expect(parse('007 --color=White --dry - --seed 010 -- --odd')).toEqual({
    flags: { color: 'white', seed: '010', dry: true },
    operands: ['007', '-', '--odd'],
  });
});

test('a choice may be in any case, and other values keep theirs', () => {
  expect(parse('--color BLACK --seed Ab').flags).toMatchObject({ color: 'black', seed: 'Ab' });
});

test('a dash after a flag that takes a value is that value', () => {
  expect(parse('--seed - -')).toMatchObject({ flags: { seed: '-' }, operands: ['-'] });
});

test.each([
  ['--colour white', 'unknown flag --colour. The flags are --color, --seed, --dry'],
  ['-x', 'unknown flag -x'],
  ['--color red', '`red`. Value must be one of: [`white`, `black`]'],
  ['--color', 'Value must be one of: [`white`, `black`]'],
  ['--seed --dry', '--seed needs a value: N'],
  ['--no-seed', '--seed needs a value: N'],
  ['--dry-run=1', 'unknown flag --dry-run.'],
  ['--seed 1 --seed 2', '--seed can only be set once'],
])('refuses %s', (line, message) => {
  expect(() => parse(line)).toThrow(message);
});

test.each(['play', 'uci'])('%s has help with examples, and a version', async (name) => {
  expect(await runProgram([name, '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Usage: [\s\S]*Examples\n {2}.*chess-coach/),
  });
  expect(await runProgram([name, '--version'])).toEqual({ code: 0, stdout: `${VERSION}\n`, stderr: '' });
});

test('a wrong call exits 2 with one line on standard error', async () => {
  const { code, stdout, stderr } = await runProgram(['fly\u001b[2J']);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^chess-coach: unknown command "fly\?\[2J"\. The commands are play, .*\n$/);
});
