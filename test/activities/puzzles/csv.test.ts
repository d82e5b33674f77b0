import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src/activities/puzzles/csv/limits.ts';
import { PuzzleFile } from '../../../src/activities/puzzles/csv/puzzle-file.ts';
import { Sample } from '../../../src/activities/puzzles/csv/sample.ts';
import { makeTactics } from '../../../src/activities/puzzles/notation.ts';
import { InputError } from '../../../src/chess/errors.ts';
import { runProgram, tempFolder } from '../../support/program.ts';

const HEADER = 'PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags'.split(',');
const FORK_FEN = '3r1rk1/p1p2ppp/1p6/3Pn3/4P1P1/P1P5/3B1P2/R4RK1 w - - 1 20';
const MATE_FEN = '6k1/p4ppp/8/8/8/8/q4PPP/3RR1K1 b - - 0 1';
const FORK = ['a', FORK_FEN, 'd2g5 e5f3 g1g2 f3g5', '1234', '80', '90', '100', 'fork short', '', ''];
const MATE = ['b', MATE_FEN, 'a7a6 d1d8', '600', '80', '90', '100', 'backRankMate mate mateIn1', '', ''];
const BOTH = [`1234 fork ${FORK_FEN} | Bg5 Nf3+ Kg2 Nxg5`, `600 back-rank-mate,mate,mate-in-1 ${MATE_FEN} | a6 Rd8#`];

const csv = (...rows: string[][]) => rows.map((row) => `${row.join()}\n`).join('');

async function read(text: string | Buffer, size = 65_536) {
  const bytes = Buffer.from(text);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
  const file = await PuzzleFile.open({ name: 'mine.csv', chunks }, 1);
  await file.readOn();
  return file;
}

const contentOf = (file: PuzzleFile) =>
  file.listings().map(({ rating, themes, setUp }) => `${rating} ${themes} ${makeTactics(setUp())}`);

