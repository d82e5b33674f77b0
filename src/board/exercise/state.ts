/** Where the player stands in a series of exercises. */

import type { Step } from '../../app/activity.ts';
import type { Message } from '../../app/view.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Square } from '../../chess/rules/square.ts';
import type { Recall } from '../../records/schedule.ts';
import type { Settings } from '../../records/settings.ts';
import type { Navigator } from '../navigator.ts';
import type { Exercise, Page, Result, Saved, Series } from './exercise.ts';

/** The exercise on the board, and what the player has done in it. */
export interface Attempt {
  readonly exercise: Exercise;
  /** The exercise as it stood before each of the player's moves. */
  readonly turns: readonly Exercise[];
  /** How this try has gone so far. */
  readonly recall: Recall;
  /** The first outcome, which is the one that counts. `id` is that of the exercise that it was saved for. */
  readonly outcome?: { readonly id: string; readonly recall: Recall; readonly saved?: Saved };
  readonly isSolved: boolean;
  /** How many hints were given for this move. */
  readonly hints: number;
  readonly messages: readonly Message[];
  readonly marks: readonly Square[];
  /** The move that the last hint has named. */
  readonly advises?: Move;
  /** What was wrong with the last try. */
  readonly fault?: string;
  /** What `show` plays out, after so many plies of the game. */
  readonly line?: { readonly plies: number; readonly moves: readonly Move[] };
  /** The plies of the game that are marked `??`. */
  readonly blunders: readonly number[];
  /** The exercise's position, in a tree that has the rest of the solution once the exercise is over. */
  readonly home: Navigator;
  /** Where the board is while the player steps through moves. */
  readonly stepping?: Navigator;
}

export interface Training {
  readonly series: Series;
  readonly settings: Settings;
  readonly past: readonly Result[];
  /** Undefined at the end of the series. */
  readonly attempt?: Attempt;
  /** Covers the board. */
  readonly page?: Page;
  readonly isTextShown?: boolean;
  /** Set while the judge is at work, with the move that it is judging. */
  readonly waiting?: { readonly move?: Move };
  /** Lines that were typed meanwhile. */
  readonly queued: readonly string[];
}

/** The judge's work is done, and this is the turn that it comes to. */
export interface Answered {
  readonly type: 'answered';
  readonly turn: Turn;
}

export type Turn = Step<Training, Answered>;

/** Only for a state that has one. */
export const attemptOf = ({ attempt }: Training): Attempt => attempt as Attempt;

export const amended = (state: Training, change: Partial<Attempt>): Training => ({
  ...state,
  attempt: { ...attemptOf(state), ...change },
});

/** The game as far as the board shows it. */
export const seenGame = ({ game, unseen }: Exercise): Game => (unseen ? game.upTo(game.moves.length - unseen) : game);

export const hasBoard = ({ attempt, page }: Training): boolean => attempt !== undefined && !page;
/** Not so in an exercise that is answered in words. */
export const hasMoves = (state: Training): boolean => hasBoard(state) && !state.attempt?.exercise.judgeWords;
export const isOpen = (state: Training): boolean => hasBoard(state) && !state.attempt?.exercise.end;
export const isOver = (state: Training): boolean => hasBoard(state) && !isOpen(state);
export const movesMade = (state: Training): number => (hasBoard(state) ? attemptOf(state).turns.length : 0);

export const footerOf = ({ exercise, recall, outcome }: Attempt): Message | undefined =>
  exercise.footer?.(recall, outcome?.saved?.text);
