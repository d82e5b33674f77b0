/** How far the search trusts its guesses. Scores are centipawns and depths are plies. */
import { Table } from '../../../chess/assembly/table';

/** Reductions are counted in this many parts of a ply. */
export const PLY = 1024;

/** Natural logarithms in hundredths. */
const LOGS = changetype<Table<i32>>(memory.data(4 * 64));

export function fillLogs(): void {
  let sum = 0;
  for (let value = 2; value < 64; value++) {
    sum += 20000 / (2 * value - 1);
    LOGS[value] = sum / 100;
  }
}

/** How much less deep a move is searched for coming `order`th in the list. */
export function lateReduction(depth: i32, order: i32): i32 {
  return 800 + ((LOGS[min(depth, 63)] * LOGS[min(order, 63)] * 45) >> 10);
}

/** Past this many moves, the quiet ones are not tried at all. */
export function lateMoveLimit(depth: i32, isImproving: bool): i32 {
  return (3 + depth * depth) >> i32(!isImproving);
}

/** An evaluation this far above beta is taken to hold. */
export function reverseFutilityMargin(depth: i32, isImproving: bool): i32 {
  return 20 + 85 * (depth - i32(isImproving));
}

/** A quiet move is not expected to gain more than this. */
export function futilityMargin(depth: i32): i32 {
  return 125 + 108 * depth;
}

/** This far below alpha, only captures could save a node. */
export function razoringMargin(depth: i32): i32 {
  return 230 + 150 * depth * depth;
}

/** A capture that a short search finds this far above beta is taken to refute. */
export function probCutMargin(isImproving: bool): i32 {
  return isImproving ? 150 : 205;
}

export function nullReduction(depth: i32, surplus: i32): i32 {
  return 4 + depth / 3 + min(3, surplus / 230);
}

/** What a refutation at this depth adds to a move's history, and takes from those tried before it. */
export function historyBonus(depth: i32): i32 {
  return min(2000, 220 * depth - 100);
}
