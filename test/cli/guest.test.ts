import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram, tempFolder } from '../support/program.ts';

const ENDING = ['--opponent', 'human', '--fen', '8/8/8/4k3/8/8/8/R3K3 w - - 0 1'];
const pgnOf = (name: string) => `[White "${name}"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n`;

function contentsOf(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile()).map((path) => [path, readFileSync(path, 'utf8')]);
}

test("a guest reaches no file and none of the owner's records, and leaves nothing", async () => {
  const home = tempFolder();
  const file = join(tempFolder(), 'outside.pgn');
  writeFileSync(file, pgnOf('Outsider'));
  await runProgram(['games', 'import', '-'], { home, input: pgnOf('Owner') });
  await runProgram(['tournament'], { home, input: 'add Clubmate, Bea\nstart\n' });
  const before = contentsOf(home);
  const tour = [
    ['tips off', 'Ra4'],
    // For a guest that line is a search, which takes a `back` of its own.
    ['games', `import ${file}`, 'back', 'back'],
    ['tournament', 'back'],
    ['learn openings', `import ${file} white`, 'back', 'back'],
    ['progress', 'back'],
    ['drill', 'back'],
    ['puzzles', 'skip', 'back'],
  ];
  const input = `${tour.flat().join('\n')}\n`;
  const reached = [/Owner/, /Outsider/, /Clubmate/, /\boutside\b(?!\.pgn)/];

  const guest = await runProgram(['--guest', ...ENDING], { home, input });
  expect(guest).toMatchObject({ code: 0, stderr: '' });
  expect(reached.filter((sign) => sign.test(guest.stdout))).toEqual([]);
  expect(guest.stdout).toMatch(/Games[\s\S]*tournament[\s\S]*Openings[\s\S]*Puzzle 2/i);
  expect(contentsOf(home)).toEqual(before);

  const owner = await runProgram(ENDING, { home, input });
  expect(reached.filter((sign) => !sign.test(owner.stdout))).toEqual([]);
});

test('activities touch the world only through the services, which are what a guest is denied', () => {
  const sources = [
    'src/records',
    'src/syllabus',
    'src/app',
    'src/board',
    'src/activities',
    'src/coach',
    'src/book',
  ].flatMap(contentsOf);
  const reaching = sources.filter(([, text]) => /'node:(fs|child_process|net|http|os)|\bprocess\.[a-z]/.test(text));
  expect(reaching.map(([path]) => path)).toEqual([]);
});
