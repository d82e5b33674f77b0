/** Measures the diagnosis: `measure.ts PART`. docs/habits.md gives the method of each part. */
import { parseArgs } from 'node:util';
import { UsageError } from '../../src/chess/errors.ts';
import { mean } from '../../src/coach/review/accuracy.ts';
import { diagnose } from '../../src/records/habits/diagnosis.ts';
import { HABIT_IDS, type HabitId } from '../../src/records/habits/habits.ts';
import { historyOf } from '../../src/records/habits/history.ts';
import { memoryStore } from '../../src/store/open.ts';
import { Cache } from './cache.ts';
import { falseAlarms, threatsConfirmed, whatDepthChanges } from './checks.ts';
import { fillStore, type Played } from './made-up.ts';

const RATINGS = [1400, 1000, 1800];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    players: { type: 'string', default: '10' },
    dose: { type: 'string', default: '1' },
    games: { type: 'string', default: '400' },
    home: { type: 'string' },
    people: { type: 'string' },
    cache: { type: 'string' },
    /** Other seeds than the reported figures have, and each player's diagnosis. */
    development: { type: 'boolean', default: false },
  },
});
const [part, ...named] = positionals;

async function madeUp(fault: HabitId | undefined, cache: Cache<Played>): Promise<string> {
  const [players, costs, others] = [Number(flags.players), [] as number[], [] as string[]];
  let right = 0;
  for (let index = 0; index < players; index++) {
    const [store, rating] = [memoryStore(), RATINGS[index % RATINGS.length]];
    const seed = (flags.development ? 1000 : 9000) + index;
    await fillStore(store, { fault, rating, seed, dose: Number(flags.dose) }, { cache });
    const history = await historyOf(store);
    const { habits } = diagnose(history.conducts, history.rating);
    const unusual = habits.filter(({ usual }) => usual?.standing === 'worse');
    if (fault ? habits[0].id === fault : unusual.length === 0) right++;
    else others.push(habits[0].id);
    costs.push(habits.find(({ id }) => id === fault)?.cost ?? 0);
    const shown = habits.map(
      (habit) => `${habit.id} ${habit.cost}/${habit.usual?.cost}${unusual.includes(habit) ? '!' : ''}`,
    );
    if (flags.development) console.log(`  ${rating}: ${shown.join(', ')}`);
  }
  const figure = fault ? `named first, at a cost of ${mean(costs).toFixed(0)},` : 'nothing is called unusual';
  return `${fault ?? 'no fault'}: ${figure} for ${right} of ${players}. ${others.join(' ')}`;
}

if (part === 'made-up') {
  const cache = new Cache<Played>(flags.cache);
  const faults = [...HABIT_IDS, undefined].filter((id) => named.length === 0 || named.includes(id ?? 'none'));
  for (const fault of faults) console.log(await madeUp(fault, cache));
} else if (part === 'chance') console.log(await falseAlarms(flags.people, Number(flags.games), flags.cache));
else if (part === 'depth') console.log(await whatDepthChanges(flags.home));
else if (part === 'threats') console.log(await threatsConfirmed(flags.home));
else throw new UsageError('the parts are made-up, chance, depth and threats');
