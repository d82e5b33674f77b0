/**
 * Where the terms report what they see. The search reads the total; the coach and the tuner listen to the
 * same calls. There is one tally to a thread, as V8 makes much faster code of a module's own constants.
 */
import { registers } from '../../chess/registers.ts';
import { countSquares, listSquares } from '../../chess/rules/bitboard.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { Square } from '../../chess/rules/square.ts';
import { FEATURES } from './feature.ts';
import { FEATURE_OF_SLOT } from './features.ts';
import { PRINCIPLE_IDS, type PrincipleId } from './principles.ts';
import table from './weights.json' with { type: 'json' };

export type Weights = Readonly<
  Record<string, { readonly opening: readonly number[]; readonly endgame: readonly number[] }>
>;
export const WEIGHTS: Weights = table;

export interface Sighting {
  readonly slot: number;
  readonly color: Color;
  readonly count: number;
  readonly square: Square;
}

/* An opening and an endgame value travel in one integer, so that one addition serves both. */
const pack = (opening: number, endgame: number): number => ((endgame << 16) + opening) | 0;
export const openingPart = (packed: number): number => (packed << 16) >> 16;
export const endgamePart = (packed: number): number => (packed + 0x8000) >> 16;

/** By `2 * slot + color`, Black's negated. */
const weights = new Int32Array(2 * FEATURE_OF_SLOT.length);
/** White's packed lead so far. */
export const TOTAL = registers(1);
let sightings: Sighting[] | null = null;

export const weightOf = (slot: number, color: Color): number => weights[2 * slot + color];
export const isTracing = (): boolean => sightings !== null;

/** Gives the features of every other principle a weight of zero. */
export function loadWeights(knows: readonly PrincipleId[]): void {
  for (const { name, principle, slot, size } of FEATURES) {
    // A feature that has not been tuned yet has no entry.
    const entry = knows.includes(principle) ? WEIGHTS[name] : undefined;
    for (let index = 0; index < size; index++) {
      const weight = entry ? pack(entry.opening[index], entry.endgame[index]) : 0;
      weights[2 * (slot + index)] = weight;
      weights[2 * (slot + index) + 1] = -weight;
    }
  }
}
loadWeights(PRINCIPLE_IDS);

function record(slot: number, color: Color, count: number, square: Square): void {
  if (count !== 0) sightings?.push({ slot, color, count, square });
}

function recordEach(slot: number, color: Color, lo: number, hi: number): void {
  for (const square of listSquares(lo, hi)) record(slot, color, 1, square);
}

/** `color` has `count` of a feature, and `square` is where. */
export function add(slot: number, color: Color, count: number, square: Square): void {
  TOTAL[0] += Math.imul(weights[2 * slot + color], count);
  if (sightings !== null) record(slot, color, count, square);
}

/** `color` has a feature once on each square of a set. */
export function addEach(slot: number, color: Color, lo: number, hi: number): void {
  if ((lo | hi) === 0) return;
  TOTAL[0] += Math.imul(weights[2 * slot + color], countSquares(lo, hi));
  if (sightings !== null) recordEach(slot, color, lo, hi);
}

/** Everything that is reported while `work` runs. */
export function listen(work: () => void): Sighting[] {
  const heard: Sighting[] = [];
  sightings = heard;
  try {
    work();
  } finally {
    sightings = null;
  }
  return heard;
}
