import type { Feature } from '../../src/engine/eval/feature.ts';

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

/** The nearest weights, for one end of the game, that say what the feature's principle teaches. */
export function asTaught(feature: Feature, end: 'opening' | 'endgame', weights: readonly number[]): number[] {
  if (feature.only && feature.only !== end) return weights.map(() => 0);
  const { least = 0, most = Infinity } = feature;
  const sized = (weight: number): number => Math.min(most, Math.max(least, weight));
  return (feature.isRising ? nearestRising(weights) : weights).map((weight) => {
    if (feature.sign === 'bonus') return sized(weight);
    return feature.sign === 'penalty' ? 0 - sized(-weight) : weight;
  });
}
