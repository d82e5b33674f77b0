/** Lessons are data of these types. `tools/syllabus/check.ts` and the tests check their words against their boards. */

import { startPosition } from '../chess/notation/fen.ts';
import { parseSanLine } from '../chess/notation/san.ts';
import { Game } from '../chess/rules/game.ts';
import type { Kind } from '../coach/kinds.ts';
import { parseDiagram } from './diagram.ts';

/** A pattern is matched against the move's SAN. `draw` is any move that ends the game level at once. */
export type Rule = 'check' | 'mate' | 'stalemate' | 'draw' | RegExp;

/**
 * One thing to do on the board. Without `rule`, `theme` or `isRoute`, the player has to find the moves of `line`,
 * or others that the engine rates as highly.
 */
export interface Problem {
  /** As `parseDiagram` reads it. Without it, the starting position. */
  readonly at?: string;
  /** SAN that is played first. The player has the side that is then to move. */
  readonly after?: string;
  /** SAN that follows `after`, and is only told in words: the board stays as it was until the exercise is over. */
  readonly unseen?: string;
  readonly ask: string;
  /** The solution in SAN: the player's moves, with the replies between them. */
  readonly line: string;
  /** The idea, short of the move. It is also said after a move that is sound but beside the point. */
  readonly hint: string;
  /** Said once it is solved. With a `rule` or a `theme`, it must be true after every right answer. */
  readonly done: string;
  /** Every move that meets the rule is right, and the engine is not asked. */
  readonly rule?: Rule;
  /** Every move whose SAN matches is right, unless the coach finds it a mistake or worse. */
  readonly theme?: RegExp;
  /** The other side stands still. `line` is a shortest way for one piece to its last square; any as short will do. */
  readonly isRoute?: boolean;
  /** The move has to be typed exactly as `line` has it. */
  readonly isSpelled?: boolean;
  /** Squares to mark, with spaces between. */
  readonly marks?: string;
}

export const ENDING_TYPES = ['pawn', 'rook', 'minor-piece', 'queen'] as const;
export type EndingType = (typeof ENDING_TYPES)[number];

/** What lessons and endgame drills have in common. */
export interface Subject {
  /** The id of the principle, motif or idea that it teaches, where there is one. */
  readonly id: string;
  readonly title: string;
  /** Of the player that it suits, on the levels' scale. */
  readonly rating: number;
  /** The type of ending that it teaches, if it teaches one. */
  readonly ending?: EndingType;
  /** Further kinds that it is the lesson for. */
  readonly covers?: readonly Kind[];
  readonly text: string;
}

/** What a lesson on a pawn structure has beside its exercises. */
export interface Structure {
  /** Each side's plan. */
  readonly white: string;
  readonly black: string;
  /** SAN that leads to a level position with the structure, to be played out. */
  readonly after: string;
}

export interface Lesson extends Subject {
  readonly structure?: Structure;
  readonly exercises: readonly Problem[];
}

/** Up to the position in which the player is to move. */
export function gameOf({ at, after = '', unseen = '' }: Pick<Problem, 'at' | 'after' | 'unseen'>): Game {
  const start = at ? parseDiagram(at) : startPosition();
  return Game.from(start, parseSanLine(start, `${after} ${unseen}`.trim()));
}

/** Up to the position that the player is shown. */
export const shownGameOf = ({ at, after }: Problem): Game => gameOf({ at, after });
