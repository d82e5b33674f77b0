/**
 * Fits the difficulty weights to the ratings that Lichess's players have given their puzzles: on the odd rows of
 * CSV, by ridge regression. It prints the error by cross-validation within those. The even rows are kept back, and
 * are read only with --measure.
 *
 *   npm run puzzles:fit -- CSV [--traits FILE] [--measure]
 */

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { PuzzleFile } from '../../src/activities/puzzles/csv/puzzle-file.ts';
import { openInput } from '../../src/cli/input.ts';
import { mean } from '../../src/coach/review/accuracy.ts';
import { Notebook } from '../lib/notebook.ts';
import { estimate, traitsOf, type Weights } from './difficulty.ts';
import type { Traits } from './turn-traits.ts';

/** Keeps each weight small, and a trait's weight in mates close to its weight elsewhere. */
const RIDGE = { shared: 200, apart: 600 };
const SWEEPS = 300;
const FOLDS = 5;

interface Row {
  readonly rating: number;
  readonly traits: Traits;
}

const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, value, at) => sum + value * b[at], 0);

/** By coordinate descent. Each column has its own penalty. */
function ridge(columns: readonly { values: number[]; penalty: number }[], target: readonly number[]): number[] {
  const [solved, errors] = [columns.map(() => 0), [...target]];
  const sizes = columns.map(({ values, penalty }) => dot(values, values) + penalty);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [at, { values, penalty }] of columns.entries()) {
      const step = (dot(values, errors) - penalty * solved[at]) / sizes[at];
      solved[at] += step;
      for (let row = 0; row < errors.length; row++) errors[row] -= step * values[row];
    }
  }
  return solved;
}

function fit(rows: readonly Row[]): Weights {
  const names = [...new Set(rows.flatMap(({ traits }) => Object.keys(traits)))]
    .filter((name) => name !== 'mate')
    .sort();
  const scales = names.map((name) => {
    const raw = rows.map(({ traits }) => traits[name] ?? 0);
    const centre = mean(raw);
    const spread = Math.sqrt(mean(raw.map((value) => (value - centre) ** 2)));
    return { centre, spread, values: raw.map((value) => (value - centre) / spread) };
  });
  const sides = rows.map(({ traits }) => (traits.mate ? 1 : -1));
  const columns = [{ values: rows.map(() => 1) }, ...scales].flatMap(({ values }, at) => [
    { values, penalty: at && RIDGE.shared },
    { values: values.map((value, row) => value * sides[row]), penalty: at && RIDGE.apart },
  ]);
  const solved = ridge(
    columns,
    rows.map(({ rating }) => rating),
  );
  const [inMates, elsewhere] = [1, -1].map((side) => {
    const weightAt = (at: number): number => solved[2 * at] + side * solved[2 * at + 1];
    const slopes = scales.map(({ spread }, at) => Number((weightAt(at + 1) / spread).toFixed(1)));
    return [
      Math.round(
        weightAt(0) -
          dot(
            slopes,
            scales.map(({ centre }) => centre),
          ),
      ),
      ...slopes,
    ];
  });
  return Object.fromEntries(['base', ...names].map((name, at) => [name, [inMates[at], elsewhere[at]]]));
}

const errorsOf = (rows: readonly Row[], weights: Weights): number[] =>
  rows.map(({ rating, traits }) => Math.abs(estimate(traits, weights) - rating));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { traits: { type: 'string' }, measure: { type: 'boolean' } },
});
const notebook = new Notebook(values.traits);
const file = await PuzzleFile.open(await openInput(positionals[0]), 1);
await file.readOn();

async function half(parity: number): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { rating, setUp } of file.listings().filter((_, index) => index % 2 === parity)) {
    const tactics = setUp();
    if (tactics && rating !== undefined) rows.push({ rating, traits: await traitsOf(tactics, notebook) });
  }
  return rows;
}

const fitted = await half(0);
const weights = fit(fitted);
const lines = Object.entries(weights).map(([name, both]) => `  "${name}": [${both.join(', ')}]`);
writeFileSync('tools/puzzles/difficulty.json', `{\n${lines.join(',\n')}\n}\n`);

const crossed = Array.from({ length: FOLDS }, (_, fold) => {
  const [left, rest] = [true, false].map((isIn) => fitted.filter((_, at) => (at % FOLDS === fold) === isIn));
  return errorsOf(left, fit(rest));
});
console.log(`Fitted on ${fitted.length} puzzles. Mean error by cross-validation: ${Math.round(mean(crossed.flat()))}`);
if (values.measure) {
  const keptBack = await half(1);
  const average = mean(fitted.map(({ rating }) => rating));
  const [own, plain] = [weights, { base: [average, average] }].map((by) => Math.round(mean(errorsOf(keptBack, by))));
  console.log(`Mean error on the other ${keptBack.length}: ${own} points, and ${plain} by the average.`);
}
