import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { openStore } from '../../src/store/open.ts';
import { preloading, runProgram, tempFolder } from '../support/program.ts';
import { playedGame } from '../support/records.ts';

const FILE = 'games/240309-test1.json';

/** A home with two games, of which the current one's file has been rewritten. */
function homeWith(rewrite: (text: string) => string) {
  const home = tempFolder();
  const { games } = openStore(home);
  games.save(playedGame('d4', { id: '240309-other' }));
  games.save(playedGame('e4 e5'));
  const text = rewrite(readFileSync(join(home, FILE), 'utf8'));
  writeFileSync(join(home, FILE), text);
  return { home, text };
}

describe('a damaged game', () => {
  test.each([
    ['cut short', (text: string) => text.slice(0, 40), 'not whole JSON'],
    ['empty', () => '', 'not whole JSON'],
    ['not an object', () => 'null', 'is damaged'],
    ['with an unknown level', (text: string) => text.replace('club', 'boss'), 'players.1.level'],
    ['with an illegal move', (text: string) => text.replace('e7e5', 'e7e4'), '"e7e4" is not legal'],
    ['with an impossible start', (text: string) => text.replace('rnbqk', 'rnbqq'), 'impossible position'],
  ])('%s is set aside and named, and the rest opens', async (_, rewrite, cause) => {
    const { home, text } = homeWith(rewrite);
    const store = openStore(home);
    expect(store.games.unfinished()).toBeUndefined();
    const aside = join(home, 'damaged', 'games-240309-test1.json');
    const [notice, ...others] = store.takeNotices();
    expect([notice.includes(cause), notice.includes(aside), others]).toEqual([true, true, []]);
    expect(readFileSync(aside, 'utf8')).toBe(text);
    expect(await store.games.list()).toMatchObject([{ id: '240309-other' }]);
  });

  test('does not replace one that was set aside before', () => {
    const { home } = homeWith(() => 'first');
    openStore(home).games.unfinished();
    writeFileSync(join(home, FILE), 'second');
    openStore(home).games.save(playedGame('c4'));
    const texts = readdirSync(join(home, 'damaged')).map((name) => readFileSync(join(home, 'damaged', name), 'utf8'));
    expect(texts.sort()).toEqual(['first', 'second']);
  });
});

test('a rename that fails for a moment, as on Windows, loses no move', async () => {
  const home = tempFolder();
  const env = preloading(`import fs from 'node:fs';
    const { renameSync } = fs;
    let calls = 0;
    fs.renameSync = (from, to) => {
      if (++calls % 3 > 0) throw Object.assign(new Error('busy'), { code: 'EPERM' });
      renameSync(from, to);
    };`);
  const { stderr } = await runProgram(['--opponent', 'human'], { home, env, input: 'f3\ne5\ng4\nQh4\n' });
  expect([stderr, await openStore(home).games.list()]).toMatchObject(['', [{ plies: 4, result: '0-1' }]]);
});

test('a file as a Windows editor saves it is not damaged', () => {
  const { home } = homeWith((text) => `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`);
  expect(openStore(home).games.unfinished()?.game.moves).toHaveLength(2);
});

test('a file from a newer version is neither moved, written nor deleted', () => {
  const { home, text } = homeWith((old) => old.replace('"version":1', '"version":2'));
  const store = openStore(home);
  expect(store.games.unfinished()).toBeUndefined();
  store.games.save(playedGame('c4'));
  expect(store.games.delete('240309-test1')).toBe(false);
  expect(store.takeNotices()).toEqual([expect.stringContaining('newer chess-coach')]);
  expect(readFileSync(join(home, FILE), 'utf8')).toBe(text);
});

test('where nothing can be written, the run keeps its games and says once that they are not saved', async () => {
  const home = join(tempFolder(), 'a-file');
  writeFileSync(home, '');
  const store = openStore(home);
  store.games.save(playedGame('e4'));
  store.games.save(playedGame('e4 e5'));
  await store.settings.write({ sound: true });
  expect(store.takeNotices()).toEqual([expect.stringContaining("aren't being saved")]);
  expect(await store.games.list()).toMatchObject([{ plies: 2 }]);
  expect(store.settings.read().sound).toBe(true);
});

describe('a lock', () => {
  const ended = () => String(spawnSync(process.execPath, ['--version']).pid);
  test.each([
    ['whose holder has ended', ended, new Date(Date.now() + 2000)],
    ['that is old', () => String(process.pid), new Date(0)],
  ])('%s is taken over', (_, holder, time) => {
    const { home } = homeWith((text) => text);
    const lock = join(home, `${FILE}.lock`);
    writeFileSync(lock, holder());
    utimesSync(lock, time, time);
    const { games } = openStore(home);
    games.unfinished();
    games.save(playedGame('e4 e5 Nf3'));
    expect([openStore(home).games.unfinished()?.game.moves.length, existsSync(lock)]).toEqual([3, false]);
  });
});

describe('settings', () => {
  test('changed by two copies are merged, and keys of other releases stay', async () => {
    const home = tempFolder();
    writeFileSync(join(home, 'settings.json'), '{"version":1,"later":5}');
    const [first, second] = [openStore(home), openStore(home)];
    await Promise.all([
      first.settings.write({ sound: true }),
      second.settings.write({ level: 'expert', sound: false }),
    ]);
    expect(openStore(home).settings.read()).toEqual({ ...DEFAULT_SETTINGS, sound: true, level: 'expert' });
    expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')).later).toBe(5);
  });

  test('of the wrong type are set aside', () => {
    const home = tempFolder();
    writeFileSync(join(home, 'settings.json'), '{"version":1,"sound":"yes"}');
    const store = openStore(home);
    expect(store.settings.read()).toEqual(DEFAULT_SETTINGS);
    expect(store.takeNotices()).toEqual([expect.stringMatching(/"sound".*damaged.settings\.json/)]);
  });

  test('from a newer version are left untouched', async () => {
    const home = tempFolder();
    writeFileSync(join(home, 'settings.json'), '{"version":2}');
    await openStore(home).settings.write({ sound: true });
    expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe('{"version":2}');
  });
});
