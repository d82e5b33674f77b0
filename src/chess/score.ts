/** Centipawns, or mate in so many moves (negative when being mated). Always seen by one side. */
export type Score = { readonly cp: number } | { readonly mate: number };

/** Lichess's published slope from centipawns to winning chances. The evaluation is tuned to it. */
export const WIN_SLOPE = 0.00368208;
const DECIDED_CP = 1000;

/** Centipawns clamped to ±1000, with a mate at the limit. `{ mate: 0 }` is already mated. */
export function clampedCp(score: Score): number {
  if ('mate' in score) return score.mate > 0 ? DECIDED_CP : -DECIDED_CP;
  return Math.max(-DECIDED_CP, Math.min(DECIDED_CP, score.cp));
}

/** Winning chances from 0 to 100. */
export function winPercent(score: Score): number {
  return 100 / (1 + Math.exp(-WIN_SLOPE * clampedCp(score)));
}

/** The same score as the other side sees it, in the same position. */
export function flipScore(score: Score): Score {
  return 'mate' in score ? { mate: 0 - score.mate } : { cp: 0 - score.cp };
}
