import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readPgn } from '../../../src/chess/pgn/read.ts';
import { exported, gistOf, readBytes } from './reading.ts';

/** `games.pgn` was packed by pzstd, gzip, bzip2 and zip. */
const fixture = (name: string) => readFileSync(`test/fixtures/packed/${name}`);
const PLAIN = fixture('games.pgn');
const GAMES = ['1. e4 e5 2. Nf3 Nc6 1-0', '1. d4 d5 2. c4 e6 0-1'];
const CUT = expect.stringContaining('the file is cut short');
const gistsOf = async (...parts: Uint8Array[]) => (await readBytes(Buffer.concat(parts))).map(gistOf);

test.each(['zst', 'gz', 'bz2', 'zip'])('.%s gives the games of the plain file', async (kind) => {
  for (const size of [1, 7, 1000]) {
    expect(exported(await readBytes(fixture(`games.pgn.${kind}`), size))).toBe(exported(await readBytes(PLAIN)));
  }
});

describe.each(['zst', 'gz', 'bz2'])('.%s of several parts', (kind) => {
  const part = fixture(`games.pgn.${kind}`);

  test('is read to its end', async () => {
    expect(await gistsOf(part, part, part)).toEqual([...GAMES, ...GAMES, ...GAMES]);
  });

  test('keeps the whole games before a cut, wherever it falls, and says so', async () => {
    for (let length = 13; length < part.length; length++) {
      const gists = await gistsOf(part, part.subarray(0, length));
      expect(gists).toEqual([...[...GAMES, ...GAMES].slice(0, Math.max(2, gists.length - 1)), CUT]);
    }
  });
});

test('zeros after a gzip file are ignored', async () => {
  expect(await gistsOf(gzipSync(PLAIN), Buffer.alloc(20_000))).toEqual(GAMES);
});

test('a game that a cut falls in is named, and is not taken for a shorter one', async () => {
  const zip = Buffer.from(zipSync({ 'a.pgn': PLAIN }, { level: 0 }));
  expect(await gistsOf(zip.subarray(0, zip.indexOf('e6')))).toEqual([
    GAMES[0],
    'game 2, line 8: the file is cut short or damaged: download it again',
  ]);
});

test('a zip gives each of its PGN files, and nothing else', async () => {
  const other = Buffer.from('1. h4 *');
  const files = { 'read.me': other, 'a/1.PGN': PLAIN.subarray(0, -1), '__MACOSX/a/._1.PGN': other, '2.pgn': PLAIN };
  expect(await gistsOf(zipSync(files))).toEqual([...GAMES, ...GAMES]);
});

test.each([
  ['the zip has no .pgn file; it starts with "games.cbv"', zipSync({ 'games.cbv': PLAIN })],
  ['the zip has a password', fixture('password.zip')],
  ['a rare method', Buffer.from(fixture('games.pgn.zip')).fill(14, 8, 9)],
])('%s', async (cause, bytes) => {
  expect(await gistsOf(bytes)).toEqual([expect.stringContaining(cause)]);
});

test('games come while the file is still arriving', async () => {
  function* endless() {
    for (;;) yield fixture('games.pgn.zst');
  }
  const entries = readPgn(endless());
  expect(gistOf((await entries.next()).value)).toBe(GAMES[0]);
  await entries.return(undefined);
});
