import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import type { Score } from '../chess/score.ts';

/** For one search. Each takes some 15 MB. */
export const MAX_THREADS = 128;

/** The mover's clock, in milliseconds. */
export interface ClockLimit {
  readonly remaining: number;
  /** Increment or delay. */
  readonly increment: number;
  readonly movesToGo?: number;
}

/** The search ends at the first limit it meets. With none, it runs until it is stopped. */
export interface Limits {
  readonly nodes?: number;
  readonly depth?: number;
  /** Milliseconds. */
  readonly movetime?: number;
  readonly clock?: ClockLimit;
  /** Stop at a mate in this many moves or fewer. */
  readonly mate?: number;
}

export interface AnalysisRequest {
  readonly game: Game;
  readonly limits: Limits;
  /** How many of the best moves get a line. One by default. */
  readonly multiPv?: number;
  /** Look only at these first moves. */
  readonly only?: readonly Move[];
}

export interface Line {
  /** Legal from the position searched, and never empty. It may end in the middle of an exchange. */
  readonly moves: readonly Move[];
  /** Seen by the side to move in the position searched. A mate is forced, though a shorter one may exist. */
  readonly score: Score;
}

export interface Analysis {
  /** Best first. Empty when there is no legal move. */
  readonly lines: readonly Line[];
  readonly depth: number;
  readonly nodes: number;
}

/**
 * Full-strength analysis. Every request starts from empty tables, so with node or depth limits the same
 * request has the same answer on every machine. Aborting rejects with the signal's reason.
 */
export interface Analyser {
  analyse(request: AnalysisRequest, signal?: AbortSignal): Promise<Analysis>;
}
