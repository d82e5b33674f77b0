import { appendFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeSan } from '../../src/chess/notation/san.ts';
import { referenceTo } from '../../src/cli/input.ts';
import { positionAfter } from '../../src/records/explorer.ts';
import { GAMES_A_BATCH } from '../../src/store/explorer/position-index.ts';
import { openStore } from '../../src/store/open.ts';
import { runProgram, tempFolder } from '../support/program.ts';
import { importText } from '../support/records.ts';

const game = (moves: string, result = '1-0') => `[Event "?"]\n[Result "${result}"]\n\n${moves} ${result}\n\n`;
const THREE = game('1. e4 c5 2. Nf3') + game('1. Nf3 c5 2. e4 d6', '0-1') + game('1. e4 c5 2. c3', '1/2-1/2');

async function explored(home: string, moves: string, path?: string) {
  const explorer = await openStore(home).explorer(path && referenceTo(path, {}));
  let read = 0;
  await explorer.update({ onFault() {}, onProgress: () => read++ });
  const position = positionAfter(moves);
  const found = explorer.at(position);
  return {
    read,
    games: found.games.length,
    moves: found.moves.map((one) => `${makeSan(position, one.move)} ${one.games}`),
  };
}

function reference(text: string) {
  const home = tempFolder();
  writeFileSync(join(home, 'games.pgn'), text);
  return [home, join(home, 'games.pgn')];
}

test('`explore` gives the moves played, the commonest first, with their results', async () => {
  const [home, path] = reference(THREE + game('1. e4 c5 2. Nf3 e6', '*'));
  const { stdout } = await runProgram(['explore', '--moves', 'e4 c5', '--file', path, '--json'], { home });
  expect(JSON.parse(stdout)).toEqual({
    games: 3,
    moves: [
      { move: 'Nf3', games: 2, white: 1, draws: 0, black: 0 },
      { move: 'c3', games: 1, white: 0, draws: 1, black: 0 },
    ],
  });
});

test('a position counts by any move order, and once in a game that repeats it', async () => {
  const [home, path] = reference(THREE + game('1. Nf3 Nf6 2. Ng1 Ng8 3. d4'));
  expect(await explored(home, '1. e4 c5 2. Nf3', path)).toMatchObject({ games: 2, moves: ['d6 1'] });
  expect(await explored(home, '', path)).toMatchObject({ games: 4, moves: ['e4 2', 'Nf3 2'] });
});

test('a file is read once; if it grows, from its last game on; if it changes, anew', async () => {
  const [home, path] = reference(THREE);
  expect(await explored(home, '', path)).toMatchObject({ read: 3, games: 3 });
  expect(await explored(home, '', path)).toMatchObject({ read: 0, games: 3 });
  appendFileSync(path, game('1. d4'));
  expect(await explored(home, '', path)).toMatchObject({ read: 2, games: 4 });
  writeFileSync(path, game('1. c4') + THREE + THREE);
  expect(await explored(home, '', path)).toMatchObject({ read: 7, games: 7 });
});

test('indexing that is stopped goes on from its last batch', async () => {
  const total = GAMES_A_BATCH + 50;
  const [home, path] = reference(game('1. e4').repeat(total));
  const controller = new AbortController();
  let read = 0;
  const onProgress = () => ++read === total - 10 && controller.abort();
  const explorer = await openStore(home).explorer(referenceTo(path, {}));
  await expect(explorer.update({ onFault() {}, onProgress }, controller.signal)).rejects.toThrow();
  expect(await explored(home, '', path)).toMatchObject({ read: 51, games: total });
});

test("the library's index follows games that are added and deleted", async () => {
  const home = tempFolder();
  const [first] = await importText(openStore(home), THREE);
  expect(await explored(home, 'e4 c5')).toMatchObject({ games: 2 });
  await importText(openStore(home), game('1. e4 c5 2. b4'));
  openStore(home).games.delete(first);
  expect((await explored(home, 'e4 c5')).moves.sort()).toEqual(['b4 1', 'c3 1']);
  const { stdout } = await runProgram(['games', 'list', '1.', 'e4', 'c5', '2.', 'Nf3', '--json'], { home });
  expect(JSON.parse(stdout).result).toBe('0-1');
});

test.each([
  [
    'is damaged',
    (path: string) => writeFileSync(path, 'not a database, though long enough to be taken for one'.repeat(99)),
  ],
  ['was being written when the program was killed', (path: string) => mkdirSync(`${path}.lock`)],
])('an index that %s is made anew', async (_, spoil) => {
  const [home, path] = reference(THREE);
  await explored(home, '', path);
  spoil(join(home, 'index', readdirSync(join(home, 'index'))[0]));
  expect(await explored(home, '', path)).toMatchObject({ read: 3, games: 3 });
});

test('a game that cannot be read is left out, and said to be, each time', async () => {
  const [home, path] = reference(game('1. e5') + THREE);
  for (const _ of ['indexing', 'indexed']) {
    const { stdout, stderr, code } = await runProgram(['explore', '--file', path], { home });
    expect([stdout.split(' ')[0], code]).toEqual(['3', 1]);
    expect(stderr).toContain('1 game could not be read');
  }
});
