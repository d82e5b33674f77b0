/** How far the search trusts its guesses. Scores are centipawns and depths are plies. */

/** In hundredths, from integers alone, so that every machine searches the same tree. */
function hundredLog(value: number): number {
  let sum = 0;
  for (let step = 1; step < value; step++) sum += Math.floor(20000 / (2 * step + 1));
  return Math.floor(sum / 100);
}

const LOGS = Int32Array.from({ length: 64 }, (_, value) => hundredLog(value));

/** Reductions are counted in this many parts of a ply. */
export const PLY = 1024;

/** How much less deep a move is searched for coming `order`th in the list. */
export function lateReduction(depth: number, order: number): number {
  return 800 + ((Math.imul(LOGS[Math.min(depth, 63)], LOGS[Math.min(order, 63)]) * 45) >> 10);
}

/** Past this many moves, the quiet ones are not tried at all. */
export const lateMoveLimit = (depth: number, isImproving: boolean): number =>
  (3 + depth * depth) >> (isImproving ? 0 : 1);

/** An evaluation this far above beta is taken to hold. */
export const reverseFutilityMargin = (depth: number, isImproving: boolean): number =>
  20 + 75 * (depth - (isImproving ? 1 : 0));

/** A quiet move is not expected to gain more than this. */
export const futilityMargin = (depth: number): number => 110 + 95 * depth;

export const nullReduction = (depth: number, surplus: number): number => 4 + (depth >> 2) + Math.min(3, surplus >> 8);

/** What a refutation at this depth adds to a move's history, and takes from those tried before it. */
export const historyBonus = (depth: number): number => Math.min(2000, 220 * depth - 100);
