/** Rated games of people, each with a quick review. */
import { readFileSync } from 'node:fs';
import { InputError } from '../../src/chess/errors.ts';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import { COLORS } from '../../src/chess/rules/piece.ts';
import { mainLine } from '../../src/chess/tree/tree.ts';
import { moverOf, type Review } from '../../src/coach/review/review.ts';
import { digestOf } from '../../src/records/digest.ts';
import type { Tags } from '../../src/records/games.ts';
import { conductIn } from '../../src/records/habits/conduct.ts';
import type { GameConduct } from '../../src/records/habits/diagnosis.ts';
import { ratingOf } from '../../src/records/listing.ts';
import { Cache } from './cache.ts';
import { EFFORT, reviewOf, type Skim, skimGame } from './skim.ts';

/** The games with even numbers give the shipped figures. The others are left for checking them. */
export const isPeerGame = (number: number): boolean => number % 2 === 0;

/** One side of one game. */
export interface Person {
  readonly rating: number;
  readonly conduct: GameConduct;
  /** What each of their moves lost. */
  readonly moves: readonly number[];
}

export function sidesOf(review: Review, tags: Tags, gameId: string): Person[] {
  return COLORS.flatMap((side) => {
    const rating = ratingOf(tags, side);
    if (rating === undefined) return [];
    const conduct = { ...conductIn(review, { side, tags, clocks: [], firstOwnPly: 0 }), gameId, source: gameId };
    return { rating, conduct, moves: review.moves.filter((move) => moverOf(move) === side).map(({ loss }) => loss) };
  });
}

/** Games are numbered from 1. */
export function gamesIn(file: string | undefined, isWanted: (number: number) => boolean) {
  if (file === undefined) throw new InputError('a PGN file of rated games is needed');
  return parsePgn(readFileSync(file, 'utf8')).flatMap((entry) =>
    entry.kind === 'game' && isWanted(entry.number)
      ? { id: String(entry.number), tree: entry.game, tags: Object.fromEntries(entry.game.tags) }
      : [],
  );
}

export async function peopleIn(
  file: string | undefined,
  isWanted: (number: number) => boolean,
  cacheFile?: string,
): Promise<Person[]> {
  const [cache, people] = [new Cache<Skim>(cacheFile), [] as Person[]];
  for (const { id, tree, tags } of gamesIn(file, isWanted)) {
    const game = mainLine(tree);
    const skim = await cache.get(digestOf(`${EFFORT.first} ${EFFORT.second} ${game.moves}`), () => skimGame(game));
    people.push(...sidesOf(reviewOf(game, skim), tags, id));
  }
  return people;
}
