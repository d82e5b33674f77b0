/**
 * Fits the weights to the generator's games, starting from the present ones, and rewrites `weights.json`.
 * The coach's `CP_SCALE` turns the result into Win%'s centipawns, and is to be fitted again afterwards.
 *
 *   npm run tune -- GAMES... [--epochs 30]
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/chess/random.ts';
import { FEATURES } from '../../src/engine/eval/feature.ts';
import { FEATURE_OF_SLOT } from '../../src/engine/eval/features.ts';
import { WEIGHTS } from '../../src/engine/eval/weights.ts';
import { expectedPoints, readSamples, type Sample } from './samples.ts';
import { asTaught } from './teaching.ts';

const ENDS = ['opening', 'endgame'] as const;
const BATCH = 4096;
/** Adam's step in centipawns, at the first epoch. */
const FIRST_STEP = 1.5;
/** Pulls tables toward zero, so that a rare entry stays small and what its entries share goes to a named feature. */
const TABLE_DECAY = 2e-7;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { epochs: { type: 'string', default: '30' } },
});
const { training, heldOut } = readSamples(positionals);

/** By `2 * slot`, the endgame weight after the opening one. */
const weights = Float64Array.from(
  FEATURE_OF_SLOT.flatMap(({ name, slot }, at) => ENDS.map((end) => WEIGHTS[name]?.[end][at - slot] ?? 0)),
);
const gradient = new Float64Array(weights.length);
const momentum = new Float64Array(weights.length);
const variance = new Float64Array(weights.length);

function errorOf({ counts, opening, endgame, target }: Sample): number {
  let cp = 0;
  for (let at = 0; at < counts.length; at += 2) {
    cp += counts[at + 1] * (weights[2 * counts[at]] * opening + weights[2 * counts[at] + 1] * endgame);
  }
  return expectedPoints(cp) - target;
}

/** The root mean square error, in hundredths of a point. */
const meanError = (samples: readonly Sample[]): string =>
  (100 * Math.sqrt(samples.reduce((sum, sample) => sum + errorOf(sample) ** 2, 0) / samples.length)).toFixed(3);

function addGradient(sample: Sample): void {
  const { counts, opening, endgame, target } = sample;
  const error = errorOf(sample);
  const slope = (4 * error * (error + target) * (1 - error - target)) / BATCH;
  for (let at = 0; at < counts.length; at += 2) {
    gradient[2 * counts[at]] += slope * counts[at + 1] * opening;
    gradient[2 * counts[at] + 1] += slope * counts[at + 1] * endgame;
  }
}

function descend(step: number): void {
  for (let at = 0; at < weights.length; at++) {
    const feature = FEATURE_OF_SLOT[at >> 1];
    if (feature.isFixed) continue;
    const slope = gradient[at] + (feature.size > 1 && feature.principle !== 'material' ? TABLE_DECAY * weights[at] : 0);
    momentum[at] += 0.1 * (slope - momentum[at]);
    variance[at] += 0.005 * (slope * slope - variance[at]);
    weights[at] -= (step * momentum[at]) / (Math.sqrt(variance[at]) + 1e-9);
  }
  gradient.fill(0);
}

const weightsOf = (slot: number, size: number, end: number): number[] =>
  Array.from({ length: size }, (_, index) => weights[2 * (slot + index) + end]);

function keepToPrinciples(): void {
  for (const feature of FEATURES) {
    ENDS.forEach((name, end) => {
      asTaught(feature, name, weightsOf(feature.slot, feature.size, end)).forEach((weight, index) => {
        weights[2 * (feature.slot + index) + end] = weight;
      });
    });
  }
}

function writeWeights(): void {
  const entries = FEATURES.map(({ name, slot, size }) => {
    const rows = ENDS.map((end, index) => `    "${end}": [${weightsOf(slot, size, index).join(', ')}]`);
    return `  "${name}": {\n${rows.join(',\n')}\n  }`;
  });
  writeFileSync('src/engine/eval/weights.json', `{\n${entries.join(',\n')}\n}\n`);
}

console.log(`${training.length} positions to fit, ${heldOut.length} held out; held-out error ${meanError(heldOut)}`);
const random = seededRandom(1);
const epochs = Number(values.epochs);
for (let epoch = 0; epoch < epochs; epoch++) {
  for (let batch = 0; batch < training.length / BATCH; batch++) {
    for (let drawn = 0; drawn < BATCH; drawn++) addGradient(training[Math.floor(random() * training.length)]);
    descend(FIRST_STEP * (1 - epoch / epochs) ** 2);
    keepToPrinciples();
  }
}
weights.set(weights.map((weight) => Math.round(weight) + 0));
console.log(`error in hundredths of a point: ${meanError(training)} fitted, ${meanError(heldOut)} held out`);
writeWeights();
