import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readGames } from '../../src/activities/guess/file.ts';
import { pointsFor } from '../../src/activities/guess/points.ts';
import { QUICK_SERVICES } from '../support/engine.ts';
import { BLAND_COACH, openSession } from '../support/session.ts';

const PGN = `[White "Ames, A"] [Black "Birch, B"] [Date "2001.02.03"] [Result "0-1"]

1. f3 e5 {Room for the queen. [%clk 0:05:00]} 2. g4 Qh4# 0-1

[White "Broken"] [Result "*"]

1. e4 e4 *

[White "Cole"] [Black "Birch, B"] [Result "1-0"]

1. e4 e5 2. Nf3 Qg5 3. Nxg5 1-0
`;

const fileOf = (content: string | Buffer, options = {}) => ({
  name: 'games.pgn',
  chunks: Readable.from([Buffer.from(content)]),
  options,
});
const withFile = { ...QUICK_SERVICES, openFile: async () => fileOf(PGN) };
const opera = (from: number, services = QUICK_SERVICES) =>
  openSession({ to: 'guess', classic: 5, start: { from } }, services);

test('with no file there are twenty classics, picked by a player or a name', async () => {
  const { greeting, type } = await openSession({ to: 'guess' }, QUICK_SERVICES);
  expect(greeting).toMatch(/1\. McDonnell - La Bourdonnais: 1834[\s\S]*20\. Torre - Lasker: 1925/);
  expect(await type('fischer')).toContain('No game here matches "fischer"');
  expect(await type('morphy')).toContain('2 games match');
  expect(await type('opera')).toContain("played 3... Bg4. Guess White's move.");
});

test("a wrong guess gets the coach's reason for both moves, and the game goes on as it was played", async () => {
  const { type, sans, view } = await opera(16);
  const said = await type('Qa3');
  expect(said).toMatch(/^Your Qa3 \(0 points\): .+\nMorphy played 16\. Qb8\+: .+\nNote on 16\. Qb8\+: /);
  expect(sans()).toMatch(/Qb8\+ Nxb8$/);
  expect(await type('show')).toMatch(/^The line: 16\. Qa3/);
  expect(await type('back', 'Rd8')).toMatch(
    /^Yes, 17\. Rd8# \(3 points\)[\s\S]*You scored 3 of 6 \(50%\).* 1 time out of 2/,
  );
  expect(view().panel.tag).toBe('3 of 6');
});

test('no later move can be seen, a hint costs a point, and a skipped move is not counted', async () => {
  const { type, sans } = await opera(15);
  expect(await type('pgn')).not.toContain('Bxd7');
  await type('back', 'latest');
  expect(sans()).toMatch(/Qe6$/);
  expect(await type('skip', 'hint', 'Qb8')).toContain('(2 points, after 1 hint)');
  expect(await type('answer')).toContain('You scored 2 of 6');
  expect(await type('swap')).toContain("played 15. Bxd7+. Guess Black's move.");
  expect(await type('from 40')).toContain("Black's last move in this game is number 16.");
});

test("where the coach faults a classic's sound move, its words and its score give way", async () => {
  const explain = async (game, move) => ({
    ...(await BLAND_COACH.explain(game, move)),
    verdict: 'blunder',
    text: 'Awful.',
  });
  const { type } = await opera(10, { ...QUICK_SERVICES, coach: async () => ({ ...BLAND_COACH, explain }) });
  expect(await type('Nxb5')).toMatch(/^Yes, 10\. Nxb5 \(3 points\): Nxb5 is sound/);
});

test("a file's games are listed with what was left out, and its comments are the notes", async () => {
  const { greeting, type, store } = await openSession({ to: 'guess', words: 'games.pgn' }, withFile);
  expect(greeting).toMatch(/Left out: game 2, line 7: .*e4[\s\S]*Ames - Birch: 2001, game 1\n2\. Cole - Birch: game 3/);
  expect(await type('open 1')).toContain("Ames played 1. f3. Guess Black's move.");
  expect(await type('e5')).toContain('Note on 1... e5: Room for the queen.\n');
  expect(await store.games.list()).toEqual([]);
});

test('a game of the library is guessed from its page', async () => {
  const { type } = await openSession({ to: 'games' }, withFile);
  expect(await type('import games.pgn', 'cole', 'open 1', 'guess')).toContain("Guess White's move.");
  expect(await type('from 3', 'Nxg5')).toContain('You scored 3 of 3');
});

test('a file is read packed, in other letters, and for one game alone', async () => {
  const { games } = await readGames(fileOf(gzipSync('1. Sf3 Sf6 2. Tg1 *'), { letters: 'de' }));
  expect(games[0].sheet.moves).toHaveLength(3);
  expect((await readGames(fileOf(PGN), { only: 3 })).games.map(({ number }) => number)).toEqual([3]);
  await expect(readGames(fileOf(PGN), { only: 2 })).rejects.toThrow(/nothing to guess in games.pgn: game 2, line 7/);
  await expect(readGames(fileOf(PGN), { only: 4 })).rejects.toThrow('has 3 games, so there is no game 4');
  await expect(readGames(fileOf('[White "A"]\n\n*'))).rejects.toThrow('it has no moves');
});

test("a guest can't name a file", async () => {
  await expect(openSession({ to: 'guess', words: 'games.pgn' })).rejects.toThrow("A guest can't open files.");
});

describe('points', () => {
  const judged = (move: number, cp: number, verdict: string, best = 100) => ({
    move,
    verdict,
    score: { cp },
    best: { score: { cp: best } },
  });
  const sound = judged(1, 80, 'good');
  const blunder = judged(1, -300, 'blunder');

  test.each([
    ["the game's move", sound, sound, 3],
    ['a better one', judged(2, 100, 'best'), sound, 3],
    ['a slightly worse one', judged(2, 50, 'good'), sound, 2],
    ['an inaccuracy', judged(2, 10, 'inaccuracy'), sound, 1],
    ['a blunder', judged(2, -200, 'blunder'), sound, 0],
    ["the game's own blunder", blunder, blunder, 1],
    ["a blunder that is less bad than the game's", judged(2, -200, 'blunder'), blunder, 0],
    ['a piece given away in a won game', judged(2, 1200, 'inaccuracy', 1500), judged(1, 1500, 'best', 1500), 2],
  ])('for %s', (_, guess, played, points) => {
    expect(pointsFor(guess, played, played.verdict !== 'blunder')).toBe(points);
  });
});
