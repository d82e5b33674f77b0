/** How far and how carefully a player of each rating looks ahead. */
import type { Random } from '../../chess/random.ts';

/** All whole numbers, so that every machine plays the same game. */
export interface Calculation {
  readonly rating: number;
  readonly nodes: number;
  /** In plies. */
  readonly depth: number;
  /** From this ply on it thinks of nothing but the obvious, such as taking back. */
  readonly horizon?: number;
  /** It never overlooks a move with this much `obscurity` or less. */
  readonly sight: number;
  /** The chance of overlooking a move, in 1024ths for each point of `obscurity` beyond that. */
  readonly lapses: number;
  /** The chance, in percent, that a turn is played in haste: see `inHaste`. */
  readonly haste: number;
  /** The centipawns that it gives up for a move which habit makes e times as likely. */
  readonly habit: number;
  /** It can't tell apart moves that are within this many centipawns. */
  readonly doubt: number;
}

/** At each level's aim, and at both ends of the range. */
export const CALCULATIONS: readonly Calculation[] = [
  { rating: 400, nodes: 2000, depth: 2, horizon: 2, sight: 0, lapses: 260, haste: 100, habit: 90, doubt: 60 },
  { rating: 600, nodes: 2000, depth: 2, horizon: 2, sight: 0, lapses: 150, haste: 90, habit: 90, doubt: 40 },
  { rating: 1000, nodes: 2000, depth: 2, sight: 3, lapses: 100, haste: 66, habit: 130, doubt: 30 },
  { rating: 1400, nodes: 2500, depth: 3, sight: 4, lapses: 61, haste: 56, habit: 135, doubt: 15 },
  { rating: 1800, nodes: 4000, depth: 4, sight: 10, lapses: 34, haste: 38, habit: 130, doubt: 12 },
  { rating: 2200, nodes: 7000, depth: 6, sight: 18, lapses: 10, haste: 18, habit: 135, doubt: 8 },
  { rating: 2400, nodes: 10_000, depth: 7, sight: 21, lapses: 6, haste: 10, habit: 115, doubt: 6 },
];

/** For one turn. Plies come whole, so a rating between two rows draws one of them, the nearer more often. */
export function calculationAt(rating: number, random: Random): Calculation {
  const next = CALCULATIONS.findIndex((row, index) => index > 0 && row.rating >= rating);
  const [below, above] = [CALCULATIONS[next - 1], CALCULATIONS[next]];
  return (above.rating - below.rating) * random() < rating - below.rating ? above : below;
}

/** The same player with a won game to bring home: it trusts its hand half as much. */
export const withCare = (usual: Calculation): Calculation => ({ ...usual, habit: usual.habit >> 1 });

const HASTY_LAPSES = 3;

/** The same player on a turn when its own idea fills its mind: it looks half as far, and misses more. */
export function inHaste(usual: Calculation): Calculation {
  return { ...usual, depth: Math.max(2, Math.ceil(usual.depth / 2)), lapses: HASTY_LAPSES * usual.lapses };
}
