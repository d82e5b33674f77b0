/** Every diagnosis leads to material at the player's level. */
import { expect, test } from 'vitest';
import { choosePuzzle, themeWithinReach } from '../../src/activities/puzzles/choose.ts';
import { FIRST_RECORD } from '../../src/activities/puzzles/rating.ts';
import { shippedPuzzles } from '../../src/activities/puzzles/shipped.ts';
import { misfitOf, puzzlesFor, topicsFor } from '../../src/board/remedies.ts';
import { seededRandom } from '../../src/chess/random.ts';
import { MOTIFS } from '../../src/coach/kinds.ts';
import { ENDINGS, HABIT_IDS, type HabitId, OVERSIGHTS, type Part } from '../../src/records/habits/habits.ts';

const RATINGS = [600, 800, 1000, 1200, 1400, 1600, 1800, 2000];

function partsOf(id: HabitId): readonly Part[] {
  if (id === 'tactic' || id === 'allowed-tactic') return Object.keys(MOTIFS) as Part[];
  if (id === 'ending') return ENDINGS;
  return OVERSIGHTS.some((oversight) => oversight === id) ? [] : OVERSIGHTS;
}

const habitOf = (id: HabitId, part?: Part) => ({ id, parts: part ? [{ id: part, times: 3, cost: 9 }] : [] });
const CASES = HABIT_IDS.flatMap((id) => [undefined, ...partsOf(id)].map((part) => habitOf(id, part))).flatMap((habit) =>
  RATINGS.map((rating) => ({ habit, rating, name: `${habit.id} ${habit.parts[0]?.id ?? ''} at ${rating}` })),
);

test('every habit has a lesson within reach of every rating', () => {
  const without = CASES.filter(({ habit, rating }) => misfitOf(topicsFor(habit, rating)[0], rating) > 0);
  expect(without.map(({ name }) => name)).toEqual([]);
});

test('every habit has a puzzle within reach of every rating, and on its own theme for a club player', async () => {
  const listings = (await shippedPuzzles()).listings();
  for (const wanted of new Set(CASES.map(({ habit }) => puzzlesFor(habit)))) {
    for (const rating of RATINGS) {
      const criteria = { record: { ...FIRST_RECORD, rating }, theme: wanted, shown: [], weaknesses: [] };
      const theme = themeWithinReach(listings, criteria);
      const { listing } = choosePuzzle(listings, { ...criteria, theme }, seededRandom(1));
      expect(Math.abs(listing.rating - rating), `${wanted} at ${rating}`).toBeLessThanOrEqual(370);
      if (rating === 1400) expect(theme).toBe(wanted);
    }
  }
});

test('the lesson on endings follows the costliest type, also where that has mixed pieces', () => {
  const parts = [...habitOf('ending', 'endgame').parts, ...habitOf('ending', 'minor-piece-endgame').parts];
  expect(topicsFor({ id: 'ending', parts }, 1500)[0].ending).toBe('rook');
});

test.each([
  ['hanging', undefined, 700, 'hanging-piece'],
  ['hanging', undefined, 1500, 'blunder-check'],
  ['threat', undefined, 1500, 'see-the-threat'],
  ['exchange', undefined, 1500, 'counting'],
  ['tactic', 'hanging-piece', 1500, 'calculation-two'],
  ['tactic', 'fork', 1000, 'fork'],
  ['tactic', 'deflection', 1500, 'deflection'],
  ['conversion', undefined, 1500, 'convert-a-win'],
  ['ending', 'pawn-endgame', 1100, 'opposition'],
  ['ending', 'rook-endgame', 1600, 'lucena'],
  ['repertoire', undefined, 1500, 'know-your-openings'],
  ['haste', undefined, 1500, 'use-your-time'],
  ['time-trouble', undefined, 1500, 'time-trouble'],
] as const)('%s (%s) at %d leads to the lesson %s', (id, part, rating, topic) => {
  expect(topicsFor(habitOf(id, part), rating)[0].id).toBe(topic);
});
