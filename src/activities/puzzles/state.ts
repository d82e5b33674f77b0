import type { Step } from '../../app/activity.ts';
import type { Message } from '../../app/view.ts';
import type { Branch } from '../../board/branch.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Square } from '../../chess/rules/square.ts';
import type { Explanation, Remark } from '../../coach/explanation.ts';
import type { PuzzleTheme } from '../../records/puzzle-themes.ts';
import type { Collection, Puzzle } from './puzzle.ts';
import type { Grade } from './rating.ts';

/** One puzzle on the board. */
export interface Attempt {
  readonly puzzle: Puzzle;
  /** The weakness that it was chosen for. */
  readonly weakness?: PuzzleTheme;
  readonly isRepeat: boolean;
  /** The opponent's first move, and what has been played since. */
  readonly game: Game;
  /** At this turn. */
  readonly hints: number;
  readonly isHelped?: boolean;
  /** Its first outcome, which is the one that counts. */
  readonly grade?: Grade;
  /** What that did to the rating, once it is saved. */
  readonly change?: number;
  readonly isOver?: boolean;
  readonly messages: readonly Message[];
  readonly marks: readonly Square[];
  /** What `show` would play out: the solution, or the answer to a wrong try. */
  readonly line?: Branch;
  readonly isShowing?: boolean;
}

export interface Sitting {
  readonly collection: Collection;
  readonly theme?: PuzzleTheme;
  /** The themes that come more often where none is chosen. */
  readonly weaknesses: readonly PuzzleTheme[];
  readonly rating: number;
  /** The ids of the puzzles so far. */
  readonly shown: readonly string[];
  readonly grades: readonly Grade[];
  /** Undefined before the first puzzle, and when there is none left. */
  readonly attempt?: Attempt;
  /** While the themes are listed: how many puzzles each has. */
  readonly counts?: ReadonlyMap<PuzzleTheme | undefined, number>;
  /** What the player is waiting for. Lines typed meanwhile are queued. */
  readonly awaiting?: 'puzzle' | 'coach' | 'reply';
  readonly queued: readonly string[];
  /** What was last said of the file. */
  readonly news?: string;
}

export interface Dealt extends Pick<Sitting, 'attempt' | 'rating' | 'news'> {
  readonly type: 'dealt';
}

export type PuzzleEvent =
  | Dealt
  | { readonly type: 'judged'; readonly explanation: Explanation }
  | { readonly type: 'replied' }
  | { readonly type: 'explained'; readonly heading: string; readonly merit: Remark }
  | { readonly type: 'rated'; readonly rating: number; readonly change?: number }
  | { readonly type: 'failed'; readonly message: string };

export type Turn = Step<Sitting, PuzzleEvent>;

export const attemptOf = ({ attempt }: Sitting): Attempt => attempt as Attempt;
export const amend = (state: Sitting, change: Partial<Attempt>): Sitting => ({
  ...state,
  attempt: { ...attemptOf(state), ...change },
});

/** How many of the solution's plies are on the board. */
export const plyOf = ({ game }: Attempt): number => game.moves.length - 1;

export const hasBoard = ({ attempt, counts }: Sitting): boolean => attempt !== undefined && !counts;
export const isSolving = (state: Sitting): boolean => hasBoard(state) && !state.attempt?.isOver;
export const isFinished = (state: Sitting): boolean => hasBoard(state) && state.attempt?.isOver === true;
export const isShowing = (state: Sitting): boolean => hasBoard(state) && state.attempt?.isShowing === true;

/** One turn after another, with the effects of both. */
export function followed({ state, effects = [] }: Turn, next: (state: Sitting) => Turn): Turn {
  const turn = next(state);
  return { state: turn.state, effects: [...effects, ...(turn.effects ?? [])] };
}
