/** Derives what each habit costs people of each rating: `peers.ts GAMES.pgn [--cache FILE]`. See docs/habits.md. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { sum } from '../../src/coach/review/accuracy.ts';
import { UNPREPARED_MOVES } from '../../src/records/habits/departures.ts';
import {
  HABIT_IDS,
  type HabitId,
  LEAST_LOSS,
  type Occasion,
  OVERSIGHTS,
  WHOLE_GAME,
} from '../../src/records/habits/habits.ts';
import { OCCASIONS_OF, type PeerTable } from '../../src/records/habits/peers.ts';
import { isPeerGame, type Person, peopleIn } from './people.ts';

const OUTPUT = 'src/records/habits/peers.json';
const RATINGS = [800, 1000, 1200, 1400, 1600, 1800, 2000, 2200];
/** People count for a row by how near their rating is: fully at the row's own, and not at all from this far. */
const WIDTH = 400;
/** People's repertoires are not known, so their moves from this one on stand for those just out of one. */
const FIRST_UNPREPARED_MOVE = 5;
const CLOCK_HABITS: readonly HabitId[] = ['haste', 'time-trouble'];

/** One person's game: the points that a habit cost, on so many occasions. */
interface Sample {
  readonly rating: number;
  readonly loss: number;
  readonly occasions: number;
}

function sampleOf({ rating, conduct, moves }: Person, habit: HabitId, occasion: Occasion): Sample {
  if (habit === 'repertoire') {
    const own = moves.slice(FIRST_UNPREPARED_MOVE - 1).slice(0, UNPREPARED_MOVES);
    return { rating, loss: Math.min(WHOLE_GAME, sum(own.filter((loss) => loss >= LEAST_LOSS))), occasions: own.length };
  }
  const lapses = conduct.lapses.filter((one) => one.habit === habit && (habit !== 'ending' || one.part === occasion));
  return { rating, loss: sum(lapses.map(({ loss }) => loss)), occasions: conduct.occasions[occasion] ?? 0 };
}

function rateAt(samples: readonly Sample[], rating: number): number {
  const weighed = (value: (sample: Sample) => number): number =>
    sum(samples.map((sample) => Math.max(0, 1 - Math.abs(sample.rating - rating) / WIDTH) * value(sample)));
  return weighed(({ loss }) => loss) / weighed(({ occasions }) => occasions);
}

const { values: flags, positionals } = parseArgs({ allowPositionals: true, options: { cache: { type: 'string' } } });
const people = await peopleIn(positionals[0], isPeerGame, flags.cache);
const rates: PeerTable['rates'] = {};
const lumps = {} as Record<HabitId, number>;
for (const habit of HABIT_IDS.filter((id) => !CLOCK_HABITS.includes(id))) {
  const gaps = people.map(() => 0);
  let total = 0;
  for (const occasion of OCCASIONS_OF[habit]) {
    const samples = people.map((person) => sampleOf(person, habit, occasion));
    const row = RATINGS.map((rating) => Number(rateAt(samples, rating).toPrecision(3)));
    rates[habit] = { ...rates[habit], [occasion]: row };
    for (const [index, { rating, loss, occasions }] of samples.entries()) {
      const nearest = RATINGS.findLastIndex((each, at) => at === 0 || each <= rating + 100);
      gaps[index] += loss - occasions * row[nearest];
      total += loss;
    }
  }
  lumps[habit] = Math.round(sum(gaps.map((gap) => gap ** 2)) / total);
}
// With no clocks in the games, the clock's habits get no rates, and the lump of the oversights that they lead to.
for (const habit of CLOCK_HABITS) lumps[habit] = Math.max(...OVERSIGHTS.map((id) => lumps[id]));
writeFileSync(OUTPUT, `${JSON.stringify({ ratings: RATINGS, rates, lumps } satisfies PeerTable)}\n`);
console.log(`Wrote ${OUTPUT} from ${people.length} sides. Run \`npm run format\`.`);
