/** The player's puzzle rating: Elo, with each puzzle as an opponent. */

import type { PuzzleRecord } from '../../records/puzzles.ts';
import type { Puzzle } from './puzzle.ts';

export const FIRST_RECORD: PuzzleRecord = { rating: 1000, rated: 0, solved: [], missed: [] };
/** Elo's K: it starts high, so that a few puzzles find the player's strength, and falls to a steady value. */
const FIRST_K = 320;
const STEADY_K = 24;
const LOWEST_RATING = 100;
/** Of each list. An older puzzle is forgotten, and counts as new again. */
const IDS_KEPT = 10_000;

/** `helped` is solved after a hint. */
export type Grade = 'solved' | 'helped' | 'missed';

export const hasMet = ({ solved, missed }: PuzzleRecord, id: string): boolean =>
  solved.includes(id) || missed.includes(id);

/** Only the first meeting with a puzzle is rated, and not a solution that needed a hint. */
export function afterPuzzle(record: PuzzleRecord, puzzle: Pick<Puzzle, 'id' | 'rating'>, grade: Grade): PuzzleRecord {
  const filed = (ids: readonly string[], isHere: boolean): string[] =>
    [...ids.filter((id) => id !== puzzle.id), ...(isHere ? [puzzle.id] : [])].slice(-IDS_KEPT);
  const lists = { solved: filed(record.solved, grade !== 'missed'), missed: filed(record.missed, grade === 'missed') };
  if (puzzle.rating === undefined || grade === 'helped' || hasMet(record, puzzle.id)) return { ...record, ...lists };
  const expected = 1 / (1 + 10 ** ((puzzle.rating - record.rating) / 400));
  const change = Math.max(STEADY_K, FIRST_K / (1 + record.rated / 3)) * (Number(grade === 'solved') - expected);
  return { ...lists, rating: Math.max(LOWEST_RATING, Math.round(record.rating + change)), rated: record.rated + 1 };
}
