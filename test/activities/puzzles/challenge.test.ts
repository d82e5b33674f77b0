import { describe, expect, test } from 'vitest';
import { memoryStore } from '../../../src/store/open.ts';
import { FORK, open, TWO_MATES } from './support.ts';

const MINUTE = 60_000;
/** One puzzle under many ids, rated from 400 up. */
const ladder = (row: string): string[] =>
  Array.from({ length: 200 }, (_, at) => row.replace(/^\w+ \| \d+/, `${400 + 10 * at} | ${400 + 10 * at}`));
const MATES = ladder(TWO_MATES);
const clockOf = (session) => session.view().board.players.find(({ clock }) => clock).clock;

describe('a timed run', () => {
  test('starts its clock with the first move, and goes straight on from each puzzle', async () => {
    const session = await open(ladder(FORK), { theme: 'run' });
    expect(session.greeting).toContain('three minutes from your first move');
    session.pass(10 * MINUTE);
    expect(clockOf(session)).toEqual({ milliseconds: 3 * MINUTE, isRunning: false });
    expect(await session.type('Nf3')).toContain('White answers Kg2');
    session.pass(MINUTE);
    expect(await session.type('Nxg5')).toMatch(/Solved: Nxg5 was right.\nPuzzle 2: White played/);
    expect(await session.type('clock')).toContain('Black has 2 minutes.');
    expect(await session.type('a6')).toMatch(/Missed: .*Nf3\+.\nPuzzle 3/);
    expect(session.view().panel.tag).toBe('1 solved, 1 missed');
  });

  test('ends when the time is up, keeps the best score, and leaves the rating alone', async () => {
    const store = memoryStore();
    store.puzzles.update(() => ({ rating: 1400, rated: 9, solved: [], missed: [], bestRun: 1 }));
    const session = await open(MATES, { theme: 'run', store });
    await session.type('Rd8', 'Re8');
    session.pass(3 * MINUTE);
    expect(await session.heard()).toContain('Time is up. You solved 2 puzzles. A new best, up from 1.');
    expect(await session.type('Rd8')).toContain('This one is over');
    expect(store.puzzles.read()).toMatchObject({ rating: 1400, rated: 9, bestRun: 2, solved: { length: 2 } });
    expect(await session.type('run', 'skip', 'skip', 'skip')).toContain('You solved 0 puzzles. Your best is 2.');
  });

  test('ends at the third miss, and offers those again with the coach', async () => {
    const session = await open(MATES, { theme: 'run' });
    expect(await session.type('h3', 'Rd8', 'answer', 'h3')).toMatch(
      /third miss. You solved 1 puzzle.*the 3 you missed/s,
    );
    session.pass(5 * MINUTE);
    expect(await session.heard()).toBe('');
    expect(await session.type('missed')).toContain('Puzzle 1 of 3');
    expect(await session.type('Rd8')).toContain('back-rank mate');
    expect(session.store.puzzles.read().rated).toBe(0);
  });

  test('counts a skip among those to go over', async () => {
    const session = await open(MATES, { theme: 'run' });
    expect(await session.type('skip', 'h3', 'skip')).toContain('the 3 you missed');
  });

  test('keeps the analysis board closed', async () => {
    const session = await open(MATES, { theme: 'run' });
    expect(await session.type('analyse')).toContain('closed until the timed run is over');
  });

  test('stands still while the player is elsewhere', async () => {
    const session = await open(MATES, { theme: 'run' });
    await session.type('Rd8');
    session.runtime.send({ type: 'pause' });
    session.pass(10 * MINUTE);
    session.runtime.send({ type: 'resume' });
    session.pass(MINUTE);
    expect(clockOf(session)).toEqual({ milliseconds: 2 * MINUTE, isRunning: true });
    session.pass(2 * MINUTE);
    expect(await session.heard()).toContain('Time is up.');
  });
});

describe('a streak', () => {
  test('gets harder, and ends with the first wrong move', async () => {
    const session = await open(MATES, { theme: 'streak' });
    for (let solved = 0; solved < 8; solved++) await session.type('Rd8', 'continue');
    expect(await session.type('h3')).toMatch(/Not that one.*The streak ends at 8\./s);
    expect(await session.type('Rd8', 'continue')).toContain('You solved 8 puzzles in a row.');
    const { solved, missed, bestStreak, rated } = session.store.puzzles.read();
    expect([bestStreak, rated]).toEqual([8, 0]);
    expect(missed[0] - solved[0]).toBeGreaterThan(300);
  });

  test('gives no hint, and allows one skip', async () => {
    const session = await open(MATES, { theme: 'streak' });
    expect(await session.type('hint')).toContain('is not given in a streak');
    expect(await session.type('skip')).toContain('Puzzle 2');
    expect(await session.type('skip')).toContain('That was a second skip.');
  });

  test('is reached from the puzzles, and from their list of themes', async () => {
    const session = await open(MATES);
    expect(await session.type('themes')).toMatch(/Timed run.*Streak/s);
    expect(await session.type('streak')).toContain('one wrong move ends the streak');
  });
});
