import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { winPercent } from '../../src/chess/score.ts';
import { gameAccuracy } from '../../src/coach/review/accuracy.ts';
import { openStore } from '../../src/store/open.ts';
import { gameOf } from '../support/games.ts';
import { jsonLines, PROGRAM, runProgram, tempFolder } from '../support/program.ts';
import { importText, pgnText } from '../support/records.ts';
import { openScreen } from '../support/terminal.ts';

/** Black takes a pawn, and is mated on the back rank. */
const FEN = 'r5k1/5ppp/8/8/8/8/P4PPP/4R1K1 b - - 0 30';
const GAME = pgnText({ White: 'Al', Black: 'Bo', FEN }, '30... Rxa2 {greedy} 31. Re8# 1-0');

test('--json and --pgn give each readable game, and the rest of the loop follows from them', async () => {
  const home = tempFolder();
  const [file, out] = [join(home, 'in.pgn'), join(home, 'out.pgn')];
  writeFileSync(file, `${GAME}[Event "Bad"]\n1. e5 *\n\n[Event "Empty"]\n*`);
  await importText(openStore(home), GAME);
  openStore(home).names.add('bo');
  const { code, stdout, stderr } = await runProgram(['review', file, '--json', '--pgn', out], { home });
  expect([code, stderr]).toEqual([1, expect.stringContaining('game 2, line 8')]);

  const [review, empty] = jsonLines(stdout);
  expect(empty).toEqual({
    story: expect.stringMatching(/^No move/),
    tags: { Event: 'Empty', Result: '*' },
    accuracy: { white: null, black: null },
    moves: [],
  });
  expect(Object.keys(review)).toEqual(['tags', 'accuracy', 'story', 'moves']);
  expect(review.moves).toMatchObject([
    { fen: FEN, move: 'Rxa2', verdict: 'blunder', score: { mate: -1 }, text: expect.stringContaining('Re8#') },
    { fen: makeFen(gameOf('Rxa2', FEN).position), move: 'Re8#', verdict: 'best', best: { line: ['Re8#'] } },
  ]);
  const chances = [100 - winPercent(review.moves[0].best.score), winPercent({ mate: 1 }), winPercent({ mate: 1 })];
  expect(review.accuracy.black).toBeCloseTo(gameAccuracy(chances, 1, 1), 0);
  expect(review.accuracy.white).toBe(100);
  expect(readFileSync(out, 'utf8').replaceAll('\n', ' ')).toMatch(
    /30\.\.\. Rxa2 \$4 \{ \[%eval #1\] Rxa2\?\? .* \{ greedy \} \( 30\.\.\. \S+ .*\) 31\. Re8#.* 1-0/,
  );

  const progress = JSON.parse((await runProgram(['progress', '--json'], { home })).stdout);
  expect(progress).toMatchObject({ results: { games: 1, lost: 1 }, themes: [], drills: { total: 1, due: 1 } });
});

test('--pgn over the file on standard input reviews all of it, and keeps it', () => {
  const home = tempFolder();
  const file = join(home, 'mine.pgn');
  // The second game lies beyond what is read ahead.
  const old = `${GAME}[Event "Second"]\n${'% a note\n'.repeat(50_000)}\n*\n`;
  writeFileSync(file, old);
  const input = openSync(file, 'r');
  const { status, stderr } = spawnSync(process.execPath, [PROGRAM, 'review', '-', '--pgn', file], {
    stdio: [input, 'pipe', 'pipe'],
    env: { ...process.env, CHESS_COACH_HOME: home },
    encoding: 'utf8',
  });
  closeSync(input);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/kept as .*mine\.pgn\.bak\n$/)]);
  expect(readFileSync(`${file}.bak`, 'utf8')).toBe(old);
  expect(readFileSync(file, 'utf8')).toMatch(/Rxa2 \$4.*Second/s);
});

test('on the screen a review leads to a retry, and the start screen counts the drill', async () => {
  const home = tempFolder();
  writeFileSync(join(home, 'in.pgn'), GAME);
  openStore(home).names.add('bo');
  const review = await openScreen(['review', join(home, 'in.pgn')], { home });
  await review.until('Retry 1 mistake');
  review.type('\r');
  await review.until('Black played Rxa2');
  const start = await openScreen([], { home });
  await start.until(/Drills due +1 position/);
});

test.each([
  [[], 1, 'no game to review'],
  [['a.pgn', 'b.pgn'], 2, 'one file'],
  [['missing.pgn', '--json'], 1, 'no such file'],
])('review %j exits with %i', async (args, code, message) => {
  expect(await runProgram(['review', ...args])).toMatchObject({ code, stderr: expect.stringContaining(message) });
});
