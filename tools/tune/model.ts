/** The evaluation as a smooth function of its weights: what `assembly/eval/evaluate.ts` does with the counts. */
import { WIN_SLOPE } from '../../src/chess/score.ts';
import { FEATURE_OF_SLOT, KING_ATTACK } from '../../src/engine/eval/features.ts';

/* As in `assembly/eval`. */
const MOST_DANGER = 2400;
const DANGER_SQUARED_PER_UNIT = 8192;
const FULL_SCALE = 128;
const LEAST_SCALE = 8;

/** A slot's weights stand at `3 * slot`, in this order. */
export const COLUMNS = ['opening', 'endgame', 'danger'] as const;

/* What a slot's counts go into. */
export const SCORE = 0;
const OWN_KING = 1;
const OTHER_KING = 2;
export const SCALE = 3;
export const PART_OF_SLOT = Uint8Array.from(FEATURE_OF_SLOT, ({ isDrawish, endangers }) => {
  if (isDrawish) return SCALE;
  return endangers ? (endangers === 'own-king' ? OWN_KING : OTHER_KING) : SCORE;
});

/** One position. */
export interface Sample {
  /** From `start` to `end`, its counts: see `pack`. */
  readonly block: Int32Array;
  readonly start: number;
  readonly end: number;
  /** From 1, where only the opening weights count, down to 0. */
  readonly opening: number;
  /** The share of the lead that counts, where a rule decides it and no weight. */
  readonly scale: number | undefined;
  /** White's expected points. */
  readonly target: number;
}

export const pack = (slot: number, white: number, black: number): number =>
  (slot << 16) | ((white & 255) << 8) | (black & 255);
const whiteCount = (packed: number): number => (packed << 16) >> 24;
const blackCount = (packed: number): number => (packed << 24) >> 24;

/** Steeper than Win%, which is for people's games: between engines a lead is worth more. */
const SLOPE = 1.4 * WIN_SLOPE;
export const expectedPoints = (cp: number): number => 1 / (1 + Math.exp(-SLOPE * cp));

/** The steps of the latest `scoreOf`. */
const steps = { lead: 0.5, scale: 0.5, byWhite: 0.5, byBlack: 0.5, perDanger: 0.5 };

/** White's lead in centipawns. */
export function scoreOf({ block, start, end, opening, scale }: Sample, weights: Float64Array): number {
  let early = 0;
  let late = 0;
  let byWhite = 0;
  let byBlack = 0;
  let lost = 0;
  for (let at = start; at < end; at++) {
    const slot = block[at] >> 16;
    const white = whiteCount(block[at]);
    const black = blackCount(block[at]);
    const part = PART_OF_SLOT[slot];
    if (part === SCALE) {
      lost += (white + black) * weights[3 * slot + 1];
      continue;
    }
    early += (white - black) * weights[3 * slot];
    late += (white - black) * weights[3 * slot + 1];
    if (part === SCORE) continue;
    byWhite += (part === OTHER_KING ? white : black) * weights[3 * slot + 2];
    byBlack += (part === OTHER_KING ? black : white) * weights[3 * slot + 2];
  }
  steps.byWhite = Math.min(MOST_DANGER, Math.max(0, byWhite));
  steps.byBlack = Math.min(MOST_DANGER, Math.max(0, byBlack));
  steps.perDanger =
    (weights[3 * KING_ATTACK] * opening + weights[3 * KING_ATTACK + 1] * (1 - opening)) / DANGER_SQUARED_PER_UNIT;
  steps.lead = early * opening + late * (1 - opening) + steps.perDanger * (steps.byWhite ** 2 - steps.byBlack ** 2);
  steps.scale = scale ?? Math.max(LEAST_SCALE, FULL_SCALE + lost * (1 - opening)) / FULL_SCALE;
  return steps.lead * steps.scale;
}

/**
 * Adds to `gradient` how this sample's squared error changes with each weight. Such an error stops caring how large a
 * winning lead is, which would otherwise shrink the queen to Stockfish's flattened scores.
 */
export function addGradient(sample: Sample, weights: Float64Array, gradient: Float64Array): void {
  const { block, start, end, opening, target } = sample;
  const points = expectedPoints(scoreOf(sample, weights));
  const error = 4 * (points - target) * points * (1 - points);
  const perLead = error * steps.scale;
  const perLost = steps.scale > LEAST_SCALE / FULL_SCALE ? (error * steps.lead * (1 - opening)) / FULL_SCALE : 0;
  const perWhite = 2 * perLead * steps.perDanger * steps.byWhite;
  const perBlack = -2 * perLead * steps.perDanger * steps.byBlack;
  for (let at = start; at < end; at++) {
    const slot = block[at] >> 16;
    const white = whiteCount(block[at]);
    const black = blackCount(block[at]);
    const part = PART_OF_SLOT[slot];
    if (part === SCALE) {
      gradient[3 * slot + 1] += (white + black) * perLost;
      continue;
    }
    gradient[3 * slot] += (white - black) * perLead * opening;
    gradient[3 * slot + 1] += (white - black) * perLead * (1 - opening);
    if (part === OTHER_KING) gradient[3 * slot + 2] += white * perWhite + black * perBlack;
    else if (part === OWN_KING) gradient[3 * slot + 2] += black * perWhite + white * perBlack;
  }
}
