import type { Effect, Step } from '../../app/activity.ts';
import type { CommandTable } from '../../app/commands.ts';
import type { Block, Message, Shape } from '../../app/view.ts';
import { gameOnBoard, type Navigator } from '../../board/navigator.ts';
import type { Clock } from '../../chess/clock.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Outcome } from '../../chess/rules/outcome.ts';
import { type Color, colorName } from '../../chess/rules/piece.ts';
import type { Square } from '../../chess/rules/square.ts';
import { printable } from '../../chess/text.ts';
import { isInVariation } from '../../chess/tree/path.ts';
import type { Bar, Explanation, Voice } from '../../coach/explanation.ts';
import type { Kind } from '../../coach/kinds.ts';
import type { Choice } from '../../engine/levels/choice.ts';
import type { OpeningName, PlayedGame } from '../../records/games.ts';
import { levelOf, sideOf } from '../../records/played-game.ts';
import type { Settings } from '../../records/settings.ts';

/** What a question to the coach came to. With no message, there was nothing to say. */
export interface Finding {
  readonly message?: Message;
  /** In place of a message. */
  readonly block?: Block;
  readonly squares?: readonly Square[];
  /** For the position that it was asked about. */
  readonly shapes?: readonly Shape[];
  readonly explanation?: Explanation;
  readonly tipKey?: string;
  /** The principle or motif that it names, where there is no `explanation` to tell. */
  readonly topic?: Kind;
  /** The answer turned out to give a move away, as a hint does. */
  readonly isHelp?: boolean;
  /** Set when the answer ends the game. */
  readonly outcome?: Outcome;
}

/** `spoken` is for line mode alone: the screen shows the same on the board. */
export type NoteKind = 'spoken' | 'news' | 'verdict' | 'reason' | 'tip' | 'hint' | 'answer' | 'ending';

/** One thing said during the game. */
export interface Note extends Finding {
  readonly id: number;
  readonly kind: NoteKind;
  /** How many plies had been played in the position that it belongs to. */
  readonly ply: number;
  readonly isPending?: boolean;
}

export interface Standing {
  /** White's, from 0 to 100. */
  readonly chances?: number;
  readonly bars?: readonly Bar[];
}

export interface GameState {
  readonly played: PlayedGame;
  readonly clock?: Clock;
  /** As they were at the latest event. */
  readonly now: number;
  readonly settings: Settings;
  readonly notes: readonly Note[];
  readonly nextNote: number;
  /** Notes with lower ids have been printed. */
  readonly nextSaid: number;
  /** By the number of plies played. */
  readonly standings: readonly (Standing | undefined)[];
  /** Lines typed while the computer thinks. */
  readonly queued: readonly string[];
  /** Where the board is, when it does not show the game as it stands. */
  readonly browsing?: Navigator;
  /** Of the coach's line, while `browsing` is in one. */
  readonly lineTitle?: string;
  /** The ply at which the player is trying for a better move. */
  readonly retrying?: number;
  readonly isDrawOffered?: boolean;
  /** The opponent could not move, and waits to be asked again. */
  readonly isStalled?: boolean;
  /** See `GameOptions`. */
  readonly isArranged?: boolean;
}

export type GameEvent =
  | { readonly type: 'found'; readonly id: number; readonly finding: Finding }
  | { readonly type: 'chosen'; readonly choice: Pick<Choice, 'move' | 'line'> & Partial<Choice> }
  | { readonly type: 'stalled'; readonly message: string }
  | { readonly type: 'flag' }
  | { readonly type: 'named'; readonly opening?: OpeningName }
  | { readonly type: 'weighed'; readonly ply: number; readonly standing: Standing }
  | { readonly type: 'forked'; readonly id: string; readonly addedAt: number; readonly rewind: Rewind };

/** A return to an earlier position of the game. */
export interface Rewind {
  readonly plies: number;
  readonly text: string;
  readonly isRetry?: boolean;
  /** Whether the later moves stay in the game, as a variation. */
  readonly keepsLine?: boolean;
  /** What the player typed there. */
  readonly move?: string;
}

export type GameStep = Step<GameState, GameEvent>;
export type GameCommands = CommandTable<GameState, GameStep>;
export type Action = (state: GameState) => GameStep;

/** Each action in turn, with all their effects. */
export function chain(first: GameState, ...actions: readonly Action[]): GameStep {
  return actions.reduce<GameStep>(
    ({ state, effects = [] }, action) => {
      const step = action(state);
      return { state: step.state, effects: [...effects, ...(step.effects ?? [])] };
    },
    { state: first },
  );
}

export const emit =
  (...effects: readonly Effect<GameEvent>[]): Action =>
  (state) => ({ state, effects });

export const amended = (state: GameState, change: Partial<PlayedGame>): GameState => ({
  ...state,
  played: { ...state.played, ...change },
});

export const pliesOf = ({ played }: GameState): number => played.game.moves.length;
export const isOn = ({ played }: GameState): boolean => played.outcome === undefined;
export const isHuman = ({ played }: GameState, color: Color): boolean => played.players[color].kind === 'human';

export function isThinking(state: GameState): boolean {
  return isOn(state) && !state.isStalled && !isHuman(state, state.played.game.position.turn);
}

export const isPresent = ({ browsing }: GameState): boolean => browsing === undefined;
export const atPresent = (state: GameState): GameState => ({ ...state, browsing: undefined });
export const isInCoachLine = ({ browsing }: GameState): boolean => browsing?.returnTo !== undefined;

/** The game as the board shows it. */
export const shownGame = ({ played, browsing }: GameState): Game => (browsing ? gameOnBoard(browsing) : played.game);

/** The `ply` of a note about a position in a variation. It lasts until the board moves. */
export const OFF_THE_GAME = -1;

export function shownPly(state: GameState): number {
  const path = state.browsing?.path ?? [pliesOf(state)];
  return isInVariation(path) ? OFF_THE_GAME : path[0];
}

/** How the game ended, while the board shows its end. */
export const shownOutcome = (state: GameState): Outcome | undefined =>
  isPresent(state) ? state.played.outcome : undefined;

/** The index of the last move in `game` that a person made, or -1. */
export function lastHumanPly(state: GameState, game: Game): number {
  return game.moves.findLastIndex((_, ply) => isHuman(state, game.positions[ply].turn));
}

export function voiceOf({ played, settings }: GameState): Voice {
  const level = levelOf(played);
  return { you: sideOf(played), isSimple: level === 'beginner' || level === 'casual', isInWords: settings.words };
}

export function nameOf({ played }: GameState, color: Color): string {
  const player = played.players[color];
  if (player.kind === 'computer') return 'Computer';
  return player.name ? printable(player.name) : sideOf(played) === color ? 'You' : colorName(color);
}