describe('a puzzle file', () => {
  test('reads the same however a spreadsheet saves it, and however it is cut into chunks', async () => {
    const forms = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t', '|'),
      end: fc.constantFrom('\n', '\r\n', '\r'),
      encoding: fc.constantFrom('utf8', 'utf16le'),
      mark: fc.constantFrom('', '\ufeff'),
      title: fc.constantFrom([], [['sep=;']], [['My puzzles, 2026'], []]),
      order: fc.option(fc.shuffledSubarray([...HEADER.keys()], { minLength: HEADER.length })),
      rating: fc.constantFrom('1234', '1,234', '1.234', '1 234', '1234.0', '1234,00', '1.234E+03', '１２３４'),
      note: fc.string({ unit: fc.constantFrom('a', 'é', '"', ',', ';', '\n'), maxLength: 8 }),
      isQuoted: fc.boolean(),
      size: fc.integer({ min: 1, max: 400 }),
    });
    const property = fc.asyncProperty(forms, async ({ delimiter, end, order, isQuoted, ...form }) => {
      const cell = (text: string) =>
        isQuoted || /["\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
      const puzzles = [FORK.with(3, form.rating).with(9, form.note), HEADER.map(() => ''), MATE];
      const rows = order ? [HEADER, ...puzzles].map((row) => order.map((at) => row[at])) : puzzles;
      const text = [...form.title, ...rows].map((row) => row.map(cell).join(delimiter)).join(end);
      const file = await read(Buffer.from(form.mark + text, form.encoding), form.size);
      expect([contentOf(file), file.faults]).toEqual([BOTH, []]);
    });
    await fc.assert(property, { seed: 8, numRuns: 250 });
  });

  test('when damaged, gives legal puzzles or a clear error, and no control character', async () => {
    const whole = Buffer.from(csv(HEADER, FORK, MATE));
    const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 6 });
    const property = fc.asyncProperty(edits, fc.nat(60), async (changes, cut) => {
      const bytes = Buffer.from(whole.subarray(0, whole.length - cut));
      for (const [at, byte] of changes) bytes[at] = byte;
      const file = await read(bytes).catch((error) => error);
      if (file instanceof PuzzleFile) expect(contentOf(file).join() + file.news()).not.toMatch(/\p{Cc}/u);
      else expect([file instanceof InputError, /\p{Cc}/u.test(file.message)]).toEqual([true, false]);
    });
    await fc.assert(property, { seed: 8, numRuns: 400 });
  });

  test.each([
    [FORK.with(1, FORK_FEN.replace('k1', '2')), 'king'],
    [FORK.with(2, 'd2g5 e5e4'), 'the move e5e4 is not legal'],
    [FORK.with(2, 'Bg5 Nf3+'), 'are not like "e2e4 e7e5"'],
    [FORK.with(2, 'd2g5 e5f3 g1g2'), 'odd number of moves'],
    [FORK.with(2, 'd2g5 '.repeat(100)), 'more than 500 characters'],
    [FORK.with(3, 'hard'), 'the rating "hard"'],
    [FORK.with(9, 'x'.repeat(LIMITS.row)), 'more than 10,000 characters'],
    [['"stray'], 'no FEN'],
  ])('leaves out a bad row, by line and cause, and keeps the rest (%#)', async (row, cause) => {
    const file = await read(csv(HEADER, FORK, row, HEADER, MATE));
    expect(contentOf(file)).toEqual(BOTH);
    expect(file.faults).toEqual([expect.stringMatching(/^line 3: /)]);
    expect(file.faults[0]).toContain(cause);
  });

  test('needs only the FEN and the moves', async () => {
    expect(contentOf(await read(csv(['moves', 'fen'], [MATE[2], MATE_FEN])))).toEqual([
      `undefined  ${MATE_FEN} | a6 Rd8#`,
    ]);
  });

  test.each([
    ['', "not Lichess's puzzle CSV"],
    ['1. e4 e5 *\n'.repeat(500), "not Lichess's puzzle CSV"],
    [csv(HEADER), 'there is no puzzle in it'],
  ])('of another kind is refused (%#)', async (text, cause) => {
    await expect(read(text)).rejects.toThrow(cause);
  });

  test('that is packed and cut short keeps the rows before the cut, and says so', async () => {
    const packed = gzipSync(csv(HEADER, FORK, MATE, FORK), { level: 0 });
    expect((await read(packed)).news()).toBe('mine.csv has 3 puzzles.');
    expect((await read(packed.subarray(0, -20))).news()).toBe(
      'mine.csv has 2 puzzles. At line 4: the file is cut short or damaged: download it again.',
    );
  });

  test('reports a late illegal row when it is drawn', async () => {
    const file = await read(csv(...Array(LIMITS.first).fill(MATE), MATE.with(2, 'a7a6 d1h8')));
    expect([file.faults.length, file.listings().at(-1).setUp(), file.faults]).toEqual([
      0,
      undefined,
      ['line 3001: the move d1h8 is not legal'],
    ]);
  });

  test('that is long leaves a sample of bounded size, from all of it, with the rare themes', () => {
    const sample = new Sample<number>(1);
    const rows = 10 * LIMITS.whole;
    for (let row = 0; row < rows; row++) {
      sample.offer({ rating: 1000 + (row % 1000), themes: [row === 777 ? 'zugzwang' : 'fork'] }, () => row + 1);
    }
    const kept = sample.items();
    expect(kept.length).toBeLessThanOrEqual(2 * 10 * LIMITS.sample + 1);
    expect(kept).toContain(778);
    expect(Math.abs(kept.filter((row) => row > rows / 2).length / kept.length - 0.5)).toBeLessThan(0.1);
  });
});

describe('chess-coach puzzles', () => {
  function fileWith(text: string) {
    const path = join(tempFolder(), 'mine.csv');
    writeFileSync(path, text);
    return path;
  }

  test('plays the shipped puzzles on a theme', async () => {
    const { code, stdout } = await runProgram(['puzzles', 'mate', 'in', '1'], { input: 'answer\n' });
    expect([code, stdout]).toEqual([0, expect.stringMatching(/Find the mate.*The answer: \S+#/s)]);
  });

  test("plays a file's puzzles, and ends with 1 if rows were left out", async () => {
    const path = fileWith(csv(MATE, MATE.with(2, '')));
    const { code, stdout, stderr } = await runProgram(['puzzles', '--file', path], { input: 'Rd8\n' });
    expect(stdout).toMatch(/mine.csv has 1 puzzle.*Solved: Rd8#/s);
    expect([code, stderr]).toEqual([1, 'chess-coach: mine.csv: line 2: the row has no moves\n']);
  });

  test('waits for the rest of a long file when its start has no puzzle on the theme', async () => {
    const path = fileWith(csv(...Array(2 * LIMITS.first).fill(MATE), FORK));
    expect((await runProgram(['puzzles', 'fork', '--file', path])).stdout).toMatch(/6,001 puzzles.*Bg5/s);
  });

  test('gives a guest no file', async () => {
    const run = await runProgram(['puzzles', '--guest', '--file', fileWith(csv(MATE))]);
    expect(run).toEqual({ code: 2, stdout: '', stderr: "chess-coach: --file can't be used with --guest\n" });
  });
});
