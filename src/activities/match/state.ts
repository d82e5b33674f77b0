import type { Step } from '../../app/activity.ts';
import { type Navigator, navigatorOn } from '../../board/navigator.ts';
import { isUnderWay, type Match, type Seat, type Venue } from '../../board/venue/venue.ts';
import { type Color, opposite, WHITE } from '../../chess/rules/piece.ts';
import { treeOfPlayed } from '../../records/played-game.ts';

export interface MatchState {
  readonly venue: Venue;
  readonly match: Match;
  /** Undefined while the player only watches. */
  readonly side?: Color;
  /** Through a pipe, a move out of turn is refused instead. */
  readonly takesPremoves: boolean;
  /** As it was typed, to be played as soon as the opponent has moved. */
  readonly premove?: string;
  /** How many plies the board shows, when it does not show the game as it stands. */
  readonly shownPlies?: number;
}

export interface MatchEvent {
  readonly type: 'changed';
  readonly match: Match;
}

export type MatchStep = Step<MatchState, MatchEvent>;

export const isPlaying = ({ match, side }: MatchState): boolean => side !== undefined && isUnderWay(match);
export const isYourMove = (state: MatchState): boolean =>
  isPlaying(state) && state.match.played.game.position.turn === state.side;
export const isDrawOffered = (state: MatchState): boolean =>
  isPlaying(state) && state.match.drawOffer !== undefined && state.match.drawOffer !== state.side;
export const opponentOf = ({ match, side = WHITE }: MatchState): Seat => match.seats[opposite(side)];

export const navigatorOf = ({ match, shownPlies }: MatchState): Navigator =>
  navigatorOn(treeOfPlayed(match.played), shownPlies);
