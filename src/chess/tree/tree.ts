/**
 * A game with its variations, comments, marks and tags. PGN is read into it and written from it, so it keeps PGN's shape:
 * a line of moves, each with the lines that could be played instead. It is never changed: `edit.ts` makes new ones.
 */
import { Game } from '../rules/game.ts';
import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';

export interface MoveNode {
  /** Legal where it stands. In a variation it may be `NO_MOVE`, which passes the turn. */
  readonly move: Move;
  /** Numeric annotation glyphs. The first six are the `MOVE_MARKS`. */
  readonly nags?: readonly number[];
  /** The comments after the move, commands such as `[%clk 0:05:00]` included. */
  readonly comments?: readonly string[];
  /** Lines that are played instead of this move. */
  readonly variations?: readonly Variation[];
}

export interface Line {
  /** The comments before the first move. */
  readonly comments?: readonly string[];
  readonly moves: readonly MoveNode[];
  /**
   * Variations that start where this line ends, and so replace no move. PGN has no form for them: they are written as
   * variations that repeat the last move.
   */
  readonly continuations?: readonly Variation[];
}

export interface Variation extends Line {
  /** The comments after the closing bracket. */
  readonly commentsAfter?: readonly string[];
}

export interface GameTree extends Line {
  /** A game that was read always has a `Result`: `1-0`, `0-1`, `1/2-1/2` or `*`. */
  readonly tags: ReadonlyMap<string, string>;
  readonly start: Position;
}

/** By glyph. */
const MOVE_MARKS = [undefined, '!', '?', '!!', '??', '!?', '?!'];

/** Whether a glyph judges the move, and not the position. */
export const isMoveMark = (nag: number): boolean => MOVE_MARKS[nag] !== undefined;

export const markOn = ({ nags }: MoveNode): string | undefined => nags?.map((nag) => MOVE_MARKS[nag]).find(Boolean);

/** By their glyphs' numbers, in the signs that every terminal has. */
const POSITION_MARKS: Readonly<Record<number, string>> = {
  10: '=',
  13: '~',
  14: '+=',
  15: '=+',
  16: '+/-',
  17: '-/+',
  18: '+-',
  19: '-+',
};

/** The mark on the position after the move, with a space before it. */
export const positionMarkOn = ({ nags }: MoveNode): string | undefined =>
  nags?.map((nag) => POSITION_MARKS[nag] && ` ${POSITION_MARKS[nag]}`).find(Boolean);

export const movesOf = ({ moves }: Line): Move[] => moves.map(({ move }) => move);

export const lineOf = (moves: readonly Move[]): Line => ({ moves: moves.map((move) => ({ move })) });

export const mainLine = (tree: GameTree): Game => Game.from(tree.start, movesOf(tree));

/** A game without annotations. */
export function treeOf(game: Game, tags: Readonly<Record<string, string>> = {}): GameTree {
  return { tags: new Map(Object.entries(tags)), start: game.start, ...lineOf(game.moves) };
}

/** The variations that leave a line after `plies` of its moves. */
export function variationsAt(line: Line, plies: number): readonly Variation[] {
  return (plies === line.moves.length ? line.continuations : line.moves[plies]?.variations) ?? [];
}
