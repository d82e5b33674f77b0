/**
 * Fits the weights to the generator's games, starting from the present ones, and rewrites `weights.json`.
 *
 *   npm run tune -- GAMES... [--epochs 12]
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/chess/random.ts';
import { FEATURES, type Feature } from '../../src/engine/eval/feature.ts';
import * as F from '../../src/engine/eval/features.ts';
import { type Column, columnsOf, weightOf } from '../../src/engine/eval/weights.ts';
import { addGradient, COLUMNS, expectedPoints, type Sample, scoreOf } from './model.ts';
import { readSamples } from './samples.ts';
import { asTaught } from './teaching.ts';

const BATCH = 4096;
/** Adam's step in centipawns, at the first epoch. */
const FIRST_STEP = 1.5;
/** Pulls tables toward zero, so that a rare entry stays small and what its entries share goes to a named feature. */
const TABLE_DECAY = 1.5e-3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { epochs: { type: 'string', default: '12' } },
});

const weights = Float64Array.from(
  F.FEATURE_OF_SLOT.flatMap(({ name, slot }, at) => COLUMNS.map((column) => weightOf(name, column, at - slot))),
);
const gradient = new Float64Array(weights.length);
const momentum = new Float64Array(weights.length);
const variance = new Float64Array(weights.length);
const { training, heldOut } = readSamples(positionals, weights);

/** The root mean square error, in hundredths of a point. */
function meanError(samples: readonly Sample[]): string {
  const squares = samples.reduce(
    (sum, sample) => sum + (expectedPoints(scoreOf(sample, weights)) - sample.target) ** 2,
    0,
  );
  return (100 * Math.sqrt(squares / samples.length)).toFixed(3);
}

function descend(step: number): void {
  for (let at = 0; at < weights.length; at++) {
    const { isFixed, size, isRising } = F.FEATURE_OF_SLOT[Math.floor(at / 3)];
    if (isFixed) continue;
    const slope = gradient[at] + (size > 8 && !isRising ? TABLE_DECAY * weights[at] : 0);
    momentum[at] += 0.1 * (slope - momentum[at]);
    variance[at] += 0.005 * (slope * slope - variance[at]);
    weights[at] -= (step * momentum[at]) / (Math.sqrt(variance[at]) + 1e-6);
  }
  gradient.fill(0);
}

const placesOf = ({ slot, size }: Feature, column: Column): number[] =>
  Array.from({ length: size }, (_, index) => 3 * (slot + index) + COLUMNS.indexOf(column));

const TAUGHT = FEATURES.flatMap((feature) =>
  columnsOf(feature).map((column) => ({ feature, column, places: placesOf(feature, column) })),
).filter(({ feature }) => feature.sign || feature.only || feature.isRising);

function keepToPrinciples(): void {
  for (const { feature, column, places } of TAUGHT) {
    const taught = asTaught(
      feature,
      column,
      places.map((at) => weights[at]),
    );
    for (const [index, at] of places.entries()) weights[at] = taught[index];
  }
}

/** Every piece has one entry of its mobility table, so what the entries share is the piece's own worth, and goes there. */
function centreMobility(): void {
  const tables = [F.KNIGHT_MOBILITY, F.BISHOP_MOBILITY, F.ROOK_MOBILITY, F.QUEEN_MOBILITY];
  for (const [index, slot] of tables.entries()) {
    for (const column of ['opening', 'endgame'] as const) {
      const places = placesOf(F.FEATURE_OF_SLOT[slot], column);
      const usual = weights[places[Math.floor(0.4 * places.length)]];
      for (const at of places) weights[at] -= usual;
      weights[placesOf(F.FEATURE_OF_SLOT[F.PIECE], column)[index + 1]] += usual;
    }
  }
}

function writeWeights(): void {
  const entries = FEATURES.map((feature) => {
    const rows = columnsOf(feature).map(
      (column) =>
        `    "${column}": [${placesOf(feature, column)
          .map((at) => weights[at])
          .join(', ')}]`,
    );
    return `  "${feature.name}": {\n${rows.join(',\n')}\n  }`;
  });
  writeFileSync('src/engine/eval/weights.json', `{\n${entries.join(',\n')}\n}\n`);
}

console.log(`${training.length} positions to fit, ${heldOut.length} held out; held-out error ${meanError(heldOut)}`);
const random = seededRandom(1);
const batches = Math.ceil((Number(values.epochs) * training.length) / BATCH);
for (let batch = 0; batch < batches; batch++) {
  for (let drawn = 0; drawn < BATCH; drawn++)
    addGradient(training[Math.floor(random() * training.length)], weights, gradient);
  descend(FIRST_STEP * (1 - batch / batches) ** 2);
  keepToPrinciples();
}
weights.set(weights.map((weight) => Math.round(weight) + 0));
centreMobility();
console.log(`error in hundredths of a point: ${meanError(training)} fitted, ${meanError(heldOut)} held out`);
writeWeights();
