/** The homes that each release wrote. Every later one must open them whole, so neither they nor these facts change. */
import { cpSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MembersFile } from '../../src/net/ssh/members-file.ts';
import { ClubFiles } from '../../src/store/club.ts';
import { Logins } from '../../src/store/logins.ts';
import { FIXTURE_FILES, FIXTURE_HOME, openWith } from '../../tools/fuzz/stored.ts';
import { openHome } from '../../tools/library/open-home.ts';
import { gameOf } from '../support/games.ts';
import { runProgram, tempFolder } from '../support/program.ts';

function copyOfFixture(fixture = FIXTURE_HOME) {
  const home = tempFolder();
  cpSync(fixture, home, { recursive: true });
  return home;
}

const withMoves = (sans: string) => ({ moves: gameOf(sans).moves });

test('every file of 0.1.0 opens, with what was put in it', async () => {
  const answered = { memory: { reps: 1 } };
  expect(await openHome(copyOfFixture(), new Date(2030, 0, 1))).toMatchObject({
    notices: [],
    settings: { sound: true, tips: false },
    names: ['Anna'],
    games: [
      expect.stringMatching(/Jörg.*\[%clk 0:05:00\].*\( 1\.\.\. c5 \$1 \{ sharper \} \).*Qxf7# 1-0/s),
      expect.stringMatching(/Beginner.*300\+3.*1\. e4 \{ \[%clk .* 0-1/s),
      expect.stringContaining('1. d4 d5 *'),
    ],
    unfinished: { game: withMoves('d4 d5') },
    results: [{ level: 'beginner', score: 0, isRated: true }],
    reviews: [{ review: { moves: { length: 7, 5: { verdict: 'blunder', score: { mate: -1 } } } } }],
    findings: [{ slips: [{ move: '3... Nf6', kind: 'mate' }] }],
    mistakes: [{ ...answered, content: { game: withMoves('e4 e5 Qh5 Nc6 Bc4') } }],
    openings: [{ ...answered, content: { side: 0, game: withMoves('e4 e5 Nf3 Nc6 Bc4') } }],
    repertoires: [{ side: 0, lines: [{ notes: { 2: 'attacks e5' } }, { game: withMoves('e4 e5 Nf3 d6 d4') }] }],
    finished: ['rook'],
    puzzles: { rated: 1, missed: { length: 1 } },
    tournaments: [{ name: 'Spring cup', entrants: { length: 3 }, rounds: { 0: { boards: [{ played: {} }] } } }],
  });
});

test('every file of 0.2.0 opens, with what was put in it', async () => {
  const answered = { memory: { reps: 1 } };
  expect(await openHome(copyOfFixture('test/fixtures/home-0.2.0'), new Date(2030, 0, 1))).toMatchObject({
    notices: [],
    settings: { experience: 'regular', statedRating: 1500, level: 'mine', sound: true, words: true, blindfold: true },
    names: ['Anna'],
    accounts: [
      { site: 'lichess', name: 'Anna', since: 1798000000001 },
      { month: '2026/12', etag: 'W/"1"' },
    ],
    games: expect.arrayContaining([
      expect.stringMatching(/Jörg.*\[%clk 0:05:00\].*\( 1\.\.\. c5 \$1 \{ sharper \} \).*Qxf7# 1-0/s),
      expect.stringMatching(/40\/5400.*1\. e4 \{ \[%clk .* 0-1/s),
      expect.stringContaining('1. d4 Nf6 ( 1... d5 ) *'),
    ]),
    unfinished: { game: withMoves('d4 Nf6') },
    results: [{ rating: 1500, score: 0, isRated: true }],
    reviews: [{ review: { moves: { length: 7, 5: { verdict: 'blunder', score: { mate: -1 } } } } }],
    findings: [{ slips: [{ move: '3... Nf6', kind: 'mate' }] }],
    mistakes: [{ ...answered, content: { game: withMoves('e4 e5 Qh5 Nc6 Bc4') } }],
    openings: [{ ...answered, content: { side: 0, game: withMoves('e4 e5 Nf3 Nc6 Bc4') } }],
    repertoires: [{ side: 0, lines: [{ notes: { 2: 'attacks e5' } }, { game: withMoves('e4 e5 Nf3 d6 d4') }] }],
    replays: [{ ...answered, content: { game: withMoves('e4 e5 Qh5 Nc6 Bc4') } }],
    training: { puzzlesBefore: 1, topic: 'see-the-threat' },
    today: { minutes: 20 },
    studies: [
      { name: 'Analysis', chapters: [expect.stringMatching(/Anna.*attacks e5.*%cal Rf3e5.*\( 2\. f4 \$5 \)/s)] },
    ],
    finished: ['rook'],
    puzzles: { rated: 1, deviation: 248.2, volatility: 0.06, missed: { length: 1 }, bestRun: 14, bestStreak: 6 },
    tournaments: [{ entrants: { length: 3 }, rounds: { 0: { boards: [{ played: {} }] } } }],
  });
});

test("a club's files and the logins of 0.2.0 open, with what was put in them", async () => {
  const home = copyOfFixture('test/fixtures/home-0.2.0');
  const club = new ClubFiles(`${home}/club`, 1e6);
  const [anna, bo] = new MembersFile(`${home}/club/members`, expect.unreachable).all().values();
  expect([anna.name, bo.name, club.event()]).toEqual([
    'Anna',
    'Bo',
    { tournament: '1', organiser: anna, members: [anna.id, bo.id] },
  ]);
  expect(await club.games()).toMatchObject([
    { played: { game: withMoves('d4') }, seats: [anna, bo], drawOffer: 1, slot: { round: 0 } },
  ]);
  expect(club.ratings()[bo.id]).toMatchObject({ rating: 1520, games: 1 });
  expect(club.tournaments.get('1').entrants).toHaveLength(2);
  expect(await club.storeOf(bo.id, () => {}).games.list()).toMatchObject([{ side: 1, result: '0-1' }]);
  expect([club.notices.take(), new Logins(home).tokenFor('https://lichess.org')]).toEqual([[], 'not_a_real_token']);
});

test('the built program resumes its game', async () => {
  const { stdout } = await runProgram([], { home: copyOfFixture(), input: 'fen\n' });
  expect(stdout).toContain('rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w');
});

test.each(FIXTURE_FILES)('$name is named when it is cut short or newer', async ({ name, text }) => {
  const said = async (changed: string) => (await openWith(name, changed)).join();
  expect(await said(text.slice(0, text.length >> 1))).toContain('is damaged');
  expect(await said(JSON.stringify({ ...JSON.parse(text), version: 1000 }))).toContain('newer chess-coach');
});

test('any value edited by hand is used, or its file is set aside', async () => {
  const values = fc.constantFrom(undefined, null, true, -1, 0, 0.5, 1e300, '', 'e2e4', '\x1b[2J', '../x', [], {}, [0]);
  const property = fc.asyncProperty(
    fc.constantFrom(...FIXTURE_FILES),
    fc.noBias(fc.nat()),
    values,
    async ({ name, text }, place, value) => {
      let count = 0;
      const fields = JSON.parse(text, (_, field) => ++count && field);
      let left = place % count;
      await openWith(name, JSON.stringify(fields, (_, field) => (left-- === 0 ? value : field)) ?? '');
    },
  );
  await expect(fc.assert(property, { seed: 5, numRuns: 100 })).resolves.toBeUndefined();
});
