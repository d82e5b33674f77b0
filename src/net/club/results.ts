/** Where a finished game goes. Each step can be made twice, as it is when the server was killed in between. */
import { recordOf } from '../../board/venue/record.ts';
import type { Match } from '../../board/venue/venue.ts';
import { resultOf } from '../../chess/rules/outcome.ts';
import { BLACK, COLORS, type Color, opposite, WHITE } from '../../chess/rules/piece.ts';
import { type ClubGame, type ClubRating, type ClubStore, FIRST_RATING, ratingChange } from '../../records/club.ts';
import { POINTS } from '../../records/tournament.ts';

export class Results {
  private ratings: ReturnType<ClubStore['ratings']>;

  constructor(private readonly store: ClubStore) {
    this.ratings = store.ratings();
  }

  ratingOf(member: string): number {
    return this.ratings[member]?.rating ?? FIRST_RATING;
  }

  /** The highest first. */
  list(): ClubRating[] {
    return Object.values(this.ratings)
      .filter((entry) => entry !== undefined)
      .sort((a, b) => b.rating - a.rating);
  }

  /** Adds the game to the players' libraries and ratings. `isKept` is false if a library could not be written to. */
  enter(game: ClubGame, match: Match, date: Date): { match: Match; isKept: boolean } {
    const { played, seats } = game;
    if (!played.outcome) return { match, isKept: true };
    const record = recordOf(played, date);
    const kept = COLORS.map((side) => !seats[side].id || this.store.keep(seats[side].id, { ...record, side }));
    const changes = game.isRated ? this.rate(game, POINTS[resultOf(played.outcome)]) : [];
    const seat = (color: Color) => ({ ...match.seats[color], ratingChange: changes.at(color) });
    return { match: { ...match, record, seats: [seat(WHITE), seat(BLACK)] }, isKept: kept.every(Boolean) };
  }

  private rate({ played, seats }: ClubGame, points: readonly number[]): number[] {
    const before = seats.map(({ id, name }) => ({
      rating: FIRST_RATING,
      games: 0,
      lastGame: '',
      ...this.ratings[id],
      name,
    }));
    if (before.some(({ lastGame }) => lastGame === played.id)) return [];
    const changes = COLORS.map((color) => ratingChange(before[color], before[opposite(color)], points[color]));
    const after = before.map(({ name, rating, games }, color) => [
      seats[color].id,
      { name, rating: rating + changes[color], games: games + 1, lastGame: played.id },
    ]);
    this.ratings = { ...this.ratings, ...Object.fromEntries(after) };
    this.store.saveRatings(this.ratings);
    return changes;
  }
}
