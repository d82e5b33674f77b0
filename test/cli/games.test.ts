import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePgn } from '../../src/chess/pgn/write.ts';
import { openStore } from '../../src/store/open.ts';
import { pgnGames } from '../../tools/pgn/arbitraries.ts';
import { jsonLines, runProgram, tempFolder } from '../support/program.ts';
import { importText, pgnText, playedGame } from '../support/records.ts';

const WON = pgnText({ White: 'Jörg', Black: 'Bo', Result: '1-0', Own: 'x' }, '1. e4 {best} c5 (1... e5) 2. Nf3 1-0');
const DRAWN = pgnText({ White: 'Bo', Black: 'Cy', Result: '1/2-1/2' }, '1. d4 d5 1/2-1/2');
const PGN_EXTRACT = ['pgn-extract', '/usr/games/pgn-extract'].find((path) => !spawnSync(path, ['--version']).error);

test('import keeps the good games, names the bad one, and skips what is already there', async () => {
  const home = tempFolder();
  const file = join(home, 'in.pgn');
  writeFileSync(file, `${WON}[Event "Bad"]\n1. e4 e4 *\n\n${DRAWN}`, 'latin1');
  const first = await runProgram(['games', 'import', file], { home });
  expect([first.code, first.stdout]).toEqual([1, 'Imported 2 games; 1 could not be read.\n']);
  expect(first.stderr).toMatch(/in\.pgn: game 2, line 9: 1\.\.\. e4 is illegal/);
  const again = await runProgram(['games', 'import', '-'], { home, input: WON });
  expect(again).toEqual({ code: 0, stdout: 'Imported 0 games; 1 already there.\n', stderr: '' });
  expect(jsonLines((await runProgram(['games', 'list', '--json'], { home })).stdout)).toEqual([
    { id: expect.any(String), tags: { White: 'Jörg', Black: 'Bo', Result: '1-0', Own: 'x' }, plies: 3, result: '1-0' },
    { id: expect.any(String), tags: { White: 'Bo', Black: 'Cy', Result: '1/2-1/2' }, plies: 2, result: '1/2-1/2' },
  ]);
});

test('export writes played and imported games, oldest first, and importing it adds nothing', async () => {
  const home = tempFolder();
  openStore(home).games.save(playedGame('c4'));
  await importText(openStore(home), WON + DRAWN);
  const { code, stdout } = await runProgram(['games', 'export'], { home });
  expect([code, ...stdout.match(/^1\. .*/gm)]).toEqual([
    0,
    '1. c4 *',
    '1. e4 { best } 1... c5 ( 1... e5 ) 2. Nf3 1-0',
    '1. d4 d5 1/2-1/2',
  ]);
  expect((await runProgram(['games', 'import', '-'], { home, input: stdout })).stdout).toContain('0 games; 3 already');
});

test('list goes by date, and export by the order of adding', async () => {
  const home = tempFolder();
  await importText(
    openStore(home),
    ['2024.06.01', '2019.06.01'].map((date) => pgnText({ Date: date }, '1. e4 *')).join(''),
  );
  const years = async (action) => (await runProgram(['games', action], { home })).stdout.match(/20\d\d(?=.06)/g);
  expect([await years('list'), await years('export')]).toEqual([
    ['2019', '2024'],
    ['2024', '2019'],
  ]);
});

test.skipIf(!PGN_EXTRACT)('pgn-extract reads an export without complaint', async () => {
  const home = tempFolder();
  await importText(openStore(home), fc.sample(pgnGames, { seed: 3, numRuns: 40 }).map(makePgn).join(''));
  const input = (await runProgram(['games', 'export'], { home })).stdout;
  const { stdout, stderr } = spawnSync(PGN_EXTRACT, ['--quiet'], { input, encoding: 'utf8' });
  expect([stdout.match(/^\[Event /gm).length, stderr]).toEqual([40, '']);
});

test('list searches, and delete takes ids', async () => {
  const home = tempFolder();
  const [won, drawn] = await importText(openStore(home), WON + DRAWN);
  const { stdout } = await runProgram(['games', 'list', 'jorg', 'sicilian'], { home });
  expect(stdout).toMatch(new RegExp(`^${won} +Jörg - Bo +1-0 +2 moves +Sicilian[^\n]*\n$`));
  const deletion = await runProgram(['games', 'delete', won, '../settings'], { home });
  expect([deletion.code, deletion.stderr]).toEqual([1, 'chess-coach: there is no game "../settings"\n']);
  expect(await openStore(home).games.list()).toMatchObject([{ id: drawn }]);
});

test('no control character in a file reaches the terminal', async () => {
  const [home, text] = [tempFolder(), 'a\x1b[2J\x07\x9b31m\u202e'];
  const input = `${pgnText({ White: text, Opening: text }, `1. h4 {${text}} h5 2. Rh3 *`)}[Variant "${text}"]\n*`;
  for (const args of [['import', '-'], ['list'], ['list', '--json'], ['export'], []]) {
    const typed = args.length > 0 ? input : '1\nview\nnext\n';
    const { stdout, stderr } = await runProgram(['games', ...args], { home, input: typed });
    expect(stdout + stderr).toMatch(/a(\?|\\u001b)\[2J/);
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test.each([
  [['import'], 2, 'needs a PGN file'],
  [['import', 'missing.pgn'], 1, "can't read missing.pgn: there is no such file"],
  [['import', '-'], 1, 'there is no game in standard input'],
  [['burn'], 2, 'The actions are list'],
])('games %j exits with %i', async (args, code, message) => {
  expect(await runProgram(['games', ...args])).toMatchObject({ code, stderr: expect.stringContaining(message) });
});
