import { expect, test } from 'vitest';
import { diagnose } from '../../../src/records/habits/diagnosis.ts';
import type { HabitId } from '../../../src/records/habits/habits.ts';
import { conductOf, historyOf } from '../../../src/records/habits/history.ts';
import { comparisonInWords, reasonToWorkOn, trendInWords } from '../../../src/records/habits/words.ts';
import { memoryStore, openStore } from '../../../src/store/open.ts';
import { FIXTURE_HOME } from '../../../tools/fuzz/stored.ts';
import { fillStore } from '../../../tools/habits/made-up.ts';
import { storeOfHabit } from '../../support/habits.ts';

const OCCASIONS = { moves: 25, gifts: 3, calm: 15, hasty: 5 };

/** Games in which each habit costs what its function says of the game's number. */
const gamesOf = (count: number, costs: Partial<Record<HabitId, (game: number) => number>>, details = {}) =>
  Array.from({ length: count }, (_, game) => ({
    gameId: String(game),
    source: '',
    occasions: OCCASIONS,
    calmLoss: 45,
    lapses: Object.entries(costs)
      .map(([habit, cost]) => ({ habit: habit as HabitId, ply: 20, loss: cost(game), text: '' }))
      .filter(({ loss }) => loss > 0),
    ...details,
  }));

test('nothing is said from four games, or of what happened in one', () => {
  expect(diagnose(gamesOf(4, { hanging: () => 50 }), 1500).habits).toEqual([]);
  expect(diagnose(gamesOf(20, { hanging: (game) => (game === 3 ? 90 : 0) }), 1500).habits).toEqual([]);
});

test('the same cost is unusual at one rating and not at another, and only with enough games', () => {
  const standing = (count: number, rating?: number, cost = 20) =>
    diagnose(gamesOf(count, { hanging: () => cost }), rating).habits[0].usual?.standing;
  expect([standing(20, 1900), standing(20, 1000), standing(20, 1000, 4)]).toEqual(['worse', 'unclear', 'better']);
  expect([standing(10, 1500), standing(40, 1500)]).toEqual(['unclear', 'worse']);
  expect([standing(9, 1900), standing(20), standing(20, 2700)]).toEqual([undefined, undefined, undefined]);
});

test('an unusual habit comes before a costlier one that everybody has', () => {
  const diagnosis = diagnose(gamesOf(20, { tactic: () => 17, exchange: () => 14 }), 1500);
  expect(diagnosis.habits.map((habit) => [habit.id, comparisonInWords(habit, diagnosis)])).toEqual([
    ['exchange', expect.stringMatching(/^Lichess players rated about 1500 would lose \d, so you do clearly worse/)],
    ['tactic', expect.stringContaining('much like you')],
  ]);
});

test('a cost is called alike, or the highest, only where it is', () => {
  const games = gamesOf(20, { tactic: () => 22, ending: () => 30 }, { occasions: { ...OCCASIONS, endgame: 25 } });
  const diagnosis = diagnose(games, 1500);
  const [first] = diagnosis.habits;
  expect(reasonToWorkOn(first, diagnosis)).toMatch(/^Missing your own tactics .* more than any other oversight\.$/);
  expect(comparisonInWords(first, diagnosis)).toMatch(/would lose 1\d, which is no clear difference/);
});

test('where nothing is unusual, how points are lost comes before where they are lost', () => {
  const games = gamesOf(20, { ending: () => 30, repertoire: () => 20, tactic: () => 15 });
  expect(diagnose(games).habits.map(({ id }) => id)).toEqual(['repertoire', 'tactic', 'ending']);
});

test('the halves of a trend have every game', () => {
  const diagnosis = diagnose(gamesOf(11, { threat: (game) => (game === 5 ? 80 : 20) }));
  expect(trendInWords(diagnosis.habits[0], diagnosis)).toContain('20 in your first 5 games, 30 in your last 6');
});

test('an oversight that spoils the wins comes before them', () => {
  const first = (partOf: (game: number) => string) => {
    const games = gamesOf(20, { tactic: () => 15 }, { occasions: { ...OCCASIONS, won: 1 } }).map((game, number) => ({
      ...game,
      lapses: [...game.lapses, { habit: 'conversion', ply: 20, loss: 90, part: partOf(number), text: '' }],
    }));
    return diagnose(games, 1500).habits[0].id;
  };
  expect(first(() => 'tactic')).toBe('tactic');
  expect(first((game) => ['tactic', 'hanging', 'threat'][game % 3])).toBe('conversion');
});

test('a habit is fading only if the change is beyond chance', () => {
  const said = (earlier: number, later: number) => {
    const diagnosis = diagnose(gamesOf(20, { threat: (game) => (game < 10 ? earlier : later) }));
    return trendInWords(diagnosis.habits[0], diagnosis);
  };
  expect(said(45, 10)).toBe('It is fading: 45 in your first 10 games, 10 in your last 10.');
  expect([said(10, 45), said(25, 18)]).toEqual(
    [/^It is growing/, /^No sure trend/].map((start) => expect.stringMatching(start)),
  );
});

test('haste is blamed where quick moves are worse than the others, or are the rule', () => {
  const ids = (cost: number, details = {}) =>
    diagnose(gamesOf(20, { haste: () => cost }, details)).habits.map(({ id }) => id);
  expect([ids(15), ids(45)]).toEqual([[], ['haste']]);
  expect(ids(45, { occasions: { hasty: 18, calm: 2 }, calmLoss: 5 })).toEqual(['haste']);
});

test('the examples are the costliest, from two games', () => {
  const games = gamesOf(6, { hanging: (game) => 10 + game });
  games[5].lapses.push({ habit: 'hanging', ply: 30, loss: 40, text: '' });
  expect(diagnose(games).habits[0].examples).toMatchObject([{ gameId: '5', ply: 30 }, { gameId: '4' }]);
});

test('a review by 0.1.0 shows its habit, and findings without habits give the same diagnosis', async () => {
  const old = openStore(FIXTURE_HOME);
  const [findings] = await old.findings.list();
  expect(conductOf(old, findings).lapses).toMatchObject([{ habit: 'threat', ply: 5 }]);

  const store = await storeOfHabit();
  const { conducts } = await historyOf(store);
  for (const each of await store.findings.list()) store.findings.put({ ...each, conduct: undefined });
  expect(diagnose((await historyOf(store)).conducts)).toEqual(diagnose(conducts));
  expect(diagnose(conducts).habits[0].id).toBe('hanging');
});

/** `npm run measure:habits` has every fault, ten times over. These three cover the board, the repertoire and the clock. */
test.each(['exchange', 'repertoire', 'haste'] as const)(
  'a made-up player with the fault "%s" is told so',
  async (fault) => {
    const store = memoryStore();
    await fillStore(store, { fault, rating: 1400, seed: 1 }, { effort: { first: 300, second: 1500 } });
    const { conducts, rating } = await historyOf(store);
    expect(diagnose(conducts, rating).habits[0]).toMatchObject({ id: fault, usual: { standing: 'worse' } });
  },
);
