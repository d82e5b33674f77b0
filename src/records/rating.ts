/** The player's strength, from results against the levels. */
import { LEVEL_IDS, LEVELS, type LevelId } from '../engine/levels/levels.ts';
import { aimOf, RATINGS, type Strength, strengthAt, strengthName } from '../engine/levels/strength.ts';
import type { GameResult } from './games.ts';

/** Master has no aim; this only has to be far above Expert's. */
const MASTER_RATING = 2800;
/** Elo's K: it starts high, so that a few games find the player's strength, and falls to a steady value. */
const FIRST_K = 400;
const STEADY_K = 32;
const LOWEST_RATING = 100;
const HIGHEST_START: Strength = { level: 'club' };
const NEWCOMER: Strength = { level: 'casual' };
const RUN = 3;

const ratingOf = (strength: Strength): number => aimOf(strength) ?? MASTER_RATING;

/** The estimate after each rated game. It starts from the level first played, but no higher than Club. */
export function ratingHistory(results: readonly GameResult[]): number[] {
  const rated = results.filter((result) => result.isRated);
  let rating = Math.min(...[...rated.slice(0, 1), HIGHEST_START].map(ratingOf));
  return rated.map((result, played) => {
    const expected = 1 / (1 + 10 ** ((ratingOf(result) - rating) / 400));
    rating = Math.max(LOWEST_RATING, rating + Math.max(STEADY_K, FIRST_K / (played + 1)) * (result.score - expected));
    return Math.round(rating);
  });
}

export const ratingAfter = (results: readonly GameResult[]): number | undefined => ratingHistory(results).at(-1);

/** The computer's strength "at my level": the player's rating, as far as the computer's go. */
export function matchingStrength(results: readonly GameResult[]): Strength {
  const rating = ratingAfter(results);
  return rating === undefined ? NEWCOMER : strengthAt(Math.max(RATINGS.least, Math.min(RATINGS.most, rating)));
}

/** The next level up after a run of rated wins at one level, or down after a run of losses. */
export function levelAdvice(results: readonly GameResult[]): { level: LevelId; text: string } | undefined {
  const run = results.slice(-RUN);
  if (run.length < RUN || run.some((one) => ratingOf(one) !== ratingOf(run[0]) || one.score !== run[0].score)) {
    return undefined;
  }
  const isWinning = run.every(({ score, isRated }) => score === 1 && isRated);
  const above = (id: LevelId): number => ratingOf({ level: id }) - ratingOf(run[0]);
  const level = isWinning ? LEVEL_IDS.find((id) => above(id) > 0) : LEVEL_IDS.findLast((id) => above(id) < 0);
  if (!level || !(isWinning || run[0].score === 0)) return undefined;
  const [from, to] = [strengthName(run[0]), LEVELS[level].name];
  const text = isWinning
    ? `Three wins in a row against ${from}: you are ready for ${to}.`
    : `${from} has won three in a row: try ${to} for a while.`;
  return { level, text };
}
