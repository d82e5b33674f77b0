import type { Feature } from '../../src/engine/eval/feature.ts';
import type { Column } from '../../src/engine/eval/weights.ts';

/** The nearest run of values that never falls: neighbours out of order are pooled at their mean. */
function nearestRising(values: readonly number[]): number[] {
  const pools: { mean: number; size: number }[] = [];
  for (const value of values) {
    let pool = { mean: value, size: 1 };
    for (let last = pools.at(-1); last && last.mean > pool.mean; last = pools.at(-1)) {
      pools.pop();
      pool = {
        mean: (last.mean * last.size + pool.mean * pool.size) / (last.size + pool.size),
        size: last.size + pool.size,
      };
    }
    pools.push(pool);
  }
  return pools.flatMap(({ mean, size }) => Array<number>(size).fill(mean));
}

/** What is good for its owner never makes its own king less safe, or the other one safer. */
function dangerAsTaught({ sign, endangers }: Feature, weights: readonly number[]): number[] {
  const isDangerous = (sign === 'bonus') === (endangers === 'other-king');
  return weights.map((weight) => (!sign ? weight : isDangerous ? Math.max(0, weight) : Math.min(0, weight)));
}

/** The nearest weights, for one column, that say what the feature's principle teaches. */
export function asTaught(feature: Feature, column: Column, weights: readonly number[]): number[] {
  if (column === 'danger') return dangerAsTaught(feature, weights);
  if (feature.only && feature.only !== column) return weights.map(() => 0);
  const { least = 0, most = Infinity } = feature;
  const sized = (weight: number): number => Math.min(most, Math.max(least, weight));
  return (feature.isRising ? nearestRising(weights) : weights).map((weight) => {
    if (feature.sign === 'bonus') return sized(weight);
    return feature.sign === 'penalty' ? 0 - sized(-weight) : weight;
  });
}
