import { expect, test } from 'vitest';
import { shippedPuzzles } from '../../src/activities/puzzles/shipped.ts';
import { planFor, planJson } from '../../src/activities/today/plan.ts';
import { makeSan } from '../../src/chess/notation/san.ts';
import { lineIdOf } from '../../src/records/repertoires.ts';
import { deleteGames } from '../../src/records/upkeep.ts';
import { memoryStore } from '../../src/store/open.ts';
import { QUICK_ANALYSER, QUICK_COACHING } from '../support/analysis.ts';
import { gameOf } from '../support/games.ts';
import { addGame, SPOILS, storeOfHabit, TODAY } from '../support/habits.ts';
import { runProgram } from '../support/program.ts';
import { openSession, scripted } from '../support/session.ts';

/** Two mistakes and an opening line are due, and one won game was spoiled. */
async function fullStore() {
  const store = await storeOfHabit();
  const spoiled = await addGame(store, 20, SPOILS);
  const line = { source: 'My 1. d4', side: 0 as const, game: gameOf('d4 d5 c4'), notes: [] };
  store.openingCards.add({ id: lineIdOf(line), due: 0, content: line });
  return { store, spoiled };
}

test('the plan has every kind of item, each with its reason, and fills the minutes', async () => {
  const { store } = await fullStore();
  const because = (part: string) => expect.stringContaining(part);
  expect(planJson(await planFor(store, TODAY))).toMatchObject({
    minutes: 15,
    items: [
      { kind: 'mistakes', text: 'Retry 2 of your mistakes', why: because('2 positions are due') },
      { kind: 'openings', text: 'Rehearse 1 opening line', why: because('My 1. d4') },
      { kind: 'puzzles', text: '4 puzzles: Hanging piece', why: because('Leaving a piece hanging costs you') },
      { kind: 'lesson', text: 'Lesson: The blunder check', why: because('Leaving a piece hanging') },
      { kind: 'replay', why: because('Against Bo, 2025-01-20: You were winning, but 5. Qg4') },
    ],
  });
  for (const minutes of [5, 9, 40, 120]) {
    const { items } = await planFor(store, TODAY, minutes);
    expect(items.reduce((total, item) => total + item.minutes, 0)).toBe(minutes);
  }
});

test('a player with no games gets puzzles and a lesson, and is told why they are not their own', async () => {
  const { items } = await planFor(memoryStore(), TODAY);
  expect(items).toMatchObject([
    { kind: 'puzzles', why: expect.stringContaining('takes 5 reviewed games') },
    { kind: 'lesson' },
  ]);
});

test('from home, each item leads to the next, and what is done stays done until tomorrow', async () => {
  const { store } = await fullStore();
  const session = await openSession({ to: 'home' }, { store, ...QUICK_COACHING });
  expect(session.greeting).toContain('1. Today: 15 minutes of training');
  expect(await session.type('today', 'start')).toContain('Practice 1 of 2');
  expect(await session.type('answer', 'continue', 'answer', 'continue')).toContain('Next: Rehearse 1 opening line');
  expect(await session.type('start', 'd4', 'c4', 'done')).toContain('Next: 4 puzzles');
  await session.type('start');
  for (let puzzle = 0; puzzle < 4; puzzle++) await session.type('answer', 'continue');
  expect(await session.type('start')).toContain('The blunder check');
  store.finished.add('blunder-check');
  await session.type('done');
  expect(await session.type('start')).toContain('Win it this time');
  expect(await session.type('answer', 'done')).toContain('That is all for today');

  const later = (hours: number) => planFor(store, new Date(TODAY.getTime() + hours * 3_600_000)).then(planJson);
  expect((await later(1)).items.map(({ done }) => done)).toEqual([true, true, true, true, true]);
  const tomorrow = (await later(24)).items;
  expect(tomorrow.filter(({ done }) => done)).toEqual([]);
  expect(tomorrow.find(({ kind }) => kind === 'lesson').text).not.toContain('blunder check');
});

test('an item that is left is not counted as done', async () => {
  const session = await openSession({ to: 'today' }, { ...(await fullStore()), ...QUICK_COACHING });
  expect(await session.type('start', 'answer', 'done')).toContain('Retry 2 of your mistakes: 1 of 2');
  expect(await session.type('skip')).toContain('Rehearse 1 opening line: skipped');
  expect(await session.type('start 1')).toContain('Practice 1 of 1');
});

test('a puzzle counts toward the day although it is not rated', async () => {
  const store = memoryStore();
  const ids = (await shippedPuzzles()).listings().map(({ id }) => id);
  store.puzzles.update(() => ({ rating: 1500, rated: 9, solved: [], missed: ids }));
  const session = await openSession({ to: 'today' }, { store, ...QUICK_COACHING });
  expect(await session.type('start', 'answer')).toContain('rating stays 1500');
  expect(await session.type('done')).toContain('11 puzzles: 1 of 11. They are mixed');
});

test('the length is remembered when it is set, and a wrong one is refused', async () => {
  const session = await openSession({ to: 'today', words: '8' });
  expect([session.greeting, session.store.settings.read().minutes]).toEqual([expect.stringContaining('8 minutes'), 15]);
  expect(await session.type('minutes 3')).toContain('from 5 to 120');
  expect(await session.type('minutes 30')).toContain('30 minutes of training');
  expect((await planFor(session.store, TODAY)).minutes).toBe(30);
});

test('a spoiled game is played out: a slip can be taken back, and Master resigns in the end', async () => {
  const { store, spoiled } = await fullStore();
  const { route } = (await planFor(store, TODAY)).items.at(-1);
  const session = await openSession(route, { store, ...QUICK_COACHING, choose: scripted() });
  expect(await session.type('Qg4')).toMatch(/The win slipped.*comes back tomorrow/s);
  let said = await session.type('retry');
  while (session.view().board.isMovable) {
    const game = gameOf('', session.fen());
    const { lines } = await QUICK_ANALYSER.analyse({ game, limits: {} });
    said = await session.type(makeSan(game.position, lines[0].moves[0]));
  }
  expect(said).toMatch(/^(Master resigns|Won)/);
  await deleteGames(store, [spoiled]);
  expect(await store.replays.schedules()).toEqual([]);
});

test('the command writes its plan as JSON, and refuses a length that is none', async () => {
  const { stdout } = await runProgram(['today', '20', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ minutes: 20, items: [{ kind: 'puzzles' }, { kind: 'lesson' }] });
  expect(await runProgram(['today', '--minutes', 'ten'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('from 5 to 120'),
  });
});
