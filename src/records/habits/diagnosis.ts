/** From the habits of many games to what can be said of the player. Costs are points of winning chances a game. */
import { sum } from '../../coach/review/accuracy.ts';
import { toTenths } from '../../coach/review/json.ts';
import { FEWEST_GAMES } from '../weaknesses.ts';
import {
  type Conduct,
  HABIT_IDS,
  HABITS,
  type HabitId,
  type Lapse,
  type Occasion,
  type Part,
  WHOLE_GAME,
} from './habits.ts';
import { hasPeers, OCCASIONS_OF, PEERS, peerRate } from './peers.ts';

/** For a comparison with other people, and for a trend. */
export const FEWEST_TO_COMPARE = 10;
/** Once is an accident. */
const FEWEST_GAMES_WITH_HABIT = 2;
/** In standard deviations. Ten habits are tried on every player, so the usual 2 would be passed by chance too often. */
const BEYOND_CHANCE = 2.3;
/** A habit is unusual only at so many times the usual cost, however many games make a smaller gap certain. */
const UNUSUAL_RATIO = 1.5;
/** From these shares of the player's moves, haste or time trouble is a habit whether or not it makes those moves worse. */
const HABITUAL: Partial<Record<HabitId, number>> = { haste: 2 / 3, 'time-trouble': 1 / 4 };

export interface GameConduct extends Conduct {
  readonly gameId: string;
  /** Which game it was, in words. */
  readonly source: string;
}

export type Instance = Lapse & Pick<GameConduct, 'gameId' | 'source'>;

export interface Comparison {
  /** People of the player's rating, or the player's own moves with enough time and thought. */
  readonly with: 'peers' | 'self';
  /** What as many occasions cost those. */
  readonly cost: number;
  /** `unclear` where the gap is small, or may be chance. */
  readonly standing: 'worse' | 'better' | 'unclear';
}

export interface Trend {
  /** The cost in each half of the games. */
  readonly earlier: number;
  readonly later: number;
  readonly direction: 'fading' | 'growing' | 'unclear';
}

export interface Habit {
  readonly id: HabitId;
  readonly title: string;
  readonly cost: number;
  readonly times: number;
  /** How many games it showed in. */
  readonly games: number;
  /** How often it had the chance to: see `OCCASIONS`. */
  readonly occasions: number;
  /** The costliest first. */
  readonly parts: readonly { readonly id: Part; readonly times: number; readonly cost: number }[];
  readonly usual?: Comparison;
  readonly trend?: Trend;
  /** In each game, oldest first. */
  readonly costs: readonly number[];
  /** The costliest, from two games. */
  readonly examples: readonly Instance[];
}

export interface Diagnosis {
  readonly games: number;
  /** The rating of the people that the player was compared with. */
  readonly peerRating?: number;
  /** Those that are worse than usual come first, by how much; then the rest by cost, with endings and spoiled wins last. */
  readonly habits: readonly Habit[];
}

/** The costliest first. */
export const instancesOf = (games: readonly GameConduct[], habit: HabitId): Instance[] =>
  games
    .flatMap(({ gameId, source, lapses }) =>
      lapses.filter((lapse) => lapse.habit === habit).map((lapse) => ({ ...lapse, gameId, source })),
    )
    .sort((a, b) => b.loss - a.loss);

const lossOf = (lapses: readonly Lapse[]): number => sum(lapses.map(({ loss }) => loss));
const totalOf = (games: readonly GameConduct[], habit: HabitId): number => lossOf(instancesOf(games, habit));
const countOf = (games: readonly Conduct[], kinds: readonly Occasion[]): number =>
  sum(games.flatMap(({ occasions }) => kinds.map((kind) => occasions[kind] ?? 0)));

/**
 * By how many standard deviations a total of points lost lies above the expected one. Errors come at random and in lumps,
 * like a Poisson count, whose square root has a standard deviation of a half. `doubt` is the variance of `expected`, as a
 * multiple of the total's own.
 */
function surprise(habit: HabitId, total: number, expected: number, doubt = 0): number {
  const root = (points: number): number => Math.sqrt(points / PEERS.lumps[habit] + 3 / 8);
  return (2 * (root(total) - root(expected))) / Math.sqrt(1 + doubt);
}

/** The same for won games, each of which can be spoiled once only. That is a binomial share, evened out by its arcsine. */
function surpriseInWins(total: number, expected: number, wins: number): number {
  const angle = (points: number): number => Math.asin(Math.sqrt(Math.min(1, points / (wins * WHOLE_GAME))));
  return 2 * Math.sqrt(wins) * (angle(total) - angle(expected));
}

/** What the habit's occasions would have cost others, or the player at other times. */
function expectedOf(games: readonly GameConduct[], habit: HabitId, rating?: number) {
  const kinds = OCCASIONS_OF[habit];
  if (PEERS.rates[habit]) {
    if (rating === undefined) return undefined;
    const total = sum(kinds.map((kind) => countOf(games, [kind]) * (peerRate(habit, kind, rating) ?? 0)));
    return { with: 'peers', total, doubt: 0 } as const;
  }
  const calm = countOf(games, ['calm']);
  if (calm === 0) return undefined;
  const rate = sum(games.map(({ calmLoss }) => calmLoss)) / calm;
  const total = sum(games.map((game) => Math.min(WHOLE_GAME, rate * countOf([game], kinds))));
  return { with: 'self', total, doubt: countOf(games, kinds) / calm } as const;
}

