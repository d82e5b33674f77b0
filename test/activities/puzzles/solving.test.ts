import { describe, expect, test } from 'vitest';
import { choosePuzzle } from '../../../src/activities/puzzles/choose.ts';
import { faultOf } from '../../../src/activities/puzzles/feedback.ts';
import { afterPuzzle, FIRST_RECORD } from '../../../src/activities/puzzles/rating.ts';
import { parseListing } from '../../../src/activities/puzzles/shipped.ts';
import { parseFen } from '../../../src/chess/notation/fen.ts';
import { parseSanLine } from '../../../src/chess/notation/san.ts';
import { seededRandom } from '../../../src/chess/random.ts';
import { memoryStore, openStore } from '../../../src/store/open.ts';
import { storeOfHabit } from '../../support/habits.ts';
import { tempFolder } from '../../support/program.ts';
import { importText } from '../../support/records.ts';
import { openSession } from '../../support/session.ts';
import { FORK, open, THREAT, TWO_CAPTURES, TWO_MATES } from './support.ts';

describe('a puzzle', () => {
  test('is solved move by move, and the solution is explained', async () => {
    const session = await open([FORK]);
    expect(session.greeting).toBe('Puzzle 1: White played 20. Bg5. Find the best move for Black.\n');
    expect(JSON.stringify(session.view().panel) + session.sans()).not.toMatch(/fork|Nf3/i);
    expect(await session.type('nf3')).toContain('White answers Kg2');
    expect(await session.type('Nxg5')).toMatch(
      /Solved: Nf3\+ forks .*bishop.*Fork, rated 1000. The first puzzles find your level: 4 more/s,
    );
    expect(session.store.puzzles.read()).toMatchObject({ rating: 1146, rated: 1, solved: ['fork'], missed: [] });
    expect(await session.type('next')).toContain('That was the last puzzle.');
  });

  test('takes moves that are typed ahead', async () => {
    const session = await open([FORK]);
    session.send('Nf3');
    expect(await session.type('Nxg5')).toContain('Solved');
  });

  test('says why a try fails without naming the move, and costs points once', async () => {
    const session = await open([FORK]);
    const answer = await session.type('a6');
    expect(answer).toMatch(/Not that one: a6 .*Bxd8.*Try again.\nThe first puzzles find your level: 4 more/);
    expect(answer + (await session.type('show'))).not.toContain('Nf3');
    expect(await session.type('moves')).toMatch(/^20. Bg5 \(20... a6 21. Bxd8/);
    await session.type('back', 'Rd6', 'Nf3', 'Nxg5');
    expect(session.store.puzzles.read()).toMatchObject({ rating: 854, rated: 1, solved: [], missed: ['fork'] });
  });

  test('says what answers a harmless try', async () => {
    expect(await (await open([TWO_MATES])).type('h3')).toMatch(/h3 gives Black time for \S+, and /);
  });

  test.each([
    ['Kxe7', '4k3/R7/8/8/8/8/8/4K3 w - - 0 1', 'Re7+', 'takes your rook on e7'],
    ['Kd7', '4k3/8/8/8/8/8/3R4/4K3 w - - 0 1', 'Re2+', 'steps out of it'],
    ['Be7', '4kb2/8/8/8/8/8/3R4/4K3 w - - 0 1', 'Re2+', 'blocks it'],
    ['Rxe2', '4k3/8/8/8/4N3/8/r3R3/7K w - - 0 1', 'Ng3+', 'takes your rook on e2'],
  ])('says how %s meets a check', (reply, fen, move, way) => {
    const position = parseFen(fen);
    const line = parseSanLine(position, `${move} ${reply}`);
    const { text } = faultOf({ position, line, reasons: [], score: { cp: 0 } }, position.legalMoves()[0]);
    expect(text).toBe(`${move} is only a check: ${reply} ${way}, and the game is about level.`);
  });

  test('does not count an illegal move, or a skip', async () => {
    const session = await open([FORK]);
    expect(await session.type('Qh4')).toContain('illegal');
    await session.type('skip');
    expect(session.store.puzzles.read()).toBeUndefined();
  });

  test.each([
    [TWO_MATES, 'Re8#'],
    [TWO_CAPTURES, 'Nexd5'],
  ])('accepts another mate, or as good a move', async (row, move) => {
    expect(await (await open([row])).type(move)).toMatch(/Solved another way.*4 more/s);
  });

  test('gives the idea, the piece and the move; a hint is unrated, and the last is a miss', async () => {
    const helped = await open([FORK]);
    expect(await helped.type('hint')).toContain('attacks two');
    expect(await helped.type('hint')).toContain('knight on e5');
    expect(await helped.type('Nf3', 'Nxg5')).toContain('5 more');
    expect(await (await open([FORK])).type('hint', 'hint', 'hint')).toMatch(/Play Nf3\+.*4 more/s);
  });

  test('gives its answer, to be stepped through', async () => {
    const session = await open([FORK]);
    expect(await session.type('answer')).toMatch(/The answer: Nf3\+ forks.*20... Nf3\+ 21. Kg2 Nxg5.*4 more/s);
    expect(await session.type('forward')).toContain('21. Kg2');
  });

  test.each(['Nf1 Qxf1#', 'Nb1 Qxb1#'])("explains a file's mate by the defence that it gives: %s", async (line) => {
    const row = `any | 1000 | mate | 6k1/5ppp/q7/8/8/5N2/5PPP/7K w - - 0 1 | Nd2 Qa1+ ${line}`;
    expect(await (await open([row], { fileName: 'mine.csv' })).type('answer')).toContain(`mate in 2: ${line}.`);
  });

  test("does not vouch for a file's line that is wrong", async () => {
    const row = 'bad | 1000 | mate | rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 1 | a3 e6 g4 Qh4#';
    expect(await (await open([row], { fileName: 'mine.csv' })).type('answer')).not.toMatch(/answer: e6 forces/);
  });
});

describe('a defence', () => {
  test('asks for the threat, and names it in the first hint', async () => {
    const session = await open([THREAT], { theme: 'threat' });
    expect(session.greeting).toContain('What is the threat? Find the defence for Black.');
    expect(await session.type('hint')).toContain('White threatens Qxh7#.');
  });

  test('is not told from a win when the themes are mixed', async () => {
    expect((await open([THREAT])).greeting).toContain('Find the best move for Black.');
  });

  test('says what a wrong try allows, and at the end what was threatened and why another move fails', async () => {
    const session = await open([THREAT]);
    expect(await session.type('a6')).toMatch(/Not that one: .*Qxh7#/);
    expect(await session.type('g6')).toMatch(
      /Solved: White threatened Qxh7#\. .*g6.* h6 would not stop it\..*Spotting the threat, rated 900/s,
    );
  });
});

test('a series of set length closes after its last puzzle', async () => {
  const session = await open([FORK, TWO_MATES, TWO_CAPTURES], { count: 2 });
  expect(session.greeting).toContain('Puzzle 1 of 2');
  expect(await session.type('answer', 'continue', 'answer')).toContain('Done');
  await session.type('continue');
  expect(session.runtime.hasQuit).toBe(true);
});

describe('the choice of puzzles', () => {
  const listings = Array.from({ length: 400 }, (_, at) => ({
    id: `${at}`,
    rating: 400 + 5 * at,
    themes: [at % 10 ? 'fork' : 'pin'],
  }));
  const chosen = (wish: object) =>
    Array.from(
      { length: 200 },
      (_, seed) =>
        choosePuzzle(listings, { record: FIRST_RECORD, weaknesses: [], shown: [], ...wish }, seededRandom(seed))
          .listing,
    );
  const pins = (wish: object) => chosen(wish).filter(({ themes }) => themes.includes('pin')).length;

  test('is near the rating', () => {
    const ratings = chosen({ record: { ...FIRST_RECORD, rating: 1800 } }).map(({ rating }) => rating);
    expect(ratings.filter((rating) => rating < 1600 || rating > 1860)).toEqual([]);
  });

  test('keeps to a theme, and leans toward a weakness', () => {
    expect(pins({ theme: 'pin' })).toBe(200);
    expect(pins({})).toBeLessThan(40);
    expect(pins({ weaknesses: ['pin'] })).toBeGreaterThan(90);
  });

  test('brings new puzzles first, and then those that were missed', () => {
    const solved = listings.slice(2).map(({ id }) => id);
    const idsFor = (missed: string[], shown = []) =>
      new Set(chosen({ record: { ...FIRST_RECORD, solved, missed }, shown }).map(({ id }) => id));
    expect([idsFor(['0']), idsFor(['0'], ['1'])]).toEqual([new Set(['1']), new Set(['0'])]);
  });

  test('takes its weaknesses from the habits that Progress names', async () => {
    const store = await storeOfHabit();
    store.puzzles.update(() => ({ ...FIRST_RECORD, rated: 9 }));
    const loose = FORK.replace(/^\w+ \| \d+ \| [^|]+/, 'loose | 1000 | hanging-piece ');
    const seed = [1, 2, 3, 4, 5].find((one) => seededRandom(one)() < 0.5);
    const session = await open([TWO_MATES, FORK, loose], { store, seed: () => seed });
    expect(await session.type('answer')).toContain('your games show a need for "hanging piece"');
  });

  test("a habit's theme gives way where its puzzles are out of reach, and a chosen theme does not", async () => {
    const rated = (row: string, rating: number) => row.replace(/ \| \d+/, ` | ${rating}`);
    const listings = [rated(FORK, 2000), rated(TWO_MATES, 950)].map(parseListing);
    const greeting = async (isRemedy: boolean) =>
      (await openSession({ to: 'puzzles', words: 'fork', collection: { listings: () => listings }, isRemedy }))
        .greeting;
    expect(await greeting(true)).toMatch(/No new puzzle on "fork" is near your rating.*for White/s);
    expect(await greeting(false)).toMatch(/^Puzzle 1.*for Black/s);
  });

  test('can be turned to a theme by its name or from the list', async () => {
    const session = await open([FORK, TWO_MATES], { theme: 'fork' });
    expect(await session.type('themes')).toMatch(/1. Mixed: 2.*Mate in 1: 1.*Fork: 1/s);
    expect(await session.type('mate in one')).toContain('Find the mate for White');
    expect(await session.type('quiet')).toContain('There is no puzzle on "quiet move"');
    expect(await session.type('themes double')).toContain('no such theme');
    expect(await session.type('themes pin')).toContain('There is no puzzle on "pin"');
  });
});

describe('the rating', () => {
  test.each([700, 1500])('from 1000, finds players of %i within 20 puzzles, and then stays calm', (strength) => {
    const ends = Array.from({ length: 50 }, (_, seed) => {
      const random = seededRandom(strength, seed);
      let record = FIRST_RECORD;
      for (let id = 0; id < 20; id++) {
        const isSolved = random() < 1 / (1 + 10 ** ((record.rating - strength) / 400));
        record = afterPuzzle(record, { id: `${id}`, rating: record.rating }, isSolved ? 'known' : 'missed');
      }
      return record;
    });
    expect(ends.reduce((sum, { rating }) => sum + Math.abs(rating - strength), 0) / ends.length).toBeLessThan(100);
    const [end] = ends;
    expect(afterPuzzle(end, { id: 'next', rating: end.rating }, 'known').rating - end.rating).toBeLessThan(25);
  });

  test("starts from the player's own: stated, or that of their latest game elsewhere", async () => {
    const store = memoryStore();
    await store.settings.write({ statedRating: 1500 });
    expect((await open([FORK], { store })).greeting).toContain('Puzzles start at your own rating, 1500.');
    store.names.add('Anna');
    await importText(store, '[White "Anna"]\n[Black "Ben"]\n[WhiteElo "1850"]\n[BlackElo "900"]\n\n1. e4 e5 1-0');
    const session = await open([FORK], { store });
    expect(session.greeting).toContain('your own rating, 1850.');
    await session.type('answer');
    expect(store.puzzles.read().rating).toBeGreaterThan(1600);
    expect((await open([FORK], { store })).greeting).not.toContain('own rating');
  });

  test('that 0.1.0 has settled goes on from where it stood, in small steps', () => {
    const old = { rating: 1693, rated: 80, solved: ['a'], missed: ['b'] };
    expect(afterPuzzle(old, { id: 'c', rating: 1693 }, 'known')).toMatchObject({
      rating: 1702,
      rated: 81,
      solved: ['a', 'c'],
      missed: ['b'],
    });
  });

  test('is kept, takes results from two windows, and rates a puzzle only once', async () => {
    const home = tempFolder();
    const [one, two] = [
      await open([FORK], { store: openStore(home) }),
      await open([TWO_MATES], { store: openStore(home) }),
    ];
    await one.type('Nf3', 'Nxg5');
    await two.type('Rd8');
    expect(openStore(home).puzzles.read()).toMatchObject({ rated: 2, solved: ['fork', 'mates'] });
    expect(await (await open([FORK], { store: openStore(home) })).type('answer')).toContain('3 more');
  });

  test('is shown once it rests on five results, and from then on with its change', async () => {
    async function answerAfter(rated: number, solved: string[], ...lines: string[]) {
      const store = memoryStore();
      store.puzzles.update(() => ({ rating: 1000, rated, solved, missed: [] }));
      return (await open([FORK], { store })).type(...lines);
    }
    expect(await answerAfter(4, [], 'answer')).toContain('Your puzzle rating is 939.');
    expect(await answerAfter(9, [], 'answer')).toContain('Your puzzle rating is 965 (-35).');
    expect(await answerAfter(9, ['fork'], 'answer')).toContain('met this one before');
    expect(await answerAfter(9, [], 'hint', 'Nf3', 'Nxg5')).toContain('stays 1000: you had a hint');
  });
});
