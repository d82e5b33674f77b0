/** What an activity shows, with nothing about terminals in it. The screen and the line mode both draw this. */

import type { Language } from '../chess/notation/letters.ts';
import type { Move } from '../chess/rules/move.ts';
import type { Color, Piece, Role } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import type { Square } from '../chess/rules/square.ts';
import type { TreePlace } from '../chess/tree/edit.ts';

export type Tone = 'plain' | 'quiet' | 'good' | 'warning' | 'bad' | 'hint';

/** Something said to the player. */
export interface Message {
  readonly heading?: string;
  readonly text: string;
  readonly tone?: Tone;
  /** The text is from a player's file, so its piece letters stay as they are. */
  readonly isVerbatim?: boolean;
  /** Where the text starts with a numbered line: what a click on each of its moves sends. */
  readonly steps?: readonly string[];
  /** The heading is news that must not be missed, such as "You won". */
  readonly isBanner?: boolean;
}

/** The headings that help and the menu list commands under, in this order. */
export const GROUPS = {
  here: 'On this screen',
  coach: 'Ask the coach',
  game: 'The game',
  step: 'Step through the moves',
  edit: 'Annotate',
  study: 'The study',
  people: 'Play people',
  go: 'Go to',
  board: 'Read the board',
  settings: 'Settings',
  help: 'Help',
} as const;

export type Group = keyof typeof GROUPS;

/** Something that the player can type. Keys, menus and buttons all come down to one of these. */
export interface Command {
  readonly name: string;
  /** How its argument is shown in help, as in `what if MOVE`. */
  readonly argument?: string;
  readonly summary: string;
  /** Without one, it belongs to this screen alone: `here`. */
  readonly group?: Group;
  /**
   * A character that runs it from an empty prompt (with Enter, if a move or a word could begin so), or
   * `pageup`, `pagedown`, `home`, `end`, or `left` or `right`, which yield to the board's cursor while it shows.
   */
  readonly key?: string;
  /** A second named key for it, which the bar of keys does not show. */
  readonly otherKey?: string;
  /** Its words in the bar of keys; without them it is only in help and the menu. */
  readonly label?: string;
}

export interface PlayerLine {
  readonly name: string;
  readonly detail: string;
  /** What this player has taken, and by how many points they lead. */
  readonly captured?: readonly Role[];
  readonly lead?: number;
  readonly clock?: { readonly milliseconds: number; readonly isRunning: boolean };
}

/** What a square or an arrow stands for. PGN has the same four as green, red, yellow and blue. */
export type ShapeRole = 'suggestion' | 'danger' | 'target' | 'key';

/** An arrow or, without `to`, a marked square. */
export interface Shape {
  readonly role: ShapeRole;
  readonly from: Square;
  readonly to?: Square;
}

export interface BoardView {
  readonly position: Position;
  /** The game that led here, for `analyse` to open. */
  readonly place?: TreePlace;
  /** The side at the bottom. */
  readonly orientation: Color;
  readonly lastMove?: Move;
  /** The squares that the coach is talking about. Those without a shape are shown as key squares. */
  readonly marks: readonly Square[];
  readonly shapes?: readonly Shape[];
  /** Set while a position is being edited: the piece on each square. A touched square is sent as `put e4`. */
  readonly edited?: readonly Piece[];
  /** What is left out of the drawing: the pieces in blindfold play, or the names of the ranks and files. */
  readonly hides?: 'pieces' | 'coordinates';
  /** A game is being played on it, so the blindfold applies. */
  readonly isLive?: boolean;
  /** Whether the player may move a piece now. */
  readonly isMovable: boolean;
  /** The side whose next move is kept, if it is made while the other side thinks. */
  readonly waiting?: Color;
  /** By colour. */
  readonly players?: readonly [PlayerLine, PlayerLine];
  /** White's winning chances, from 0 to 100. */
  readonly chances?: number;
}

export interface MoveEntry {
  readonly san: string;
  readonly mark?: string;
  readonly comment?: string;
  /** Whether it is the move that led to the position on the board. At most one entry of a whole list is. */
  readonly isCurrent?: boolean;
  /** What a click on it sends. */
  readonly command?: string;
  /** Shown after it. Most replace it; one that goes on from the end of a line has a later `firstPly`. */
  readonly variations?: readonly MoveLine[];
}

