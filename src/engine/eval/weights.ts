import type { Constants } from '../../chess/rules/compiled.ts';
import { FEATURES } from './feature.ts';
import { FEATURE_OF_SLOT } from './features.ts';
import type { PrincipleId } from './principles.ts';
import table from './weights.json' with { type: 'json' };

export type Weights = Readonly<
  Record<string, { readonly opening: readonly number[]; readonly endgame: readonly number[] }>
>;
/** In centipawns, by feature. A feature that has not been tuned yet has no entry. */
export const WEIGHTS: Weights = table;

/** Has compiled code judge by these principles alone: the features of all others get a weight of zero. */
export function loadWeights(
  memory: WebAssembly.Memory,
  { WEIGHTS_AT, KNOWS_DRAWS_AT }: Constants<'WEIGHTS_AT' | 'KNOWS_DRAWS_AT'>,
  knows: readonly PrincipleId[],
): void {
  const packed = new Int32Array(memory.buffer, WEIGHTS_AT.value, FEATURE_OF_SLOT.length).fill(0);
  for (const { name, principle, slot } of FEATURES) {
    if (!knows.includes(principle)) continue;
    WEIGHTS[name]?.opening.forEach((opening, index) => {
      packed[slot + index] = (WEIGHTS[name].endgame[index] << 16) + opening;
    });
  }
  new Uint8Array(memory.buffer)[KNOWS_DRAWS_AT.value] = Number(knows.includes('precision'));
}
