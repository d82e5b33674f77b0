/**
 * Fits the difficulty weights to the ratings that Lichess's players have given their puzzles: on the odd rows of
 * CSV, by least squares. The even rows are kept back to measure it.
 *
 *   npm run tool -- tools/puzzles/fit.ts CSV
 */
import { writeFileSync } from 'node:fs';
import { PuzzleFile } from '../../src/activities/puzzles/csv/puzzle-file.ts';
import { openInput } from '../../src/cli/input.ts';
import { estimate, traitsOf } from './difficulty.ts';

/** Keeps the weight of a rare trait small. */
const RIDGE = 3;
const SWEEPS = 3000;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const file = await PuzzleFile.open(await openInput(process.argv[2]), 1);
await file.readOn();
const rows = file.listings().flatMap(({ rating, setUp }) => {
  const tactics = setUp();
  return tactics && rating !== undefined ? [{ rating, traits: traitsOf(tactics) }] : [];
});
const [fitted, keptBack] = [0, 1].map((parity) => rows.filter((_, index) => index % 2 === parity));

const names = Object.keys(rows[0].traits);
const sumOf = (term: (row: (typeof rows)[number]) => number): number => fitted.length * mean(fitted.map(term));
const gram = names.map((a) => names.map((b) => sumOf(({ traits }) => traits[a] * traits[b])));
const target = names.map((name) => sumOf(({ traits, rating }) => traits[name] * rating));
const solved = names.map(() => 0);
for (let sweep = 0; sweep < SWEEPS; sweep++) {
  for (const [at, row] of gram.entries()) {
    const others = row.reduce((sum, product, other) => sum + (other === at ? 0 : product * solved[other]), 0);
    solved[at] = (target[at] - others) / (row[at] + RIDGE);
  }
}
const weights = Object.fromEntries(names.map((name, at) => [name, Math.round(solved[at])]));
writeFileSync('tools/puzzles/difficulty.json', `${JSON.stringify(weights, undefined, 2)}\n`);

const average = mean(fitted.map(({ rating }) => rating));
const errorOf = (guess: (traits: Record<string, number>) => number): number =>
  Math.round(mean(keptBack.map(({ rating, traits }) => Math.abs(guess(traits) - rating))));
console.log(`Fitted on ${fitted.length} puzzles. Mean error on the other ${keptBack.length}:`);
console.log(`${errorOf((traits) => estimate(traits, weights))} points, and ${errorOf(() => average)} by the average.`);
