import type { View } from '../../../app/view.ts';
import type { Square } from '../../../chess/rules/square.ts';
import { EMPTY_PROMPT, type Prompt } from './prompt.ts';
import type { PaneName, Region } from './target.ts';

export interface Drag {
  /** The square under the mouse. */
  readonly over?: Square;
  /** Whether the piece was in hand before the press, so that a click puts it back. */
  readonly wasHeld: boolean;
}

/** What the screen remembers for itself. All else comes from the view. */
export interface ScreenState {
  readonly prompt: Prompt;
  /** Where the board's cursor was left. It shows only while the keys are moving it. */
  readonly cursor?: Square;
  readonly isCursorShown: boolean;
  /** The square of the piece that has been picked up. */
  readonly held?: Square;
  readonly drag?: Drag;
  /** The focused row of each menu that has been used, so that going back finds it as it was left. */
  readonly focus: Readonly<Record<string, { readonly row: number; readonly label?: string } | undefined>>;
  /** While it is, the prompt filters the commands. */
  readonly isPaletteOpen?: boolean;
  /** The focused answer to the question. */
  readonly answer: number;
  /** The first line in sight, in a pane that the player has scrolled. */
  readonly scroll: Readonly<Partial<Record<PaneName, number>>>;
  /** The block of the panel that is kept in sight until then. */
  readonly anchor: number;
}

export const INITIAL_STATE: ScreenState = {
  prompt: EMPTY_PROMPT,
  isCursorShown: false,
  focus: {},
  answer: 0,
  scroll: {},
  anchor: 0,
};

const HAND: readonly string[] = ['prompt', 'cursor', 'isCursorShown', 'held', 'drag'] satisfies (keyof ScreenState)[];

export function differsOnlyInHand(a: ScreenState, b: ScreenState): boolean {
  const parts = Object.keys({ ...a, ...b }) as (keyof ScreenState)[];
  return parts.every((part) => HAND.includes(part) || (a[part] || false) === (b[part] || false));
}

/** What a key is read against. */
export interface Situation {
  readonly view: View;
  /** Where things were drawn. */
  regions(): readonly Region[];
}

export interface Reaction {
  readonly state: ScreenState;
  /** A line for the activity. */
  readonly send?: string;
  /** Pasted text for the session to read. */
  readonly paste?: string;
}
