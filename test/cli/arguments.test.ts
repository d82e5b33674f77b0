import { expect, test } from 'vitest';
import { parseArguments } from '../../src/cli/arguments.ts';
import { VERSION } from '../../src/cli/version.ts';
import { runProgram } from '../support/program.ts';

const FLAGS = {
  color: { value: 'SIDE', summary: '', choices: ['white', 'black'] },
  seed: { value: 'N', summary: '' },
  'dry-run': { summary: '' },
};
const parse = (line: string) => parseArguments(line.split(' '), FLAGS);

test('reads flags and operands in any order, and keeps them as text', () => {
  expect(parse('007 --color=White --dry-run - --seed 010 -- --odd')).toEqual({
    flags: { color: 'white', seed: '010', 'dry-run': true },
    operands: ['007', '-', '--odd'],
  });
});

test('a dash after a flag that takes a value is that value', () => {
  expect(parse('--seed - -')).toMatchObject({ flags: { seed: '-' }, operands: ['-'] });
});

test.each([
  ['--colour white', 'unknown flag --colour. The flags are --color, --seed, --dry-run'],
  ['-x', 'unknown flag -x'],
  ['--color red', '--color is one of white, black, not "red"'],
  ['--color', '--color needs a value: one of white, black'],
  ['--seed 1 --seed 2', '--seed is given twice'],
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
