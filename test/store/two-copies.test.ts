/** Two copies of the built program on one home, as over two SSH logins. */
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/chess/random.ts';
import { openStore } from '../../src/store/open.ts';
import { startProgram } from '../support/live-program.ts';
import { runProgram, tempFolder } from '../support/program.ts';
import { pgnText } from '../support/records.ts';
import { ANSWER, addDrills, endlessMoves, playedIn, quietHome, solvedIn } from './homes.ts';

/** Both have read the home before either is given its lines. */
async function together(home: string, args: string[], scripts: string[][]) {
  const copies = scripts.map(() => startProgram(home, args));
  await Promise.all(copies.map((copy) => copy.until(/./)));
  for (const [index, copy] of copies.entries()) copy.type(...scripts[index]);
  const ends = await Promise.all(copies.map((copy) => copy.finish()));
  expect(ends.map(({ code }) => code)).toEqual([0, 0]);
  return ends.map(({ output }) => output).join('');
}

test("they keep each other's games and settings", async () => {
  const home = quietHome();
  const [first, second] = [1, 2].map((seed) => endlessMoves(seededRandom(seed), 30));
  await together(
    home,
    ['--opponent', 'human'],
    [
      ['sound on', ...first, 'targets off'],
      ['flip on', ...second, 'theme green'],
    ],
  );
  expect(new Set(await playedIn(home))).toEqual(new Set([first, second]));
  expect(openStore(home).settings.read()).toMatchObject({ sound: true, targets: false, flip: true, theme: 'green' });
});

test('where both go on with one game, both continuations are kept, and it is said', async () => {
  const home = quietHome();
  await runProgram(['--opponent', 'human'], { home, input: 'e4\n' });
  const scripts = [
    ['e5', 'Nf3'],
    ['c5', 'c3'],
  ];
  expect(await together(home, [], scripts)).toContain('Both versions are kept');
  expect(new Set(await playedIn(home))).toEqual(new Set(scripts.map((moves) => ['e4', ...moves])));
});

test("they keep each other's results against the computer", async () => {
  const home = quietHome();
  const script = ['e4', 'resign', 'yes'];
  await together(home, ['--level', 'beginner', '--color', 'white'], [script, script]);
  expect(openStore(home).games.results()).toMatchObject([{ score: 0 }, { score: 0 }]);
});

test("they keep each other's drill results", async () => {
  const home = tempFolder();
  const ids = addDrills(home, 4);
  const script = [ANSWER, 'next', 'skip', ANSWER, 'next'];
  await together(home, ['drill'], [script, ['skip', ...script]]);
  expect(new Set(await solvedIn(home))).toEqual(new Set(ids));
});

test('two imports of overlapping files keep every game once', async () => {
  const home = tempFolder();
  const games = Array.from({ length: 150 }, (_, round) => pgnText({ Round: String(round) }, '1. d4 *'));
  const parts = [games.slice(0, 100), games.slice(50).reverse()];
  await Promise.all(parts.map((part) => runProgram(['games', 'import', '-'], { home, input: part.join('') })));
  expect(await openStore(home).games.list()).toHaveLength(games.length);
});
