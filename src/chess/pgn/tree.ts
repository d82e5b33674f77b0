import { Game } from '../rules/game.ts';
import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';

export interface PgnMove {
  /** Legal where it stands. In a variation it may be `NO_MOVE`, which passes the turn. */
  readonly move: Move;
  /** Numeric annotation glyphs: 1 is `!`, 2 `?`, 3 `!!`, 4 `??`, 5 `!?`, 6 `?!`. */
  readonly nags?: readonly number[];
  /** The comments after the move, commands such as `[%clk 0:05:00]` included. */
  readonly comments?: readonly string[];
  /** Lines that are played instead of this move. */
  readonly variations?: readonly PgnVariation[];
}

export interface PgnLine {
  /** The comments before the first move. */
  readonly comments?: readonly string[];
  readonly moves: readonly PgnMove[];
}

export interface PgnVariation extends PgnLine {
  /** The comments after the closing bracket. */
  readonly commentsAfter?: readonly string[];
}

export interface PgnGame extends PgnLine {
  /** A game that was read always has a `Result`: `1-0`, `0-1`, `1/2-1/2` or `*`. */
  readonly tags: ReadonlyMap<string, string>;
  readonly start: Position;
}

/** One game of a file. Games and lines count from 1; `line` is where the game starts, or where its fault is. */
export type PgnEntry = { readonly number: number; readonly line: number } & (
  | {
      readonly kind: 'game';
      readonly game: PgnGame;
      /** What was odd about it, and what was done about that: for the player to read. */
      readonly notes: readonly string[];
    }
  | { readonly kind: 'error'; readonly cause: string }
);

export function mainLine({ start, moves }: PgnGame): Game {
  return Game.from(
    start,
    moves.map(({ move }) => move),
  );
}

/** A game without annotations. */
export function pgnOf(game: Game, tags: Readonly<Record<string, string>> = {}): PgnGame {
  return { tags: new Map(Object.entries(tags)), start: game.start, moves: game.moves.map((move) => ({ move })) };
}
