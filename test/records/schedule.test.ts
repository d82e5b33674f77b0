import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import type { Schedule } from '../../src/records/learning.ts';
import { afterAnswer, dueInWords } from '../../src/records/schedule.ts';

const HOUR = 3_600_000;
const START = new Date(Date.UTC(2026, 0, 2, 18));

test('what is kept of a card is enough for FSRS to go on as it would with its own', () => {
  const ratings = { known: Rating.Good, helped: Rating.Hard, missed: Rating.Again } as const;
  let [theirs, ours]: [ReturnType<typeof createEmptyCard>, Schedule] = [createEmptyCard(START), { due: 0 }];
  for (const recall of ['known', 'known', 'missed', 'helped', 'known', 'known'] as const) {
    const now = theirs.due;
    theirs = fsrs({ enable_short_term: false }).next(theirs, now, ratings[recall]).card;
    ours = afterAnswer(ours, recall, now);
    expect([ours.due + 6 * HOUR, ours.memory.stability]).toEqual([theirs.due.getTime(), theirs.stability]);
  }
});

test('an answer before the card is due changes nothing', () => {
  const schedule = afterAnswer({ due: 0 }, 'known', START);
  expect(afterAnswer(schedule, 'missed', new Date(schedule.due - 1))).toBe(schedule);
});

test('a card that was last asked in what is now the future can still be answered', () => {
  const { memory } = afterAnswer({ due: 0 }, 'known', new Date(2030, 0, 1));
  expect(afterAnswer({ due: 0, memory }, 'known', START).due).toBeGreaterThan(START.getTime());
});

test.each([
  [0.5, 'in 1 hour'],
  [18, 'tomorrow'],
  [66, 'in 3 days'],
])('%d hours on is "%s"', (hours, words) => {
  expect(dueInWords(START.getTime() + hours * HOUR, START)).toBe(words);
});
