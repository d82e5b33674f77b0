/** What a club keeps, and the port to its files. A member's own games and drills are in a `Store` of their own. */
import type { Color } from '../chess/rules/piece.ts';
import type { ImportedGame, PlayedGame } from './games.ts';
import { expectedScore } from './rating.ts';
import type { Slot, TournamentShelf } from './tournament.ts';

export interface Member {
  /** A digest of their key. */
  readonly id: string;
  readonly name: string;
}

export interface ClubRating {
  readonly name: string;
  readonly rating: number;
  readonly games: number;
  /** The id of the game that changed it last, so that none counts twice. */
  readonly lastGame: string;
}

export const FIRST_RATING = 1500;
/** Elo's K, which is higher for a member's first games. */
const K = { provisional: 40, established: 20 } as const;
const PROVISIONAL_GAMES = 20;

export function ratingChange(own: ClubRating, opponent: ClubRating, score: number): number {
  const k = own.games < PROVISIONAL_GAMES ? K.provisional : K.established;
  return Math.round(k * (score - expectedScore(own.rating, opponent.rating)));
}

/** A game that is under way, or whose end has not yet reached the libraries, the ratings and the tournament. */
export interface ClubGame {
  readonly played: PlayedGame;
  /** By colour, as they were when it began. A level's id is empty. */
  readonly seats: readonly [Member & { readonly rating?: number }, Member & { readonly rating?: number }];
  readonly isRated: boolean;
  readonly drawOffer?: Color;
  /** The side that lost by leaving it. */
  readonly abandonedBy?: Color;
  readonly slot?: Slot & { readonly tournament: string };
}

/** The club's latest tournament. */
export interface ClubEvent {
  readonly tournament: string;
  readonly organiser: Member;
  /** Each entrant's id, or an empty one for a level. */
  readonly members: readonly string[];
}

export interface ClubStore {
  games(): Promise<ClubGame[]>;
  /** On disk when it returns, unless it returns false. */
  save(game: ClubGame): boolean;
  remove(id: string): void;
  /** By the members' ids. */
  ratings(): Readonly<Record<string, ClubRating | undefined>>;
  saveRatings(ratings: Readonly<Record<string, ClubRating | undefined>>): void;
  event(): ClubEvent | undefined;
  saveEvent(event: ClubEvent | undefined): void;
  readonly tournaments: TournamentShelf;
  /** Adds a game to a member's library. False if it could not be written. */
  keep(member: string, game: ImportedGame): boolean;
  /** Whether the member's own files leave room for another game. */
  hasRoom(member: string): boolean;
}
