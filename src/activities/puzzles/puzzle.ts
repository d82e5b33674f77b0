import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { PuzzleTheme } from '../../records/puzzle-themes.ts';

/** What the solver is up against, in a puzzle that is to be held and not won. */
export interface Danger {
  /** What the opponent would mate or win with after a pass. Empty if the danger is of another sort. */
  readonly threat: readonly Move[];
  /** The most natural of the moves that lose, and the play after it. */
  readonly failure: readonly Move[];
}

/** A position with one move that wins, or one that holds, and the play that proves it. */
export interface Tactics {
  /** One move long: the opponent's, which lets the solver in. */
  readonly game: Game;
  /** The solver's moves and the replies between them. The solver has the first and the last. */
  readonly solution: readonly Move[];
  /** How play would go on, where the gain is not complete by the end of the solution. */
  readonly followUp: readonly Move[];
  /** Undefined where the solver wins. */
  readonly danger?: Danger;
}

/** A puzzle that has not been set up on a board yet, which would be too slow for all of them. */
export interface Listing {
  /** What it is remembered by. */
  readonly id: string;
  /** Undefined where a file gives none. */
  readonly rating?: number;
  /** The most telling first. */
  readonly themes: readonly PuzzleTheme[];
  /** Undefined if it proves not to be legal. */
  setUp(): Tactics | undefined;
}

export interface Puzzle extends Tactics, Omit<Listing, 'setUp'> {
  /** Whether Stockfish has confirmed its line. A file's line may be anything. */
  readonly isConfirmed: boolean;
}

/** The puzzles that ship, or those of a file. */
export interface Collection {
  /** Undefined for those that ship. */
  readonly fileName?: string;
  listings(): readonly Listing[];
  /** Reads what is left of a long file, until `signal` aborts. A later call waits for the first. */
  readOn?(signal?: AbortSignal): Promise<void>;
  /** What the player should know of the file, so far. */
  news?(): string | undefined;
}
