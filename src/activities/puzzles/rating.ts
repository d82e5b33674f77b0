/** The player's puzzle rating: Glicko-2, with each puzzle as an opponent and as a rating period. */

import glicko2 from 'glicko2-lite';
import { byDatePlayed, listGames, ratingOf } from '../../records/listing.ts';
import { FEWEST_RATED, type PuzzleRecord } from '../../records/puzzles.ts';
import { playerRating } from '../../records/rating.ts';
import type { Recall } from '../../records/schedule.ts';
import type { Store } from '../../records/store.ts';
import type { Puzzle } from './puzzle.ts';

export const FIRST_RECORD: PuzzleRecord = { rating: 1000, rated: 0, solved: [], missed: [] };
/** How far a rating may be out: one taken from the player's games, a mere guess, and a puzzle's. */
const DEVIATION = { own: 200, guessed: 300, puzzle: 150, least: 60 };
const VOLATILITY = 0.06;
/** About what one result adds to the inverse square of the deviation. */
const CERTAINTY_OF_A_RESULT = 1 / 400 ** 2;
const RATINGS = { least: 100, most: 4000 };
/** Of each list. An older puzzle is forgotten, and counts as new again. */
const IDS_KEPT = 10_000;

/** Where a rating starts from. */
export type Start = Partial<Pick<PuzzleRecord, 'rating' | 'deviation'>>;

/**
 * The player's rating in games: that of their latest game on a site or at a club, or else their rating here, which
 * starts from the one that they stated. Nothing, once a puzzle has been rated.
 */
export async function startFor(store: Store): Promise<Start> {
  if (store.puzzles.read()?.rated) return {};
  const elsewhere = byDatePlayed(await listGames(store)).flatMap(({ kind, tags, side }) =>
    kind === 'imported' && side !== undefined ? (ratingOf(tags, side) ?? []) : [],
  );
  const rating = elsewhere.at(-1) ?? playerRating(store);
  return rating === undefined ? {} : { rating: bounded(rating), deviation: DEVIATION.own };
}

const bounded = (rating: number): number => Math.max(RATINGS.least, Math.min(RATINGS.most, Math.round(rating)));

/** The record as it stands, or as it starts. */
export const recordFrom = (start: Start, record = FIRST_RECORD): PuzzleRecord =>
  record.rated > 0 ? record : { ...record, ...start };

/** Without a stored one, what so many results would have left. */
const deviationOf = ({ deviation, rated }: PuzzleRecord): number =>
  deviation ?? Math.max(DEVIATION.least, (DEVIATION.guessed ** -2 + rated * CERTAINTY_OF_A_RESULT) ** -0.5);

export const hasMet = ({ solved, missed }: PuzzleRecord, id: string): boolean =>
  solved.includes(id) || missed.includes(id);

/** Only the first meeting with a puzzle is rated, and not a solution that needed a hint. */
export function afterPuzzle(record: PuzzleRecord, puzzle: Pick<Puzzle, 'id' | 'rating'>, recall: Recall): PuzzleRecord {
  const filed = (ids: readonly string[], isHere: boolean): string[] =>
    [...ids.filter((id) => id !== puzzle.id), ...(isHere ? [puzzle.id] : [])].slice(-IDS_KEPT);
  const met = {
    ...record,
    solved: filed(record.solved, recall !== 'missed'),
    missed: filed(record.missed, recall === 'missed'),
  };
  if (puzzle.rating === undefined || recall === 'helped' || hasMet(record, puzzle.id)) return met;
  const { rating, rd, vol } = glicko2(bounded(record.rating), deviationOf(record), record.volatility ?? VOLATILITY, [
    [puzzle.rating, DEVIATION.puzzle, Number(recall === 'known')],
  ]);
  return { ...met, rating: bounded(rating), deviation: rd, volatility: vol, rated: record.rated + 1 };
}

export const settledRating = ({ rating, rated }: PuzzleRecord): number | undefined =>
  rated >= FEWEST_RATED ? rating : undefined;
