import type { Constants } from '../../chess/rules/compiled.ts';
import { FEATURES, type Feature } from './feature.ts';
import { FEATURE_OF_SLOT } from './features.ts';
import type { PrincipleId } from './principles.ts';
import table from './weights.json' with { type: 'json' };

export type Column = 'opening' | 'endgame' | 'danger';
/** In centipawns, by feature. Only one that endangers a king has `danger`, and one not yet tuned has no entry. */
export const WEIGHTS: Readonly<Record<string, Partial<Record<Column, readonly number[]>> | undefined>> = table;

export const columnsOf = ({ endangers }: Feature): Column[] =>
  endangers ? ['opening', 'endgame', 'danger'] : ['opening', 'endgame'];

export const weightOf = (feature: string, column: Column, index: number): number =>
  WEIGHTS[feature]?.[column]?.[index] ?? 0;

/** Has compiled code judge by these principles alone: the features of all others get a weight of zero. */
export function loadWeights(
  memory: WebAssembly.Memory,
  { WEIGHTS_AT, KNOWS_DRAWS_AT }: Constants<'WEIGHTS_AT' | 'KNOWS_DRAWS_AT'>,
  knows: readonly PrincipleId[],
): void {
  const halves = new Int32Array(memory.buffer, WEIGHTS_AT.value, 2 * FEATURE_OF_SLOT.length).fill(0);
  for (const { name, slot, size, endangers } of FEATURES.filter(({ principle }) => knows.includes(principle))) {
    for (let index = 0; index < size; index++) {
      // The four parts of a `Worth`, in its two halves. A negative lower half borrows from the upper.
      const score = weightOf(name, 'opening', index) + (weightOf(name, 'endgame', index) << 16);
      const danger = weightOf(name, 'danger', index) << (endangers === 'own-king' ? 16 : 0);
      halves[2 * (slot + index)] = score;
      halves[2 * (slot + index) + 1] = danger - Number(score < 0);
    }
  }
  new Uint8Array(memory.buffer)[KNOWS_DRAWS_AT.value] = Number(knows.includes('precision'));
}
