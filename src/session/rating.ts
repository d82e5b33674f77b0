/** The player's strength, from results against the levels. */
import { LEVEL_IDS, LEVELS, type LevelId } from '../engine/levels/levels.ts';
import type { GameResult } from './library/records.ts';

/** Master has no aim; this only has to be far above Expert's. */
const MASTER_RATING = 2800;
/** Elo's K: it starts high, so that a few games find the player's strength, and falls to a steady value. */
const FIRST_K = 400;
const STEADY_K = 32;
const LOWEST_RATING = 100;
const RUN = 3;

const ratingOf = (level: LevelId): number => LEVELS[level].aim ?? MASTER_RATING;

/** The estimate after each rated game. It starts from the level first played, but no higher than Club. */
export function ratingHistory(results: readonly GameResult[]): number[] {
  const rated = results.filter((result) => result.isRated);
  let rating = Math.min(ratingOf(rated[0]?.level ?? 'club'), ratingOf('club'));
  return rated.map(({ level, score }, played) => {
    const expected = 1 / (1 + 10 ** ((ratingOf(level) - rating) / 400));
    rating = Math.max(LOWEST_RATING, rating + Math.max(STEADY_K, FIRST_K / (played + 1)) * (score - expected));
    return Math.round(rating);
  });
}

export const ratingAfter = (results: readonly GameResult[]): number | undefined => ratingHistory(results).at(-1);

/** The next level up after a run of rated wins at one level, or down after a run of losses. */
export function levelAdvice(results: readonly GameResult[]): { level: LevelId; text: string } | undefined {
  const run = results.slice(-RUN);
  if (run.length < RUN || run.some(({ level, score }) => level !== run[0].level || score !== run[0].score)) {
    return undefined;
  }
  const isWinning = run.every(({ score, isRated }) => score === 1 && isRated);
  const level = LEVEL_IDS[LEVEL_IDS.indexOf(run[0].level) + (isWinning ? 1 : -1)];
  if (!level || !(isWinning || run[0].score === 0)) return undefined;
  const [from, to] = [LEVELS[run[0].level].name, LEVELS[level].name];
  const text = isWinning
    ? `Three wins in a row against ${from}: you are ready for ${to}.`
    : `${from} has won three in a row: try ${to} for a while.`;
  return { level, text };
}
