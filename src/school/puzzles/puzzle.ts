import type { MotifId } from '../../coach/kinds.ts';
import type { Game } from '../../engine/rules/game.ts';
import type { Move } from '../../engine/rules/move.ts';

/** A position with one clearly winning move, and the play that proves it. */
export interface Tactics {
  /** One move long: the opponent's, which lets the solver in. */
  readonly game: Game;
  /** The solver's moves and the replies between them. The solver has the first and the last. */
  readonly solution: readonly Move[];
  /** How play would go on, where the gain is not complete by the end of the solution. */
  readonly sequel: readonly Move[];
}

/** A puzzle that has not been set up on a board yet. There may be millions. */
export interface Listing {
  readonly id: string;
  readonly rating: number;
  /** The most telling first. */
  readonly themes: readonly MotifId[];
}

export interface Puzzle extends Tactics, Listing {}
