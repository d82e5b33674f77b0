/** What each habit costs people of a rating. `tools/habits/peers.ts` derives the figures. */
import { ENDINGS, type HabitId, type Occasion } from './habits.ts';
import table from './peers.json' with { type: 'json' };

/** What a habit's cost is divided by, so that it compares between players. */
export const OCCASIONS_OF: Readonly<Record<HabitId, readonly Occasion[]>> = {
  hanging: ['moves'],
  threat: ['moves'],
  tactic: ['gifts'],
  exchange: ['moves'],
  'allowed-tactic': ['moves'],
  conversion: ['won'],
  ending: ENDINGS,
  repertoire: ['unprepared'],
  haste: ['hasty'],
  'time-trouble': ['short'],
};

export interface PeerTable {
  readonly ratings: readonly number[];
  /** By habit and occasion: the points lost on one such occasion, at each of `ratings`. */
  readonly rates: Partial<Record<HabitId, Partial<Record<Occasion, readonly number[]>>>>;
  /** By habit: the variance of its cost over the mean. Points are lost in lumps of about this size. */
  readonly lumps: Readonly<Record<HabitId, number>>;
}

export const PEERS: PeerTable = table;

/** A rating this far beyond the table's ends still has its nearest row for peers. */
const REACH = 150;

export const hasPeers = (rating: number): boolean =>
  rating >= PEERS.ratings[0] - REACH && rating <= PEERS.ratings[PEERS.ratings.length - 1] + REACH;

/** Undefined for the clock's habits, since the people's games have no clocks. */
export function peerRate(habit: HabitId, occasion: Occasion, rating: number): number | undefined {
  const [{ ratings }, rates] = [PEERS, PEERS.rates[habit]?.[occasion]];
  if (!rates) return undefined;
  const above = ratings.findIndex((each) => each > rating);
  if (above <= 0) return rates.at(above);
  const share = (rating - ratings[above - 1]) / (ratings[above] - ratings[above - 1]);
  return rates[above - 1] + share * (rates[above] - rates[above - 1]);
}