export interface MoveLine {
  /** Plies before the first entry, counted from White's first move. */
  readonly firstPly: number;
  readonly entries: readonly MoveEntry[];
  /** How many of the entries have been played on the board that is shown. */
  readonly current: number;
}

/** The main line. */
export interface MoveList extends MoveLine {
  /** The opening's name. */
  readonly tag?: string;
  /** In a low window, the panel takes its room. */
  readonly isOptional?: boolean;
}

/** A part of a panel or page. Bars run from -1 to 1. */
export type Block =
  | ({ readonly kind: 'text' } & Message)
  | {
      readonly kind: 'table';
      readonly heading?: string;
      readonly columns?: readonly string[];
      readonly rows: readonly (readonly string[])[];
      /** Its piece letters stay English, as in FEN and PGN. */
      readonly isVerbatim?: boolean;
    }
  | {
      readonly kind: 'bars';
      readonly heading: string;
      readonly bars: readonly { readonly label: string; readonly value: number }[];
      /** Only for the room that the other blocks leave: the last bars, or all, may be left out. */
      readonly isOptional?: boolean;
    }
  | {
      readonly kind: 'chart';
      readonly heading: string;
      readonly values: readonly number[];
      readonly range: readonly [low: number, high: number];
      readonly cursor?: number;
      /** Where the values are this side's share of a whole: it is drawn in two tones, with a line at the middle. */
      readonly side?: Color;
      /** Labels for some values, such as move numbers. */
      readonly ticks?: readonly { readonly index: number; readonly label: string }[];
      readonly marks?: readonly { readonly index: number; readonly tone: Tone }[];
      /** The chart in words, for line mode. */
      readonly summary: string;
    }
  | { readonly kind: 'progress'; readonly heading: string; readonly done: number; readonly total: number };

export interface Panel {
  readonly title: string;
  readonly tag?: string;
  readonly blocks: readonly Block[];
}

/** What the screen shows beside a list, of the row that has the focus. */
export interface Preview {
  readonly board?: BoardView;
  readonly blocks: readonly Block[];
}

/** Picking it sends `command` as if typed. */
export interface Choice {
  readonly label: string;
  /** Tabs part it into columns, which line up down a menu. */
  readonly detail?: string;
  readonly command: string;
  /** A heading above it, for it and the rows that follow. */
  readonly section?: string;
  /** Made only when it is shown. */
  preview?(): Preview;
}

/** One row with values to pick from by the left and right keys: a set-up question or a switch. */
export interface Field {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly selected: number;
  /** What to type, where the choices are too many to list. */
  readonly range?: string;
}

/** Rows that the up and down keys move through. */
export interface Menu {
  readonly heading?: string;
  readonly rows: readonly (Choice | Field)[];
  /** The command that Enter sends on a field. Without it, Enter picks the field's next value. */
  readonly submit?: string;
  /** The row that has the focus when the menu appears. */
  readonly initial?: number;
  /** Its rows come and go while the player reads it, as a lobby's do. The focus stays with its row. */
  readonly isLive?: boolean;
}

export interface View {
  readonly title: string;
  /** With a board, the panel stands beside it; without one, the panel is the page. */
  readonly board?: BoardView;
  readonly moves?: MoveList;
  readonly panel?: Panel;
  readonly menu?: Menu;
  /** The analysis board, on which a pasted position or game opens as it is. */
  readonly isAnalysis?: boolean;
  /** A game against a person elsewhere, while it is under way. */
  readonly isHelpOff?: boolean;
  /** Home, or the first run's question. It has large pieces above it where there is room. */
  readonly isFrontPage?: boolean;
  /** Asked at the prompt: which piece to promote to, or whether to start anew. Esc sends `back`. */
  readonly question?: { readonly text: string; readonly choices: readonly Choice[] };
  /** A passing word by the prompt, such as why a move was refused. */
  readonly notice?: Message;
  /** The piece letters that moves are shown and typed in, if not English. */
  readonly letters?: Language;
  /** Every command that works now. */
  readonly commands: readonly Command[];
}
