/** The built program on a home that is damaged, newer than it, read-only or full. */
import { chmodSync, cpSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MAX_FILE_MB } from '../../src/store/disk.ts';
import { openStore } from '../../src/store/open.ts';
import { startProgram } from '../support/live-program.ts';
import { PROGRAM, runProgram, tempFolder } from '../support/program.ts';
import { importText, playedGame } from '../support/records.ts';
import { PLAYED, quietHome } from './homes.ts';

const GAME = 'games/240309-test1.json';
const NOBODY = 65_534;
const PEOPLE = [{ kind: 'human' }, { kind: 'human' }] as const;

/** A home with an unfinished game between two people, and an older one. */
function usedHome() {
  const home = quietHome();
  const { games } = openStore(home);
  games.save(playedGame('d4', { id: '240309-other' }));
  games.save(playedGame('e4', { players: PEOPLE }));
  return home;
}

const pathsIn = (home: string) =>
  readdirSync(home, { recursive: true, encoding: 'utf8' }).map((name) => join(home, name));
const contentsOf = (home: string) =>
  pathsIn(home).flatMap((path) => (statSync(path).isFile() ? [[path, readFileSync(path, 'utf8')]] : []));

test.each([GAME, 'current.json', 'settings.json'])('a truncated %s is set aside and named', async (name) => {
  const home = usedHome();
  const start = readFileSync(join(home, name), 'utf8').slice(0, 15);
  truncateSync(join(home, name), start.length);
  const { code, stdout } = await runProgram([], { home });
  const aside = join(home, 'damaged', name.replace('/', '-'));
  expect([code, readFileSync(aside, 'utf8')]).toEqual([0, start]);
  expect(stdout).toContain(aside);
  expect((await runProgram(['games', 'list'], { home })).stdout).toContain('240309-other');
});

test('an imported game whose PGN was edited is set aside and not exported, and importing again mends it', async () => {
  const [home, pgn] = [tempFolder(), '1. e4 e5 *\n\n1. d4 *'];
  const [id] = await importText(openStore(home), pgn);
  const file = join(home, 'games', `${id}.json`);
  writeFileSync(file, readFileSync(file, 'utf8').replace('e4 e5', 'e4 \\u001b[2J'));
  const { code, stdout, stderr } = await runProgram(['games', 'export'], { home });
  expect([code, stdout.match(/^1\. .*/gm)]).toEqual([1, ['1. d4 *']]);
  expect(stderr).toContain(`${id}.json is damaged: its PGN has been changed`);
  expect((await runProgram(['games', 'import', '-'], { home, input: pgn })).stdout).toContain('Imported 1 game');
});

test('a file too large to be ours is named and left, and the rest opens', async () => {
  const home = usedHome();
  truncateSync(join(home, GAME), MAX_FILE_MB * 1e6 + 1);
  const { code, stdout, stderr } = await runProgram(['games', 'list'], { home });
  expect([code, stdout.includes('240309-other')]).toEqual([1, true]);
  expect(stderr).toContain(`can't be read (it is over ${MAX_FILE_MB} MB). It is left as it is`);
});

test('a home from a newer version is played on, and each of its files is left untouched', async () => {
  const home = usedHome();
  for (const [path, text] of contentsOf(home)) writeFileSync(path, text.replace('"version":1', '"version":99'));
  const before = contentsOf(home);
  const { code, stdout } = await runProgram(['--opponent', 'human'], { home, input: 'sound on\nc4\n' });
  expect([code, stdout.includes('newer chess-coach'), stdout.includes('c4')]).toEqual([0, true, true]);
  expect(contentsOf(home)).toEqual(expect.arrayContaining(before));
});

describe.skipIf(process.platform === 'win32')('where nothing can be saved', () => {
  /** Root may write anywhere, so it hands over to another user, with a copy of the program that they can read. */
  function readOnly(home: string) {
    const chmodAll = (mode: number) => {
      for (const path of [home, ...pathsIn(home)]) chmodSync(path, mode);
    };
    chmodAll(0o555);
    onTestFinished(() => chmodAll(0o755));
    if (process.getuid() !== 0) return {};
    const copy = tempFolder();
    cpSync(dirname(PROGRAM), join(copy, 'dist'), { recursive: true });
    cpSync(join(PROGRAM, '../../package.json'), join(copy, 'package.json'));
    for (const path of [copy, ...pathsIn(copy)]) chmodSync(path, 0o755);
    return { uid: NOBODY, gid: NOBODY, command: [process.execPath, join(copy, 'dist', 'chess.js')] };
  }

  /** As on a full disk, files can be made but not filled. */
  const full = () => ({ command: ['sh', '-c', 'ulimit -f 0 && exec "$@"', 'sh', process.execPath, PROGRAM] });

  const HOMES = [
    ['a read-only home', readOnly, 'permission is denied'],
    ['a disk that takes no more', full, 'files may not grow that large'],
  ] as const;

  test.each(HOMES)('on %s the game plays on, says so once, and spoils nothing', async (_, spoil, cause) => {
    const home = usedHome();
    const before = contentsOf(home);
    const program = startProgram(home, [], spoil(home));
    program.type('sound on');
    await program.until(/aren't being saved/);
    program.type('e5', 'Nf3', 'fen');
    const { code, output } = await program.finish();
    expect([code, program.count(PLAYED), program.count(/aren't being saved/)]).toEqual([0, 2, 1]);
    expect(output).toContain(cause);
    expect(output).toContain('rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b');
    expect(contentsOf(home)).toEqual(before);
  });

  test('a setting that could not be saved as the program ended is told of', async () => {
    const program = startProgram(usedHome(), [], full());
    program.type('sound on', 'quit');
    expect((await program.finish()).output).toContain("aren't being saved");
  });

  test.each(HOMES)('on %s an import fails, and says why', async (_, spoil, cause) => {
    const home = usedHome();
    const program = startProgram(home, ['games', 'import', '-'], spoil(home));
    program.type('1. c4 *');
    const { code, output } = await program.finish();
    expect([code, output.includes(cause), output.includes('Imported 0 games')]).toEqual([1, true, true]);
  });
});
