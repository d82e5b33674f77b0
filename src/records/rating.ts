/** The player's strength, from results against the levels. */
import { LEVEL_IDS, LEVELS, type LevelId } from '../engine/levels/levels.ts';
import { aimOf, RATINGS, type Strength, strengthAt, strengthName } from '../engine/levels/strength.ts';
import type { GameResult } from './games.ts';
import type { Store } from './store.ts';

/** Master has no aim; this only has to be far above Expert's. */
const MASTER_RATING = 2800;
/** Elo's K: it starts high, so that a few games find the player's strength, and falls to a steady value. */
const FIRST_K = 400;
const STEADY_K = 32;
/** How many games' worth of trust a rating gets that the player brought from elsewhere. */
const GAMES_IN_A_STATED_RATING = 4;
const LOWEST_RATING = 100;
const HIGHEST_START: Strength = { level: 'club' };
const NEWCOMER: Strength = { level: 'casual' };
const RUN = 3;

const ratingOf = (strength: Strength): number => aimOf(strength) ?? MASTER_RATING;

/** Elo's: the score that a player of this rating makes on average against that one. */
export const expectedScore = (rating: number, opponent: number): number => 1 / (1 + 10 ** ((opponent - rating) / 400));

/**
 * The estimate after each rated game. It starts from the rating that the player stated, or else from the level first
 * played, but no higher than Club.
 */
export function ratingHistory(results: readonly GameResult[], stated = 0): number[] {
  const rated = results.filter((result) => result.isRated);
  let rating = stated || Math.min(...[...rated.slice(0, 1), HIGHEST_START].map(ratingOf));
  return rated.map((result, played) => {
    const expected = expectedScore(rating, ratingOf(result));
    const k = Math.max(STEADY_K, FIRST_K / (played + 1 + (stated ? GAMES_IN_A_STATED_RATING : 0)));
    rating = Math.max(LOWEST_RATING, rating + k * (result.score - expected));
    return Math.round(rating);
  });
}

export const playerRatings = ({ games, settings }: Store): number[] =>
  ratingHistory(games.results(), settings.read().statedRating);

/** Undefined until the player has stated one or played a rated game. */
export const playerRating = (store: Store): number | undefined =>
  playerRatings(store).at(-1) ?? (store.settings.read().statedRating || undefined);

/** The computer's strength "at my level": the player's rating, as far as the computer's go. */
export function matchingStrength(rating: number | undefined): Strength {
  return rating === undefined
    ? NEWCOMER
    : strengthAt(Math.max(RATINGS.least, Math.min(RATINGS.most, Math.round(rating))));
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
