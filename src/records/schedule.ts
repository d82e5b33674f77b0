/** When a card comes back, by FSRS. It knows nothing of what is on the card. */
import { type Card, createEmptyCard, fsrs, Rating, State } from 'ts-fsrs';
import { counted } from '../chess/text.ts';
import type { Schedule } from './learning.ts';

const RATINGS = { missed: Rating.Again, helped: Rating.Hard, known: Rating.Good } as const;
export type Recall = keyof typeof RATINGS;

const DAY = 86_400_000;
/** So that a player who drills at about the same time each day finds the day's cards waiting. */
const EARLY = DAY / 4;

/** Whole days only: a position that comes back within minutes tests memory of the move, not of the idea. */
const scheduler = fsrs({ enable_short_term: false });

function fsrsCard({ due, memory }: Schedule, now: Date): Card {
  if (!memory) return createEmptyCard(now);
  const { askedAt, ...rest } = memory;
  // The clock may have been set back since.
  const last_review = new Date(Math.min(askedAt, now.getTime()));
  return { ...createEmptyCard(new Date(due)), ...rest, state: State.Review, last_review };
}

/** An answer before the card is due changes nothing: the player has just seen it. */
export function afterAnswer(schedule: Schedule, recall: Recall, now: Date): Schedule {
  if (schedule.due > now.getTime()) return schedule;
  const { due, stability, difficulty, reps, lapses } = scheduler.next(
    fsrsCard(schedule, now),
    now,
    RATINGS[recall],
  ).card;
  return { due: due.getTime() - EARLY, memory: { askedAt: now.getTime(), stability, difficulty, reps, lapses } };
}

/** "in 3 days", for a time to come. */
export function dueInWords(due: number, now: Date): string {
  const hours = Math.ceil((24 * (due - now.getTime())) / DAY);
  if (hours < 12) return `in ${counted(hours, 'hour')}`;
  const days = Math.ceil(hours / 24);
  return days === 1 ? 'tomorrow' : `in ${days} days`;
}
