/** Checks of the diagnosis on people's games that the shipped figures do not come from. */

import { UsageError } from '../../src/chess/errors.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { winPercent } from '../../src/chess/score.ts';
import { sum } from '../../src/coach/review/accuracy.ts';
import type { Review } from '../../src/coach/review/review.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import type { Tags } from '../../src/records/games.ts';
import { diagnose, instancesOf } from '../../src/records/habits/diagnosis.ts';
import { HABIT_IDS, LEAST_LOSS } from '../../src/records/habits/habits.ts';
import { overlookedAt } from '../../src/records/habits/oversight.ts';
import { keptReview } from '../../src/records/reviewer.ts';
import { keptGame, subjectOf } from '../../src/records/subject.ts';
import { openStore } from '../../src/store/open.ts';
import { percent } from '../levels/people.ts';
import { gamesIn, isPeerGame, type Person, peopleIn, sidesOf } from './people.ts';
import { reviewOf, skimGame } from './skim.ts';

const GAMES_A_PLAYER = 20;
const DRAWS = 1000;
const PASS_NODES = 50_000;

/** About `count` of the games that are left for checks, spread over the file, which may be sorted by rating. */
function heldOut(file: string | undefined, count: number): (number: number) => boolean {
  const step = 2 * Math.max(1, Math.floor(gamesIn(file, (number) => !isPeerGame(number)).length / count));
  return (number) => number % step === 1;
}

/** Games of different people of one rating make a player with no habit and no trend. How often is one claimed? */
export async function falseAlarms(file: string | undefined, count: number, cacheFile?: string): Promise<string> {
  const [people, random] = [await peopleIn(file, heldOut(file, count), cacheFile), seededRandom(1)];
  const claims = { worse: 0, better: 0, trend: 0 };
  for (let draw = 0; draw < DRAWS; draw++) {
    const rating = 1000 + 200 * (draw % 6);
    const near = people.filter((person) => Math.abs(person.rating - rating) <= 150);
    if (near.length < GAMES_A_PLAYER) return `Too few people are rated about ${rating}: give more --games.`;
    const chosen = new Set<Person>();
    while (chosen.size < GAMES_A_PLAYER) chosen.add(pick(random, near));
    const { habits } = diagnose(
      [...chosen].map(({ conduct }) => conduct),
      rating,
    );
    if (habits.some(({ usual }) => usual?.standing === 'worse')) claims.worse++;
    if (habits.some(({ usual }) => usual?.standing === 'better')) claims.better++;
    if (habits.some(({ trend }) => trend && trend.direction !== 'unclear')) claims.trend++;
  }
  const shares = Object.entries(claims).map(([claim, times]) => `${claim} ${percent(times, DRAWS)}`);
  return `Of ${DRAWS} players drawn from ${people.length} sides, some habit is called: ${shares.join(', ')}.`;
}

/** The reviewed games of a home folder. */
async function reviewsIn(home: string | undefined): Promise<{ id: string; tags: Tags; review: Review }[]> {
  if (home === undefined) throw new UsageError('--home must name a folder with reviewed games');
  const store = openStore(home);
  return (await store.games.list()).flatMap(({ id }) => {
    const { game, side, tags } = subjectOf(keptGame(store, id), store);
    const review = keptReview(store, game, side);
    return review ? { id, tags, review } : [];
  });
}

/** Each habit's cost by the quick review that the peers have, and by a real one. */
export async function whatDepthChanges(home: string | undefined): Promise<string> {
  const games = await reviewsIn(home);
  const quick = games.map(({ review: { game }, ...rest }) => ({ ...rest, review: reviewOf(game, skimGame(game)) }));
  const both = [quick, games].map((all) =>
    all.flatMap(({ review, tags, id }) => sidesOf(review, tags, id).map(({ conduct }) => conduct)),
  );
  const rows = HABIT_IDS.flatMap((habit) => {
    const [few, many] = both.map((conducts) => instancesOf(conducts, habit));
    const [low, high] = [few, many].map((lapses) => Math.round(sum(lapses.map(({ loss }) => loss))));
    return high > 0 ? `${habit}: ${low} points in ${few.length} lapses quickly, ${high} in ${many.length} in full` : [];
  });
  return [`${games.length} games`, ...rows].join('\n');
}

/** A missed threat is told without a search. Would passing really have lost, as the word "threat" says? */
export async function threatsConfirmed(home: string | undefined): Promise<string> {
  const [games, searcher] = [await reviewsIn(home), new Searcher()];
  const confirmed: boolean[] = [];
  for (const { review } of games) {
    for (const [ply, { loss, position, best }] of review.moves.entries()) {
      const passed = loss >= LEAST_LOSS && overlookedAt(review, ply)?.habit === 'threat' && position.pass();
      if (!passed) continue;
      const [{ score }] = searcher.search({ game: Game.from(passed), limits: { nodes: PASS_NODES } }).lines;
      confirmed.push(winPercent(best.score) - (100 - winPercent(score)) >= LEAST_LOSS / 2);
    }
  }
  return `A pass loses ${LEAST_LOSS / 2} points or more in ${confirmed.filter(Boolean).length} of ${confirmed.length} missed threats.`;
}
