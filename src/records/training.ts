/** What is kept of the day's training. How much of it is done follows from the cards, puzzles and lessons themselves. */
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export interface TrainingDay {
  /** When its first item was opened, in milliseconds since 1970. */
  readonly startedAt: number;
  /** How many puzzles had been tried by then. */
  readonly puzzlesBefore: number;
  /** The id of its lesson or ending, which stays the day's once it is finished. */
  readonly topic?: string;
}

export interface TrainingShelf {
  /** The latest day, which may not be today. */
  read(): TrainingDay | undefined;
  write(day: TrainingDay): void;
}

export const MINUTES = { least: 5, most: 120 };
export const MINUTES_FORM = `a number of minutes from ${MINUTES.least} to ${MINUTES.most}`;

export function parseMinutes(text: string): number | undefined {
  const minutes = Number(/^(\d+) ?(min|minutes)?$/i.exec(text)?.[1]);
  return minutes >= MINUTES.least && minutes <= MINUTES.most ? minutes : undefined;
}

/** A setting that was edited into something else counts as the usual. */
export const minutesIn = ({ minutes }: Settings): number => parseMinutes(String(minutes)) ?? DEFAULT_SETTINGS.minutes;
