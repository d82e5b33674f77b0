/**
 * Fits each level's habits to the moves of people of its rating, and writes `pulls.json`: `fit-habits.ts GAMES.pgn`.
 * The model is a multinomial logit over the legal moves, on a move's habits and its value at two plies by what the
 * level knows. A habit's pull is its coefficient, in centipawns of that value.
 */
import { writeFileSync } from 'node:fs';
import { clampedCp } from '../../src/chess/score.ts';
import { type Habit, habitsOf } from '../../src/engine/levels/habits.ts';
import { LEVELS, type LevelId } from '../../src/engine/levels/levels.ts';
import PULLS from '../../src/engine/levels/pulls.json' with { type: 'json' };
import { STYLES } from '../../src/engine/levels/styles.ts';
import { SEES_ALL, Searcher } from '../../src/engine/search/searcher.ts';
import { isSampled, People, ratingFor, type Turn } from './people.ts';

const TURNS = 2500;
/** Moves that lose more than this are all alike: nobody plays one on purpose. */
const WORST_CP = 250;
const STEPS = 80;
/** Keeps a rare habit near 0. */
const RIDGE = 2;

const HABITS = Object.keys(PULLS.beginner) as Habit[];
const VALUE = HABITS.length;
const searcher = new Searcher();

interface Option {
  /** Indices into `HABITS`. */
  readonly habits: readonly number[];
  /** In pawns, against the best move. */
  readonly value: number;
  readonly isPlayed: boolean;
}

function optionsOf({ game, move }: Turn, level: LevelId): Option[] {
  const { knows } = LEVELS[level];
  const { lines } = searcher.search({ game, knows, limits: { depth: 2 }, multiPv: Infinity, overlooks: SEES_ALL });
  return lines.map(({ moves: [first], score }) => ({
    habits: habitsOf(game, first).map((habit) => HABITS.indexOf(habit)),
    value: Math.max(-WORST_CP, clampedCp(score) - clampedCp(lines[0].score)) / 100,
    isPlayed: first === move,
  }));
}

/** Damped Newton steps on the likelihood, with the Hessian's diagonal alone. */
function fit(turns: readonly Option[][]): number[] {
  const weights = new Array<number>(VALUE + 1).fill(0);
  for (let step = 0; step < STEPS; step++) {
    const slope = weights.map((weight) => -RIDGE * weight);
    const curve = weights.map(() => RIDGE);
    for (const options of turns) {
      const odds = options.map(({ habits, value }) =>
        Math.exp(habits.reduce((sum, habit) => sum + weights[habit], value * weights[VALUE])),
      );
      const total = odds.reduce((sum, one) => sum + one);
      options.forEach(({ habits, value, isPlayed }, index) => {
        const share = odds[index] / total;
        for (const habit of habits) {
          slope[habit] += Number(isPlayed) - share;
          curve[habit] += share + Number(isPlayed);
        }
        slope[VALUE] += (Number(isPlayed) - share) * value;
        curve[VALUE] += share * value * value;
      });
    }
    for (let index = 0; index <= VALUE; index++) weights[index] += (0.7 * slope[index]) / curve[index];
  }
  return weights;
}

const [file] = process.argv.slice(2);
const people = new People(file, true);
const pulls = (Object.keys(STYLES) as LevelId[]).map((level) => {
  const weights = fit(people.turns(ratingFor(level), TURNS, isSampled).map((turn) => optionsOf(turn, level)));
  console.log(`${level}: ${Math.round(100 / weights[VALUE])} centipawns make a move e times as likely`);
  return [
    level,
    Object.fromEntries(HABITS.map((habit, at) => [habit, Math.round((100 * weights[at]) / weights[VALUE])])),
  ];
});
writeFileSync('src/engine/levels/pulls.json', `${JSON.stringify(Object.fromEntries(pulls), null, 2)}\n`);
