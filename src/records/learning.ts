/** What is kept of the player's mistakes. Dates are milliseconds since 1970. */

import { makeFen } from '../chess/notation/fen.ts';
import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import type { Kind } from '../coach/kinds.ts';
import type { Phase } from '../engine/eval/principles.ts';
import { digestOf } from './digest.ts';
import type { Conduct } from './habits/habits.ts';

/** One error, as progress quotes it. */
export interface Slip {
  readonly ply: number;
  /** Such as `12... Nd5`. */
  readonly move: string;
  /** Points of winning chances. */
  readonly loss: number;
  readonly kind?: Kind;
  readonly text: string;
}

/** What a review found of the player's own moves: small, so that progress can read all of them. */
export interface Findings {
  readonly gameId: string;
  readonly accuracy: number;
  readonly phases: Partial<Record<Phase, { readonly moves: number; readonly accuracy: number }>>;
  readonly slips: readonly Slip[];
  /** Missing from the findings of 0.1.0. */
  readonly conduct?: Conduct;
}

/** A position where the player went wrong. */
export interface Mistake {
  readonly gameId: string;
  /** Which game it was, in words. */
  readonly source: string;
  /** Up to the position. */
  readonly game: Game;
  readonly played: Move;
  readonly kind?: Kind;
}

/** A position is one card, however many games reached it. */
export const cardIdOf = ({ game }: Pick<Mistake, 'game'>): string =>
  digestOf(makeFen(game.position).split(' ', 4).join(' '));

/** FSRS's estimate of how well something is known, as of the last time it was asked. */
export interface Memory {
  readonly askedAt: number;
  /** In days. */
  readonly stability: number;
  readonly difficulty: number;
  readonly reps: number;
  readonly lapses: number;
}

export interface Schedule {
  readonly due: number;
  /** Undefined until it has been asked. */
  readonly memory?: Memory;
}

/** Anything that comes back on the spaced schedule. */
export interface Card<Content> extends Schedule {
  readonly id: string;
  readonly content: Content;
}
