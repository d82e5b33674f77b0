import type { Step } from '../../app/activity.ts';
import type { CommandTable } from '../../app/commands.ts';
import { refusal } from '../../app/effects.ts';
import type { Message } from '../../app/view.ts';
import { gameOnBoard, type Navigator } from '../../board/navigator.ts';
import type { Answered, Aside } from '../../board/questions.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { GameTree } from '../../chess/tree/tree.ts';
import type { Line } from '../../engine/analyser.ts';
import type { Exploration, Explorer, IndexedGame } from '../../records/explorer.ts';
import type { Repertoire } from '../../records/repertoires.ts';
import type { Study, StudySummary } from '../../records/study.ts';
import type { Diagram } from './diagram.ts';

export interface EngineLines {
  /** The outside engine's, if one is searching. */
  readonly engine?: string;
  readonly depth: number;
  readonly lines: readonly (Line & { readonly reason?: string })[];
}

/** The games that the explorer looks in. */
export interface Source {
  readonly title: string;
  readonly explorer: Explorer;
  readonly side?: Color;
}

export interface Explored extends Exploration {
  /** Of the position. */
  readonly key: number;
  /** The first few of its games. */
  readonly examples: readonly IndexedGame[];
}

export interface AnalysisState {
  /** Its chapter at `chapter` can always be read. */
  readonly study: Study;
  /** The study before each edit, and after each edit that was undone; the nearest last. */
  readonly past: readonly Study[];
  readonly undone: readonly Study[];
  readonly orientation: Color;
  /** Of the position on the board. */
  readonly engine?: EngineLines | { readonly fault: string };
  readonly isEngineOff?: boolean;
  readonly aside?: Aside;
  /** Set while the panel is the explorer's. */
  readonly source?: Source;
  readonly explored?: Explored;
  readonly indexing?: number;
  /** Set while a position is being set up. */
  readonly diagram?: Diagram;
  /** A list in place of the panel. */
  readonly list?: 'chapters' | readonly StudySummary[];
  /** The one that `add` and `remove` change, unless they are told another. */
  readonly repertoire?: Pick<Repertoire, 'name' | 'side'>;
  readonly canUseFiles: boolean;
}

export type AnalysisEvent =
  | Answered
  /** `isAsked` where the player typed a command for it, and so is to be told. */
  | { readonly type: 'searched'; readonly engine: AnalysisState['engine']; readonly isAsked?: boolean }
  | { readonly type: 'indexing'; readonly share: number }
  | { readonly type: 'explored'; readonly source: Source; readonly explored: Explored; readonly isAsked?: boolean }
  | { readonly type: 'listed'; readonly studies: readonly StudySummary[] }
  | { readonly type: 'written'; readonly file: NonNullable<Study['file']>; readonly message: Message }
  | { readonly type: 'engine chosen'; readonly command: string; readonly name?: string }
  | { readonly type: 'told'; readonly message: Message; readonly repertoire?: AnalysisState['repertoire'] };

export type Turn = Step<AnalysisState, AnalysisEvent>;
export type Commands = CommandTable<AnalysisState, Turn>;

export const refuse = (state: AnalysisState, text: string): Turn => ({ state, effects: [refusal(text)] });

/** A task's fault, as the player is told it. */
export const toldOfFault = (cause: string): AnalysisEvent => ({
  type: 'told',
  message: { text: `${cause[0].toUpperCase()}${cause.slice(1).replace(/\.?$/, '.')}`, tone: 'bad', isVerbatim: true },
});

export function placeOf({ study: { chapters, chapter, path } }: AnalysisState): Navigator {
  return { tree: chapters[chapter].tree as GameTree, path };
}

export const shownGame = (state: AnalysisState): Game => gameOnBoard(placeOf(state));
