/** The player's puzzle rating: Elo, with each puzzle as an opponent. */

import { FEWEST_RATED, type PuzzleRecord } from '../../records/puzzles.ts';
import type { Recall } from '../../records/schedule.ts';
import type { Puzzle } from './puzzle.ts';

export const FIRST_RECORD: PuzzleRecord = { rating: 1000, rated: 0, solved: [], missed: [] };
/** Elo's K: it starts high, so that a few puzzles find the player's strength, and falls to a steady value. */
const FIRST_K = 320;
const STEADY_K = 24;
const LOWEST_RATING = 100;
/** Of each list. An older puzzle is forgotten, and counts as new again. */
const IDS_KEPT = 10_000;

export const hasMet = ({ solved, missed }: PuzzleRecord, id: string): boolean =>
  solved.includes(id) || missed.includes(id);

/** Only the first meeting with a puzzle is rated, and not a solution that needed a hint. */
export function afterPuzzle(record: PuzzleRecord, puzzle: Pick<Puzzle, 'id' | 'rating'>, recall: Recall): PuzzleRecord {
  const filed = (ids: readonly string[], isHere: boolean): string[] =>
    [...ids.filter((id) => id !== puzzle.id), ...(isHere ? [puzzle.id] : [])].slice(-IDS_KEPT);
  const lists = {
    solved: filed(record.solved, recall !== 'missed'),
    missed: filed(record.missed, recall === 'missed'),
  };
  if (puzzle.rating === undefined || recall === 'helped' || hasMet(record, puzzle.id)) return { ...record, ...lists };
  const expected = 1 / (1 + 10 ** ((puzzle.rating - record.rating) / 400));
  const change = Math.max(STEADY_K, FIRST_K / (1 + record.rated / 3)) * (Number(recall === 'known') - expected);
  return { ...lists, rating: Math.max(LOWEST_RATING, Math.round(record.rating + change)), rated: record.rated + 1 };
}

export const settledRating = ({ rating, rated }: PuzzleRecord): number | undefined =>
  rated >= FEWEST_RATED ? rating : undefined;
