/** What is kept of a tournament. Players are known by their index among the entrants. */

import type { Cause } from '../chess/rules/outcome.ts';
import type { LevelId } from '../engine/levels/levels.ts';

export const LIMITS = {
  players: 64,
  swissRounds: 15,
  /** Characters, in a player's name and in the tournament's. */
  name: 24,
  title: 40,
} as const;

export const SYSTEMS = ['round-robin', 'double', 'swiss'] as const;
export type System = (typeof SYSTEMS)[number];

export const SYSTEM_NAMES: Readonly<Record<System, string>> = {
  'round-robin': 'Round robin',
  double: 'Double round robin',
  swiss: 'Swiss',
};

/** White's points and Black's. The last three are forfeits: the side with a minus did not come. */
export const POINTS = {
  '1-0': [1, 0],
  '1/2-1/2': [0.5, 0.5],
  '0-1': [0, 1],
  '+/-': [1, 0],
  '-/+': [0, 1],
  '-/-': [0, 0],
} as const;
export type BoardResult = keyof typeof POINTS;

export const isForfeit = (result: BoardResult): boolean => /^[+-]/.test(result);

export interface Entrant {
  readonly name: string;
  /** Undefined for a person. */
  readonly level?: LevelId;
  /** The computer's, where it is not the level's own aim. */
  readonly rating?: number;
  readonly isWithdrawn?: boolean;
}

export interface Pairing {
  readonly white: number;
  readonly black: number;
  readonly result?: BoardResult;
  /** A person's game in the library, once it has been started here. */
  readonly gameId?: string;
  /** Set when the result comes from a game that was played here. */
  readonly played?: { readonly pgn: string; readonly cause: Cause };
}

export interface Round {
  readonly boards: readonly Pairing[];
  /** The player who has no opponent. */
  readonly bye?: number;
}

export interface Tournament {
  /** From `TournamentShelf.add`. */
  readonly id: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly addedAt: number;
  readonly system: System;
  readonly roundCount: number;
  /** The clock of people's games as it is typed, such as `5+3`. */
  readonly time?: string;
  readonly isChess960: boolean;
  /** In the order of their pairing numbers. */
  readonly entrants: readonly Entrant[];
  /** All of a round robin's; those of a Swiss that have been paired. */
  readonly rounds: readonly Round[];
}

/** Where a game stands in a tournament, counting from 0. */
export interface Slot {
  readonly round: number;
  readonly board: number;
}

export interface TournamentShelf {
  /** The latest first. */
  list(): Promise<Tournament[]>;
  get(id: string): Tournament | undefined;
  add(tournament: Omit<Tournament, 'id'>): Tournament;
  /**
   * On disk when it returns. `change` sees the tournament as any copy of the program last left it, and may throw
   * to leave it so. Undefined if it is gone.
   */
  update(id: string, change: (tournament: Tournament) => Tournament): Tournament | undefined;
  delete(id: string): void;
}

export const pairingAt = ({ rounds }: Tournament, { round, board }: Slot): Pairing => rounds[round].boards[board];
export const isOpen = ({ result }: Pairing): boolean => result === undefined;
export const isComplete = ({ boards }: Round): boolean => !boards.some(isOpen);
export const isOver = ({ rounds, roundCount }: Tournament): boolean =>
  rounds.length === roundCount && rounds.every(isComplete);

export const slotsOf = ({ rounds }: Tournament, round: number): Slot[] =>
  rounds[round].boards.map((_, board) => ({ round, board }));
export const allSlots = (tournament: Tournament): Slot[] =>
  tournament.rounds.flatMap((_, round) => slotsOf(tournament, round));

/** The first round with a game to play, or else the last that has been paired. */
export function currentRound({ rounds }: Tournament): number {
  const open = rounds.findIndex((round) => !isComplete(round));
  return open < 0 ? rounds.length - 1 : open;
}

export function isBetweenComputers({ entrants }: Tournament, { white, black }: Pairing): boolean {
  return entrants[white].level !== undefined && entrants[black].level !== undefined;
}
