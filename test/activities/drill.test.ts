import { expect, test } from 'vitest';
import { openDrill, openMistakes } from '../../src/activities/drill/drill.ts';
import { parseSan } from '../../src/chess/notation/san.ts';
import { Coach } from '../../src/coach/coach.ts';
import { cardIdOf } from '../../src/records/learning.ts';
import { memoryStore } from '../../src/store/open.ts';
import { QUICK_ANALYSER, QUICK_COACHING } from '../support/analysis.ts';
import { gameOf } from '../support/games.ts';
import { openSession } from '../support/session.ts';

const DAY = 86_400_000;
const TODAY = new Date(2026, 0, 2).getTime();

function mistakeOf(moves: string, played: string) {
  const game = gameOf(moves);
  return { gameId: 'a', source: 'Al - Bo', game, played: parseSan(game.position, played), kind: 'mate' as const };
}

/** One move mates, and most others lose the queen. */
const MISSED = mistakeOf('e4 e5 Qh5 Nc6 Bc4 Nf6', 'a3');
const ALLOWED = mistakeOf('e4 e5 Qh5 Nc6 Bc4', 'Nf6');

function storeWith(...mistakes: (typeof MISSED)[]) {
  const store = memoryStore();
  for (const [due, content] of mistakes.entries()) store.cards.add({ id: cardIdOf(content), due, content });
  return store;
}

const retrying = (services = {}) =>
  openSession(openMistakes({ title: 'Retry', mistakes: [MISSED], isRetry: true, closing: 'Bye.' }), {
    ...QUICK_COACHING,
    store: storeWith(MISSED),
    ...services,
  });

test('nothing in the question, or in the answer to a wrong move, gives the move away', async () => {
  const session = await retrying();
  const expectNoSpoiler = (said: string) => {
    const { board, commands, ...rest } = session.view();
    expect([board.marks, board.chances]).toEqual([[], undefined]);
    expect(said + JSON.stringify(rest)).not.toMatch(/f7|mate/i);
  };
  expect(session.greeting).toContain('White played a3. Find a better move');
  expectNoSpoiler(session.greeting);
  const refutation = await session.type('h3');
  expect(refutation).toContain('Nxh5');
  expectNoSpoiler(refutation);
  expectNoSpoiler(await session.type('show'));
  expectNoSpoiler(await session.type('back', 'Qf3'));
  expect(await session.type('a3')).toContain('That is the move from the game');
  expect(await session.type('Qxf7')).toMatch(/^Right/);
  expect(await session.type('next')).toContain('You solved 0 of 1 at the first try');
});

test.each([
  [3.99, 'Right'],
  [4, 'Not yet'],
])('a move that loses %d points is "%s"', async (loss, heading) => {
  const real = new Coach(QUICK_ANALYSER);
  const explain = async (...asked: Parameters<Coach['explain']>) => ({ ...(await real.explain(...asked)), loss });
  const session = await retrying({ coach: async () => ({ ponder: async () => {}, explain }) });
  expect(await session.type('Qf3')).toMatch(new RegExp(`^${heading}`));
});

test('hints go from the idea to the piece to the move', async () => {
  const session = await retrying();
  expect(await session.type('hint')).not.toMatch(/h5|f7/);
  expect(await session.type('hint')).toMatch(/^(?!.*f7).*h5/);
  expect(await session.type('hint')).toContain('Qxf7#');
});

test('a position comes back the sooner the worse it went, by its first outcome alone', async () => {
  const daysAfter = async (...lines: string[]) => {
    const { store, type } = await retrying();
    await type(...lines);
    return Math.ceil((store.cards.get(cardIdOf(MISSED)).due - TODAY) / DAY);
  };
  const [missed, helped, known] = [
    await daysAfter('h3', 'Qxf7'),
    await daysAfter('hint', 'Qxf7'),
    await daysAfter('Qxf7'),
  ];
  expect([missed, helped > missed, known > helped]).toEqual([1, true, true]);
  expect(await daysAfter('answer')).toBe(missed);
  expect(await daysAfter('Kf9', 'skip')).toBeLessThan(0);
});

test('a drill asks what is due, the longest waiting first, and does not name the old move', async () => {
  const store = storeWith(ALLOWED, MISSED);
  const drill = (days: number) =>
    openSession(openDrill, { ...QUICK_COACHING, store, date: () => new Date(TODAY + days * DAY) });
  const first = await drill(0);
  expect(first.greeting).toBe('Drill 1 of 2: After 3. Bc4, Black is to move. Find a good move.\n');
  await first.type('Nf6', 'skip', 'Qxf7');
  expect((await drill(0)).greeting).toContain('No drill is due. The next comes tomorrow.');
  expect((await drill(1)).greeting).toContain('Drill 1 of 1: After 3. Bc4');
  expect((await drill(9)).greeting).toContain('Drill 1 of 2');
});

test('without cards, the drill says how to get some', async () => {
  expect((await openSession(openDrill)).greeting).toContain('Review one of your games');
});
