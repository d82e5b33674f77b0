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
  /** How strongly habits pull, in percent. */
  readonly habit: number;
  /** It can't tell apart moves that are within this many centipawns. */
  readonly doubt: number;
}

/** At each level's aim, and at both ends of the range. */
export const CALCULATIONS: readonly Calculation[] = [
  { rating: 400, nodes: 2000, depth: 2, horizon: 2, sight: 0, lapses: 200, haste: 100, habit: 60, doubt: 40 },
  { rating: 600, nodes: 2000, depth: 2, horizon: 2, sight: 1, lapses: 120, haste: 80, habit: 60, doubt: 30 },
  { rating: 1000, nodes: 2000, depth: 2, sight: 3, lapses: 95, haste: 60, habit: 80, doubt: 30 },
  { rating: 1400, nodes: 2500, depth: 3, sight: 4, lapses: 65, haste: 60, habit: 90, doubt: 20 },
  { rating: 1800, nodes: 4000, depth: 4, sight: 9, lapses: 37, haste: 42, habit: 120, doubt: 25 },
  { rating: 2200, nodes: 6000, depth: 5, sight: 15, lapses: 16, haste: 28, habit: 110, doubt: 16 },
  { rating: 2400, nodes: 9000, depth: 6, sight: 18, lapses: 10, haste: 18, habit: 100, doubt: 12 },
];

/** For one turn. Plies come whole, so a rating between two rows draws one of them, the nearer more often. */
export function calculationAt(rating: number, random: Random): Calculation {
  const next = CALCULATIONS.findIndex((row, index) => index > 0 && row.rating >= rating);
  const [below, above] = [CALCULATIONS[next - 1], CALCULATIONS[next]];
  return (above.rating - below.rating) * random() < rating - below.rating ? above : below;
}

const HASTY_LAPSES = 3;

/** The same player on a turn when its own idea fills its mind: it looks half as far, and misses more. */
export function inHaste(usual: Calculation): Calculation {
  return { ...usual, depth: Math.max(2, Math.ceil(usual.depth / 2)), lapses: HASTY_LAPSES * usual.lapses };
}
