/**
 * Fits the habits to the moves of people, and writes `pulls.json`: `fit-habits.ts GAMES.pgn [CACHE]`.
 * The model is a multinomial logit over the legal moves, on a move's habits and on its value, exchanges played out, by what a
 * level of the player's rating knows. Each pull is a straight line in the rating. CACHE keeps the samples,
 * and holds only until a habit or the evaluation changes.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { seededRandom } from '../../src/chess/random.ts';
import { HABITS } from '../../src/engine/levels/habits.ts';
import { LEVEL_IDS } from '../../src/engine/levels/levels.ts';
import { People, percent } from './people.ts';
import { MOST_CASES, type Sample, samplesOf } from './samples.ts';

const PASSES = 4;
const RATE = 0.12;
/** Keeps the pull of a rare case near 0, and nearer still to the same at every rating. */
const RIDGE = { pull: 6, slope: 20 };

/** Weights that learn by AdaGrad. */
class Weights {
  readonly values: Float64Array;
  private readonly squares: Float64Array;

  constructor(size: number) {
    this.values = new Float64Array(size);
    this.squares = new Float64Array(size).fill(1);
  }

  step(at: number, slope: number, rate: number): void {
    this.squares[at] += slope * slope;
    this.values[at] += (rate * slope) / Math.sqrt(this.squares[at]);
  }
}

const SIZE = HABITS.length * MOST_CASES;
const [pulls, slopes, perPawn] = [new Weights(SIZE), new Weights(SIZE), new Weights(LEVEL_IDS.length)];

function sharesOf({ skill, level, cases, ends, losses }: Sample): number[] {
  let at = 0;
  const odds = Array.from(ends, (end, option) => {
    let sum = (-perPawn.values[level] * losses[option]) / 100;
    for (; at < end; at++) sum += pulls.values[cases[at]] + skill * slopes.values[cases[at]];
    return Math.exp(sum);
  });
  const total = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one / total);
}

function fit(samples: readonly Sample[]): void {
  const random = seededRandom(1);
  const surprises = new Float64Array(SIZE);
  /** The ridge is spread over the times that a case turns up. */
  const counts = new Float64Array(SIZE);
  for (const { cases } of samples) for (const one of cases) counts[one]++;
  const seen = new Float64Array(SIZE);
  for (let pass = 0; pass < PASSES; pass++) {
    const rate = RATE * (1 - pass / PASSES);
    const order = samples.map((sample) => ({ sample, lot: random() })).sort((a, b) => a.lot - b.lot);
    let hits = 0;
    for (const { sample } of order) {
      const { skill, level, cases, ends, losses, played } = sample;
      const shares = sharesOf(sample);
      hits += Number(shares[played] === Math.max(...shares));
      let [at, lossSurprise] = [0, 0];
      shares.forEach((share, option) => {
        const surprise = Number(option === played) - share;
        lossSurprise -= (surprise * losses[option]) / 100;
        for (; at < ends[option]; at++) {
          surprises[cases[at]] += surprise;
          seen[cases[at]]++;
        }
      });
      perPawn.step(level, lossSurprise, rate);
      for (const one of cases) {
        if (seen[one] === 0) continue;
        const part = seen[one] / counts[one];
        pulls.step(one, surprises[one] - part * RIDGE.pull * pulls.values[one], rate);
        slopes.step(one, skill * surprises[one] - part * RIDGE.slope * slopes.values[one], rate / 2);
        surprises[one] = seen[one] = 0;
      }
    }
    console.log(`pass ${pass + 1}: the likeliest move was played in ${percent(hits, samples.length)}`);
  }
}

function pullsAt(habit: number, skill: number): number[] {
  const row = Array.from({ length: MOST_CASES }, (_, at) => habit * MOST_CASES + at).map((one) =>
    Math.round(100 * (pulls.values[one] + skill * slopes.values[one])),
  );
  return row.slice(0, row.findLastIndex((pull) => pull !== 0) + 1);
}

const [file, cache] = process.argv.slice(2);
const isCached = cache !== undefined && existsSync(cache);
const samples: Sample[] = isCached ? deserialize(readFileSync(cache)) : samplesOf(new People(file, true));
if (cache && !isCached) writeFileSync(cache, serialize(samples));
console.log(`${samples.length} turns`);
fit(samples);
for (const [level, id] of LEVEL_IDS.slice(0, -1).entries()) {
  console.log(`${id}: ${Math.round(100 / perPawn.values[level])} centipawns make a move e times as likely`);
}
const rows = HABITS.map(
  (name, habit) => `  "${name}": ${JSON.stringify({ lowest: pullsAt(habit, -1), highest: pullsAt(habit, 1) })}`,
);
writeFileSync('src/engine/levels/pulls.json', `{\n${rows.join(',\n')}\n}\n`);
