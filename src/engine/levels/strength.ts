/** How strongly the computer plays: as a named level, or at any rating between them. */
import { LEVEL_IDS, LEVELS, type LevelId, parseLevel } from './levels.ts';

export const RATINGS = { least: 400, most: 2400 } as const;
export const RATING_FORM = `a rating from ${RATINGS.least} to ${RATINGS.most}`;

export interface Strength {
  /** Decides what it knows. */
  readonly level: LevelId;
  /** Decides how often it errs. Left out where it is the level's own aim. */
  readonly rating?: number;
}

/** Master has none. */
export const aimOf = ({ level, rating }: Strength): number | undefined => rating ?? LEVELS[level].aim;

/** A rating knows what the level with the nearest aim knows; halfway between two, what the higher one does. */
export function strengthAt(rating: number): Strength {
  const gapTo = (id: LevelId): number => Math.abs((LEVELS[id].aim ?? Infinity) - rating);
  const level = LEVEL_IDS.reduce((nearest, id) => (gapTo(id) <= gapTo(nearest) ? id : nearest));
  return gapTo(level) === 0 ? { level } : { level, rating };
}

/** Reads a level's name or number, or a rating. */
export function parseStrength(text: string): Strength | undefined {
  const level = parseLevel(text);
  if (level) return { level };
  const rating = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  return rating >= RATINGS.least && rating <= RATINGS.most ? strengthAt(rating) : undefined;
}

/** As it is typed: `club` or `1500`. */
export const makeStrength = ({ level, rating }: Strength): string => String(rating ?? level);

/** "Club" or "Club 1500". */
export const strengthName = ({ level, rating }: Strength): string =>
  rating ? `${LEVELS[level].name} ${rating}` : LEVELS[level].name;
