import { expect, test } from 'vitest';
import { openProgress } from '../../src/activities/progress/progress.ts';
import { reportOn } from '../../src/activities/progress/report.ts';
import type { Kind } from '../../src/coach/kinds.ts';
import { learnFrom } from '../../src/records/findings.ts';
import { subjectOf } from '../../src/records/subject.ts';
import { memoryStore } from '../../src/store/open.ts';
import { QUICK_COACHING } from '../support/analysis.ts';
import { storeOfHabit } from '../support/habits.ts';
import { importText, pgnText, playedGame, reviewFromScores } from '../support/records.ts';
import { openSession } from '../support/session.ts';

const MOVES = '1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6';
/** White loses 25.1 points at the third move, and 13.5 at the fifth. */
const SCORES = [0, 0, 0, 0, 0, -300, 0, 0, 0, -150, -150];
const TODAY = new Date(2026, 0, 2);

/** Anna's games as White, the latest first as a site gives them. She wins on odd days. Those with motifs are reviewed. */
async function storeWith(motifs: ([Kind, Kind] | undefined)[]) {
  const store = memoryStore();
  store.names.add('Anna');
  for (const [index, kinds] of motifs.entries()) {
    const day = motifs.length - index;
    const tags = { Event: 'Rated Blitz game', Site: 'https://lichess.org', Date: `2025.01.0${day}`, White: 'Anna' };
    const [id] = await importText(
      store,
      pgnText({ ...tags, WhiteElo: `12${day}0` }, `${MOVES} ${day % 2 ? '1-0' : '0-1'}`),
    );
    const subject = subjectOf(store.games.get(id), store);
    const review = kinds && reviewFromScores(subject.game, SCORES, { 4: kinds[0], 5: 'skewer', 8: kinds[1] });
    if (!review) continue;
    store.reviews.put(review);
    learnFrom(store, subject, review, TODAY);
  }
  return store;
}

const FIVE: [Kind, Kind][] = [
  ['fork', 'castle-early'],
  ['fork', 'castle-early'],
  ['fork', 'castle-early'],
  ['deflection', 'pin'],
  ['fork', 'pin'],
];

test("the report has the player's own results and ratings, in the order played", async () => {
  const store = await storeWith(FIVE);
  await importText(store, pgnText({ White: 'Somebody', Black: 'Else' }, '1. d4 1-0'));
  store.games.save(playedGame('e4', { outcome: { winner: 0, cause: 'resignation' } }));
  expect(await reportOn(store, TODAY)).toMatchObject({
    results: { games: 6, won: 4, drawn: 0, lost: 2 },
    rating: [expect.any(Number)],
    siteRating: { pool: 'Lichess blitz', ratings: [1210, 1220, 1230, 1240, 1250] },
    accuracy: [1, 2, 3, 4, 5].map((day) => ({ date: `2025-01-0${day}` })),
    phases: [{ phase: 'opening', games: 5, moves: 25 }],
    levels: [{ level: 'club', games: 1, won: 1 }],
    openings: [{ opening: 'Sicilian Defence', side: 'white', games: 5, won: 3 }],
    drills: { total: 2, due: 2 },
  });
});

test("themes are ranked by cost, without the opponent's errors or one that came up once", async () => {
  expect((await reportOn(await storeWith(FIVE), TODAY)).themes).toMatchObject([
    { kind: 'fork', errors: 4, games: 4, cost: 20.1, example: { move: '3. d4', ply: 4 } },
    { kind: 'castle-early', games: 3, cost: 8.1 },
    { kind: 'pin', games: 2, cost: 5.4 },
  ]);
});

test('no conclusion is drawn from four games', async () => {
  const { greeting } = await openSession(openProgress, { store: await storeWith(FIVE.slice(1)) });
  expect(greeting).toContain('Too early to say: that takes 5 reviewed games, and you have 4');
  expect(greeting).toMatch(/Sicilian Defence +White +4 +2 +0 +2 +2\/4/);
  expect(greeting).not.toMatch(/fork/i);
});

test('an empty library says how to fill it', async () => {
  expect((await openSession(openProgress)).greeting).toContain('Nothing to show yet');
});

test('openings are also counted in groups that are large enough for a score', async () => {
  const { greeting } = await openSession(openProgress, { store: await storeWith(FIVE) });
  expect(greeting).toMatch(/1\. e4 +White +5 +3 +0 +2 +60% +\d+%/);
});

test('a habit has its figures and two examples, and leads to its lesson, its puzzles and the positions', async () => {
  const session = await openSession(openProgress, { store: await storeOfHabit(), ...QUICK_COACHING });
  expect(session.greeting).toMatch(
    /Leaving a piece hanging costs you \d+ points.*rated about 1500 would lose \d, so you do clearly worse/,
  );
  expect(await session.type('work on 1')).toMatch(
    /12 times, in 12 of 12 games.*No sure trend.*(\nAgainst Bo, 2025-01-\d+: 4\. Ba6 left the bishop on a6 hanging to 4\.\.\. \w+\.){2}/,
  );
  const titles = [];
  for (const { command } of session.view().menu.rows) {
    await session.type(command);
    titles.push(JSON.stringify([session.view().title, session.view().panel]));
    while (session.view().title !== 'Progress') await session.type('back');
  }
  const expected = [/blunder check/, /Puzzles: Hanging piece/, /Practice: Anna/, /4\. Ba6/, /4\. Ba6/];
  expect(titles).toEqual(expected.map((part) => expect.stringMatching(part)));
  expect(await session.type('lesson 9')).toContain('Give the number of a habit, from 1 to');
});

test('games without a review are reviewed from the page, the latest first', async () => {
  const store = await storeWith([undefined, undefined, undefined]);
  const session = await openSession(openProgress, { store, ...QUICK_COACHING });
  expect(session.greeting).toContain('1. Review 3 games');
  expect(await session.type('review 2')).toMatch(/Accuracy: \d+% over 2 games\./);
  expect((await reportOn(store, TODAY)).accuracy).toMatchObject([{ date: '2025-01-02' }, { date: '2025-01-03' }]);
});
