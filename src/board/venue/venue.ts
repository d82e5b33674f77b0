/**
 * A venue is where people who are elsewhere are played: a club, or Lichess. It keeps the game and the clocks, and the
 * program only shows them. `src/net` implements this port.
 */
import type { Route } from '../../app/routes.ts';
import type { Clock } from '../../chess/clock.ts';
import type { Move } from '../../chess/rules/move.ts';
import { COLORS, type Color } from '../../chess/rules/piece.ts';
import type { ImportedGame, PlayedGame } from '../../records/games.ts';
import type { MatchTerms } from './match-terms.ts';

export interface Person {
  readonly id: string;
  /** Fit to be shown as it is. */
  readonly name: string;
  readonly rating?: number;
}

export interface Seat extends Person {
  /** Once a rated game has ended. */
  readonly ratingChange?: number;
  readonly isAway?: boolean;
}

/** One game, as the venue has it. Each change makes a new one. */
export interface Match {
  /** Its id is the venue's. */
  readonly played: PlayedGame;
  /** By colour. */
  readonly seats: readonly [Seat, Seat];
  readonly terms: MatchTerms;
  readonly clock?: Clock;
  /** The side whose offer stands. */
  readonly drawOffer?: Color;
  /** The side that may claim the game, since the other has left it. */
  readonly claimant?: Color;
  /** Ended without a result. */
  readonly isAborted?: boolean;
  /** How it ended, where the outcome's cause does not tell the whole of it. */
  readonly cause?: string;
  /** What the players should know for as long as it lasts, such as that the connection is lost. */
  readonly trouble?: string;
  /** The game as the players' libraries have it, once it is over. */
  readonly record?: ImportedGame;
  /** It belongs to a tournament, so it can't be aborted or played again. */
  readonly isArranged?: boolean;
}

export type MatchAction =
  /** `ply` is how many plies the player saw, so that a late move is never played in another position. */
  | { readonly type: 'move'; readonly move: Move; readonly ply: number }
  /** `draw` offers one, or takes the one that is offered. */
  | { readonly type: 'draw' | 'decline' | 'resign' | 'abort' | 'claim' };

export interface Challenge {
  readonly id: string;
  readonly from: Person;
  readonly to: Person;
  /** Their colour is the challenger's. */
  readonly terms: MatchTerms;
}

/** One of the player's own games that is under way. */
export interface OwnGame {
  readonly id: string;
  readonly opponent: Person;
  /** By correspondence. */
  readonly isSlow?: boolean;
  readonly isYourMove?: boolean;
}

export interface Lobby {
  readonly you: Person;
  /** Those who are known to be there. */
  readonly people: readonly Person[];
  /** To the player and from them, the oldest first. */
  readonly challenges: readonly Challenge[];
  /** The most urgent first. */
  readonly games: readonly OwnGame[];
}

export type News =
  | { readonly type: 'lobby' }
  | { readonly type: 'match'; readonly match: Match }
  /** One of the player's games has begun. One that can't be shown here has no id. */
  | { readonly type: 'started'; readonly id?: string }
  | { readonly type: 'challenged'; readonly challenge: Challenge }
  | { readonly type: 'message'; readonly text: string };

/** Whatever can't be done rejects with an `InputError` that says why. */
export interface Venue {
  /** The route to its lobby. */
  readonly entrance: Route;
  /** For a challenge that names none. */
  readonly usualTerms: MatchTerms;
  lobby(): Lobby;
  /** Returns how to stop listening. */
  listen(listener: (news: News) => void): () => void;
  /** Resolves with the other's name, as the venue spells it. */
  challenge(name: string, terms: MatchTerms): Promise<string>;
  accept(challenge: Challenge): Promise<void>;
  decline(challenge: Challenge): Promise<void>;
  /** Withdraws the player's own offers of a game. False if there were none. */
  cancel(): Promise<boolean>;
  /** From then on, its changes come as news. */
  match(id: string): Promise<Match>;
  act(id: string, action: MatchAction): Promise<void>;
}

export const isUnderWay = ({ played, isAborted }: Match): boolean => !played.outcome && !isAborted;

/** Undefined for somebody who is only watching. */
export const sideIn = ({ seats }: Match, { id }: Pick<Person, 'id'>): Color | undefined =>
  COLORS.find((color) => seats[color].id === id);

/** Until each side has made a move. */
export const canAbort = ({ played, isArranged }: Match): boolean => played.game.moves.length < 2 && !isArranged;

export const challengesTo = ({ challenges, you }: Lobby): Challenge[] =>
  challenges.filter(({ to }) => to.id === you.id);

export const nameAndRating = ({ name, rating }: Person): string => (rating ? `${name} (${rating})` : name);
