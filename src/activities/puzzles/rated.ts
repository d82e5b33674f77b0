/** What an outcome does to the player's rating, saved and put into words. */

import type { Services } from '../../app/services.ts';
import type { Result, Saved } from '../../board/exercise/exercise.ts';
import { FEWEST_RATED, triedIn } from '../../records/puzzles.ts';
import type { Recall } from '../../records/schedule.ts';
import type { Puzzle } from './puzzle.ts';
import { afterPuzzle, FIRST_RECORD, hasMet, recordFrom, type Start } from './rating.ts';

export function tallyOf(results: readonly Pick<Result, 'recall'>[]): string | undefined {
  const tried = results.filter(({ recall }) => recall);
  const solved = tried.filter(({ recall }) => recall !== 'missed');
  return tried.length > 0 ? `${solved.length} of ${tried.length} solved` : undefined;
}

export function saveRated(
  puzzle: Puzzle,
  recall: Recall,
  past: readonly Result[],
  start: Start,
  { store }: Services,
): Saved {
  let [before, after] = [FIRST_RECORD, FIRST_RECORD];
  store.puzzles.update((record) => {
    before = recordFrom(start, record);
    after = { ...afterPuzzle(before, puzzle, recall), tried: triedIn(before) + 1 };
    return after;
  });
  const { rating } = after;
  const toGo = FEWEST_RATED - after.rated;
  if (toGo > 0) {
    const text = `The first puzzles find your level: ${toGo} more, and you have a rating.`;
    return { text, labels: { tag: tallyOf([...past, { recall }]) } };
  }
  const change =
    after.rated === FEWEST_RATED ? '' : ` (${recall === 'missed' ? '-' : '+'}${Math.abs(rating - before.rating)})`;
  const unrated = recall === 'helped' ? 'you had a hint' : 'this puzzle has no rating';
  const text =
    after.rated > before.rated
      ? `Your puzzle rating is ${rating}${change}.`
      : `Your puzzle rating stays ${rating}: ${hasMet(before, puzzle.id) ? 'you have met this one before' : unrated}.`;
  return { text, labels: { detail: `rated ${rating}`, tag: tallyOf([...past, { recall }]) } };
}
