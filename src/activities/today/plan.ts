/** The day's training: what there is to do, cut to the minutes that the player has. */
import type { Route } from '../../app/routes.ts';
import { levelOf } from '../../board/remedies.ts';
import { diagnose } from '../../records/habits/diagnosis.ts';
import { historyOf } from '../../records/habits/history.ts';
import { triedIn } from '../../records/puzzles.ts';
import type { Store } from '../../records/store.ts';
import { minutesIn, type TrainingDay } from '../../records/training.ts';
import { type Offer, offersTo } from './offers.ts';

export interface Item extends Pick<Offer, 'kind' | 'why' | 'topic' | 'game'> {
  readonly text: string;
  readonly minutes: number;
  /** How many units it has, and how many of them are done. */
  readonly count: number;
  readonly done: number;
  /** To the units that are left. */
  readonly route: Route;
}

export interface Plan {
  readonly minutes: number;
  readonly items: readonly Item[];
  /** How many of the player's games wait for a review. */
  readonly unreviewed: number;
}

function dayBegun(store: Store, date: Date): TrainingDay | undefined {
  const day = store.training.read();
  return day && new Date(day.startedAt).toDateString() === date.toDateString() ? day : undefined;
}

/** Deals out the minutes a unit at a time, so that every kind gets a turn before any gets a second. */
function shareOut(offers: readonly Offer[], minutes: number): number[] {
  const counts = offers.map(() => 0);
  for (let left = minutes, before = Infinity; left < before; ) {
    before = left;
    for (const [index, { available, minutesEach }] of offers.entries()) {
      if (counts[index] === available || minutesEach > left) continue;
      counts[index]++;
      left -= minutesEach;
    }
  }
  return counts;
}

/** Writes nothing. */
export async function planFor(store: Store, date: Date, minutes = minutesIn(store.settings.read())): Promise<Plan> {
  const { conducts, rating, unreviewed } = await historyOf(store);
  const [diagnosis, level] = [diagnose(conducts, rating), levelOf(store, rating)];
  const offers = await offersTo({ store, now: date.getTime(), day: dayBegun(store, date), conducts, diagnosis, level });
  const items = shareOut(offers, minutes).flatMap((count, index): Item | [] => {
    const { kind, why, topic, game, minutesEach, text, route, ...offer } = offers[index];
    if (count === 0) return [];
    const done = Math.min(count, offer.done);
    const size = { count, done, minutes: count * minutesEach };
    return { kind, text: text(count), why, topic, game, ...size, route: route(count - done || count) };
  });
  return { minutes, items, unreviewed: unreviewed.length };
}

/** From now on, what the player does counts toward today's plan. */
export function begin(store: Store, date: Date, { items }: Plan): void {
  const day = dayBegun(store, date) ?? { startedAt: date.getTime(), puzzlesBefore: triedIn(store.puzzles.read()) };
  store.training.write({ ...day, topic: items.find(({ topic }) => topic)?.topic ?? day.topic });
}

export const isDone = ({ count, done }: Item): boolean => done === count;

/** The form of `today --json`. */
export const planJson = ({ minutes, items }: Plan) => ({
  minutes,
  items: items.map((item) => ({
    kind: item.kind,
    text: item.text,
    why: item.why,
    minutes: item.minutes,
    done: isDone(item),
  })),
});
