/**
 * What lessons, drills, puzzles, endgames and opening lines give to the loop that they share (`activity.ts`): a judge,
 * and words. The loop keeps the board, the hints, the shown lines and the commands.
 */

import type { Opener } from '../../app/activity.ts';
import type { Services } from '../../app/services.ts';
import type { Choice, Message, Shape, View } from '../../app/view.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { Square } from '../../chess/rules/square.ts';
import type { Asking } from '../../coach/coach.ts';
import type { Explanation, Remark } from '../../coach/explanation.ts';
import type { Recall } from '../../records/schedule.ts';

export type Awaitable<T> = T | Promise<T>;

/** What a judge may use. It can be passed to the coach as its `Asking`. */
export interface Context extends Asking {
  readonly services: Services;
  readonly signal: AbortSignal;
  /** How many hints the player has had for this move. */
  readonly hints: number;
  /** The coach on a move or, without one, on the best move. */
  explain(game: Game, move?: Move): Promise<Explanation>;
}

/** What comes of a try. */
export interface Ruling {
  /** The exercise once the move and any reply are played. Without it, the move is taken back. */
  readonly next?: Exercise;
  readonly messages: readonly Message[];
  readonly marks?: readonly Square[];
  /** For `show`: the move, and the play that refutes it or completes the solution. */
  readonly line?: readonly Move[];
  /** For `why`: what is wrong with the move. Without it, the first message's text. */
  readonly fault?: string;
  readonly isMiss?: boolean;
  /** The move stays on the board, marked `??`. */
  readonly isBlunder?: boolean;
  /** The series goes on at once, with the messages still on show. */
  readonly goesOn?: boolean;
  /** Text for the first message that takes a search. The outcome is saved before this is asked. */
  explain?(): Promise<Remark>;
}

export interface Labels {
  readonly title: string;
  /** The panel's title and tag. */
  readonly heading: string;
  readonly tag?: string;
  readonly opponent: string;
  /** Follows the player's colour. */
  readonly detail?: string;
  readonly movesTag?: string;
  /** The panel takes the room of the move list, except while a line is shown. */
  readonly hidesMoves?: boolean;
  /** The same, but only in a low window. */
  readonly needsRoom?: boolean;
}

/** What saving an outcome came to, such as a new rating or the date of the next review. */
export interface Saved {
  readonly text: string;
  readonly labels?: Partial<Labels>;
}

export interface NextTopic {
  readonly title: string;
  readonly open: Opener;
}

/** An exercise as it stands at one of the player's turns, or at its end. It never changes: a ruling brings the next. */
export interface Exercise {
  /** Tells it from the others of its series. */
  readonly id: string;
  /** Up to the position on the board. */
  readonly game: Game;
  readonly you: Color;
  /** Undefined while there is a move to find. */
  readonly end?: 'solved' | 'failed';
  /** Only where a wrong move stays on the board: how many moves the player had made before it. */
  readonly slip?: number;
  /** The player is told the move, so finding it shows no knowledge and a hint is no miss. */
  readonly isMoveGiven?: boolean;
  /** Whether `why` may explain the moves so far before the end, which in a combination would give the rest away. */
  readonly explainsEarly?: boolean;
  /** So many of the game's last plies are kept off the board, for the player to picture. */
  readonly unseen?: number;
  /** What would give the answer away. */
  readonly hides?: 'coordinates' | 'board';

  readonly labels: Labels;
  /** What line mode prints when it is set up. */
  readonly intro: readonly (Message | 'board')[];
  /** Stays in the panel, above what was said last. */
  readonly prompt: readonly Message[];
  readonly marks?: readonly Square[];
  readonly shapes?: readonly Shape[];
  /** Shown by the prompt whenever it changes from one exercise to the next. */
  readonly news?: string;
  /** Where `next` leads in place of another exercise. */
  readonly nextTopic?: NextTopic;

  /** `typed` is the player's own text for the move. `leaveWith` closes the series, and is read by what lies under it. */
  judge(move: Move, context: Context, typed: string): Awaitable<Ruling | { readonly leaveWith: string }>;
  /** Where the answer is no move but a word, such as a square's name. An `InputError` refuses it at no cost. */
  judgeWords?(text: string, context: Context): Ruling;
  /** The last one names the move, and counts as a miss. */
  hints(context: Context): Awaitable<readonly Remark[]>;
  /** The ruling when the player gives up. */
  answer(context: Context): Awaitable<Ruling>;
  /** The reason for the last move of `game`, where the judge knows better than the coach. */
  why?(game: Game, context: Context): Awaitable<Remark | undefined>;
  /** Work to do while the player thinks. */
  prepare?(context: Context): Promise<unknown>;
  /** Called once, with the first outcome: at the first miss, or else at the end. */
  save?(recall: Recall, services: Services): Saved;
  /** The panel's last words, said whenever they change. `saved` is the text that `save` gave. */
  footer?(recall: Recall, saved?: string): Message | undefined;
  /** The menu at the end. Enter takes the first. */
  choices(recall: Recall): readonly Choice[];
  /** What `retry` starts from at the end, if not the first turn as it was. */
  again?(): Exercise;
}

/** An exercise that the player has left. */
export interface Result {
  /** As it last stood. */
  readonly exercise: Exercise;
  /** Its first outcome. Undefined if it was skipped before there was one. */
  readonly recall?: Recall;
  /** At any try. */
  readonly isSolved: boolean;
}

/** Shown in place of a board, as at the end of a series. */
export interface Page extends Pick<View, 'title' | 'panel' | 'menu'> {
  /** The refusal of a line that is no command. */
  readonly refusal?: string;
  /** Any line puts it away, and is then read as usual. */
  readonly isPassing?: boolean;
  readonly intro?: Exercise['intro'];
  readonly news?: string;
}

/** Exercises, one after another. */
export interface Series {
  /** Read before the first exercise, and again by `text`. */
  readonly text?: Message;
  /** Undefined closes the series. An `InputError` keeps the player where they are. */
  next(past: readonly Result[], services: Services): Awaitable<Exercise | Page | undefined>;
  /** Work to do for as long as the series is open. */
  prepare?(signal: AbortSignal): Promise<unknown> | undefined;
}

export const DONE: Choice = { label: 'Done', command: 'done' };

export const nextChoice = (label: string): Choice => ({ label, command: 'continue' });