function comparisonOf(games: readonly GameConduct[], habit: HabitId, rating?: number): Comparison | undefined {
  const [total, expected] = [totalOf(games, habit), expectedOf(games, habit, rating)];
  if (!expected) return undefined;
  const gap =
    habit === 'conversion'
      ? surpriseInWins(total, expected.total, countOf(games, ['won']))
      : surprise(habit, total, expected.total, expected.doubt);
  const isClear =
    Math.abs(gap) >= BEYOND_CHANCE && Math.max(total / expected.total, expected.total / total) >= UNUSUAL_RATIO;
  const standing = !isClear ? 'unclear' : total > expected.total ? 'worse' : 'better';
  return { with: expected.with, cost: toTenths(expected.total / games.length), standing };
}

function trendOf(games: readonly GameConduct[], habit: HabitId): Trend | undefined {
  const half = Math.floor(games.length / 2);
  // Older games may have no clocks, which would make the clock's habits look new.
  const isTimed = PEERS.rates[habit] === undefined;
  const halves = [games.slice(0, half), games.slice(half)];
  // For these, how often the occasion comes is itself the habit.
  const kinds = isTimed ? (['hasty', 'short', 'calm'] as const) : habit === 'repertoire' ? [] : OCCASIONS_OF[habit];
  const [before, after] = halves.map((some) => (kinds.length > 0 ? countOf(some, kinds) : some.length));
  if (games.length < FEWEST_TO_COMPARE || before === 0 || after === 0) return undefined;
  const [earlier, later] = halves.map((some) => totalOf(some, habit));
  const costs = { earlier: toTenths(earlier / half), later: toTenths(later / (games.length - half)) };
  // The cost must change with each occasion too, and not only because the occasion has become rarer or commoner.
  const change = surprise(habit, later, (earlier * after) / before, after / before);
  const isClear = Math.abs(change) >= BEYOND_CHANCE && change * (costs.later - costs.earlier) > 0;
  const direction = !isClear ? 'unclear' : change < 0 ? 'fading' : 'growing';
  return { ...costs, direction };
}

function habitIn(games: readonly GameConduct[], id: HabitId, rating?: number): Habit {
  const instances = instancesOf(games, id);
  const perGame = (lapses: readonly Lapse[]): number => toTenths(lossOf(lapses) / games.length);
  const parts = [...new Set(instances.flatMap(({ part }) => part ?? []))].map((part) => {
    const same = instances.filter((instance) => instance.part === part);
    return { id: part, times: same.length, cost: perGame(same) };
  });
  const worstOfEach = instances.filter((one) => one === instances.find(({ gameId }) => gameId === one.gameId));
  return {
    id,
    title: HABITS[id].title,
    cost: perGame(instances),
    times: instances.length,
    games: worstOfEach.length,
    occasions: countOf(games, OCCASIONS_OF[id]),
    parts: parts.sort((a, b) => b.cost - a.cost),
    usual: comparisonOf(games, id, rating),
    trend: trendOf(games, id),
    costs: games.map((game) => toTenths(totalOf([game], id))),
    examples: worstOfEach.slice(0, 2),
  };
}

/** Everyone makes some errors quickly, or late in the game. The clock is blamed only where it makes a difference, or is the rule. */
function isSupported({ id, games: showing, usual, occasions }: Habit, games: readonly GameConduct[]): boolean {
  if (showing < FEWEST_GAMES_WITH_HABIT) return false;
  if (PEERS.rates[id] || usual?.standing === 'worse') return true;
  return occasions >= (HABITUAL[id] ?? 1) * countOf(games, ['hasty', 'short', 'calm']);
}

const excessOf = ({ cost, usual }: Habit): number => (usual?.standing === 'worse' ? cost - usual.cost : 0);

/** Much of what anyone loses is lost in endings or in won games. Unless it is more than usual, how it is lost says more. */
const isCause = ({ id }: Habit): boolean => id !== 'ending' && id !== 'conversion';

/** How many of the spoiled wins an oversight accounts for, if that is most of them and too many for an accident. */
export function winsSpoiledBy(id: HabitId, habits: readonly Habit[]): number | undefined {
  const spoiled = habits.find((habit) => habit.id === 'conversion');
  const times = spoiled?.parts.find((part) => part.id === id)?.times ?? 0;
  return spoiled && times > FEWEST_GAMES_WITH_HABIT && 2 * times >= spoiled.times ? times : undefined;
}

/** Where one oversight spoils the wins, that is the thing to work on, and the spoiled wins are its symptom. */
function causeBeforeSymptom(habits: readonly Habit[]): readonly Habit[] {
  const symptom = habits.findIndex(({ id }) => id === 'conversion');
  const cause = habits.findIndex(({ id }) => winsSpoiledBy(id, habits));
  return cause > symptom ? habits.toSpliced(cause, 1).toSpliced(symptom, 0, habits[cause]) : habits;
}

/** `games` are the oldest first. There are no habits until there are enough games to tell. */
export function diagnose(games: readonly GameConduct[], rating?: number): Diagnosis {
  if (games.length < FEWEST_GAMES) return { games: games.length, habits: [] };
  const peerRating = rating && hasPeers(rating) && games.length >= FEWEST_TO_COMPARE ? rating : undefined;
  const habits = HABIT_IDS.map((id) => habitIn(games, id, peerRating))
    .filter((habit) => isSupported(habit, games))
    .sort((a, b) => excessOf(b) - excessOf(a) || Number(isCause(b)) - Number(isCause(a)) || b.cost - a.cost);
  return { games: games.length, peerRating, habits: causeBeforeSymptom(habits) };
}
