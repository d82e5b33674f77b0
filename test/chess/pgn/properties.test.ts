import { parsePgn as parseByChessops, startingPosition } from 'chessops/pgn';
import { parseSan as parseSanByChessops } from 'chessops/san';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePgn } from '../../../src/chess/pgn/read.ts';
import { makePgn } from '../../../src/chess/pgn/write.ts';
import { damagedPgn, pgnGames } from '../../../tools/pgn/arbitraries.ts';
import { exported, onlyGame, readBytes } from './reading.ts';

const seeded = (numRuns: number) => ({ seed: 7, numRuns });

test('a game comes back from its export with every tag, comment, glyph and variation', () => {
  fc.assert(
    fc.property(pgnGames, (game) => {
      const { game: read, notes } = onlyGame(makePgn(game), { letters: 'en' });
      expect([read.moves, read.comments, notes]).toEqual([game.moves, game.comments, []]);
      expect(Object.fromEntries(read.tags)).toMatchObject(Object.fromEntries(game.tags));
    }),
    seeded(200),
  );
});

test('chessops reads an export as one legal game with the same tags', () => {
  fc.assert(
    fc.property(pgnGames, (game) => {
      const [theirs, ...others] = parseByChessops(makePgn(game));
      const position = startingPosition(theirs.headers).unwrap();
      const sans = [...theirs.moves.mainline()].map(({ san }) => san);
      for (const san of sans) position.play(parseSanByChessops(position, san) ?? expect.unreachable(san));
      expect([sans.length, others]).toEqual([game.moves.length, []]);
      expect(Object.fromEntries(theirs.headers)).toMatchObject(Object.fromEntries(game.tags));
    }),
    seeded(100),
  );
});

test('damaged text gives games or errors, and each game exports to a text that reads back the same', () => {
  fc.assert(
    fc.property(damagedPgn, (text) => {
      const lines = text.split(/\r\n|\r|\n/).length;
      for (const [index, entry] of parsePgn(text).entries()) {
        expect([entry.number, entry.line >= 1 && entry.line <= lines]).toEqual([index + 1, true]);
        const said = entry.kind === 'error' ? [entry.cause] : entry.notes;
        expect(said.join()).not.toMatch(/\p{Cc}/u);
        if (entry.kind === 'game') expect(makePgn(onlyGame(makePgn(entry.game)).game)).toBe(makePgn(entry.game));
      }
    }),
    seeded(600),
  );
});

test('how the bytes are cut into pieces makes no difference', async () => {
  const files = fc.oneof(
    fc.uint8Array({ minLength: 1, maxLength: 600, size: 'max' }),
    damagedPgn.map((text) => Buffer.from(text)),
  );
  await fc.assert(
    fc.asyncProperty(files, fc.integer({ min: 1, max: 300 }), async (bytes, size) => {
      expect(exported(await readBytes(bytes, size))).toBe(exported(await readBytes(bytes)));
    }),
    seeded(100),
  );
});
