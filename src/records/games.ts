/** What is kept of a game. Dates are milliseconds since 1970, and clock times are milliseconds. */

import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import type { Outcome, Result } from '../chess/rules/outcome.ts';
import type { Color } from '../chess/rules/piece.ts';
import type { TimeControl } from '../chess/time-control.ts';
import type { LevelId } from '../engine/levels/levels.ts';
import type { Strength } from '../engine/levels/strength.ts';

export type Tags = Readonly<Record<string, string>>;

export interface Computer extends Strength {
  readonly kind: 'computer';
  /** Its strength was taken from the player's rating, and the next game's will be. */
  readonly followsPlayer?: boolean;
}

export type Player =
  | { readonly kind: 'human'; readonly name?: string }
  | Computer
  | { readonly kind: 'engine'; readonly name: string; readonly path: string };

export interface SavedClocks extends TimeControl {
  /** By colour. */
  readonly remaining: readonly [number, number];
  /** The mover's time left after each of the game's last plies, for take backs and `[%clk]`. */
  readonly history: readonly number[];
}

export interface OpeningName {
  readonly name: string;
  readonly eco?: string;
}

export interface PlayedGame {
  readonly kind: 'played';
  /** From `GameShelf.newId`. */
  readonly id: string;
  readonly addedAt: number;
  readonly game: Game;
  /** Lines that were played and then left for another, each from the start of the game. */
  readonly variations?: readonly (readonly Move[])[];
  /** How many of the first plies came from a file, and were not played here. */
  readonly givenPlies: number;
  /** By colour. */
  readonly players: readonly [Player, Player];
  readonly seed: number;
  readonly clocks?: SavedClocks;
  readonly hints: number;
  readonly takeBacks: number;
  /** The coach's `?!`, `?` or `??` for each ply, or an empty string. */
  readonly marks?: readonly string[];
  readonly outcome?: Outcome;
  readonly opening?: OpeningName;
  /** Only those that the other fields don't give, such as `Event` or `Variant`. */
  readonly tags: Tags;
}

export interface ImportedGame {
  readonly kind: 'imported';
  /** A digest of `pgn`, so that a game is kept once. */
  readonly id: string;
  readonly addedAt: number;
  /** Its place among the games that were added with it. */
  readonly order: number;
  /** The whole game in export format. The tags, result, plies and opening repeat it, for listing. */
  readonly pgn: string;
  readonly tags: Tags;
  readonly result: Result | '*';
  readonly plies: number;
  readonly opening?: OpeningName;
  /** Where the player has said which side was theirs. */
  readonly side?: Color;
}

export type KeptGame = PlayedGame | ImportedGame;

/** A line of the library, made without replaying the game. */
export interface GameSummary extends Omit<ImportedGame, 'kind' | 'pgn'> {
  readonly kind: KeptGame['kind'];
  /** The computer's, where it was the opponent. */
  readonly level?: LevelId;
}

/** How a game against the computer first ended. It outlives the game. */
export interface GameResult extends Strength {
  readonly gameId: string;
  readonly at: number;
  /** The player's. */
  readonly score: 0 | 0.5 | 1;
  /** Played from the usual start, with no hint or take back. */
  readonly isRated: boolean;
}
