/** A club, as one member sees it. `src/net/club` implements this port. */
import type { Draft } from '../../board/tournament/draft.ts';
import type { Person, Venue } from '../../board/venue/venue.ts';
import type { ClubRating } from '../../records/club.ts';
import type { Tournament } from '../../records/tournament.ts';

export interface Presence extends Person {
  /** The game that they are playing. */
  readonly game?: { readonly id: string; readonly opponent: string };
  /** They are listed only because they have a game under way. */
  readonly isAway: boolean;
}

/** The club's tournament: a draft while it takes entries, and then the tournament itself. */
export type Competition = {
  readonly organiser: string;
  /** Whether this member may add levels, start it, withdraw others and call it off. */
  readonly mayDirect: boolean;
  /** This member's place among the entrants. */
  readonly entrant?: number;
  readonly isReady: boolean;
  /** Their game of this round can't begin until they are ready. */
  readonly isAwaited: boolean;
} & (
  | { readonly draft: Draft; readonly tournament?: undefined }
  | { readonly draft?: undefined; readonly tournament: Tournament }
);

export type Order =
  | { readonly type: 'open'; readonly plan: Omit<Draft, 'name' | 'entrants'> }
  | { readonly type: 'add'; readonly levels: string }
  /** Without a name, the member themselves. */
  | { readonly type: 'withdraw'; readonly name: string }
  | { readonly type: 'join' | 'start' | 'ready' | 'call off' };

export interface Club extends Venue {
  /** By name. */
  present(): Presence[];
  /** The highest first. */
  ratings(): ClubRating[];
  competition(): Competition | undefined;
  /** Throws an `InputError` if it can't be done. */
  direct(order: Order): void;
}
