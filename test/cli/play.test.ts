import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram, tempFolder } from '../support/program.ts';

/** A position in which the coach has little to search. */
const ENDING = ['--fen', '8/8/8/4k3/8/8/8/R3K3 w - - 0 1'];
const QUIET = 'tips off\ncomments off\n';
const lastLine = (text: string) => text.trimEnd().split('\n').at(-1);

test('a pipe plays moves, gets the words of the coach, and resumes where it ended', async () => {
  const home = tempFolder();
  const first = await runProgram(['--level', 'club', '--color', 'white'], {
    home,
    input: 'e4\nNf3\nhint\nundo\nfen\n',
  });
  expect(first).toMatchObject({ code: 0, stderr: '' });
  expect(first.stdout).toMatch(/You play e4\.\n\w+ move: e4.*\nComputer plays[\s\S]*Hint 1 of 3/);
  expect(lastLine(first.stdout)).toMatch(/^\S+\/4P3\/\S+ w KQkq \S+ \d 2$/);
  expect(lastLine((await runProgram([], { home, input: 'fen' })).stdout)).toBe(lastLine(first.stdout));
  expect(lastLine((await runProgram(['--new'], { home, input: 'moves\r\n' })).stdout)).toBe('No moves yet.');
});

test('the same seed gives the same game, and another seed another', async () => {
  const input = `${QUIET}bar off\nfen\n`;
  const flags = ['--chess960', '--level', '1', '--color', 'black', '--seed'];
  const games = await Promise.all(['7', '7', '8'].map((seed) => runProgram([...flags, seed], { input })));
  expect(games[1].stdout).toBe(games[0].stdout);
  expect(lastLine(games[2].stdout)).not.toBe(lastLine(games[0].stdout));
});

test('--pgn plays on from the end of a game, with the side to move', async () => {
  const file = join(tempFolder(), 'game.pgn');
  writeFileSync(file, '1. f3 e5 2. g4 *\n');
  const { stdout } = await runProgram(['--pgn', file], { input: `${QUIET}Qh4\n` });
  expect(stdout).toMatch(/You play Black[\s\S]*\n0-1 Black wins by checkmate/);
});

test('--pgn - reads the game from standard input, and ends there', async () => {
  const { code, stdout } = await runProgram(['--pgn', '-'], { input: '1. f3 e5 2. g4 Qh4#\n' });
  expect([code, stdout]).toEqual([0, expect.stringContaining('0-1')]);
});

test('a guest reads and leaves nothing in the home folder', async () => {
  const home = tempFolder();
  const { stdout } = await runProgram(['--guest', ...ENDING], { home, input: `${QUIET}Ra4\ngames\nimport x.pgn\n` });
  expect(stdout).toContain('Computer plays');
  expect(readdirSync(home)).toEqual([]);
});

test.each([
  [['--level', 'wizard'], 2, 'beginner, casual, club'],
  [['--time', '5+'], 2, '5+3'],
  [['--seed', 'x'], 2, 'whole number'],
  [[...ENDING, '--pgn', 'x'], 2, 'not both'],
  [['--guest', '--engine', 'x'], 2, 'guest'],
  [['--guest', '--pgn', 'x'], 2, 'guest'],
  [['--fen', '8/8/8/8/8/8/8/Kk6 w'], 1, 'impossible position'],
  [['--pgn', 'missing.pgn'], 1, 'no such file'],
  [['--engine', './missing-engine'], 1, 'missing-engine'],
])('%j is refused', async (flags, code, words) => {
  expect(await runProgram(flags)).toEqual({ code, stdout: '', stderr: expect.stringContaining(words) });
});
