import type { View } from '../../app/view.ts';
import type { Rect, Size } from './geometry.ts';
import type { ScreenState } from './input/state.ts';
import type { Suggestion } from './input/suggestions.ts';
import type { Look } from './look.ts';

/** All that a frame is drawn from. */
export interface Scene {
  readonly view: View;
  readonly state: ScreenState;
  /** Of the window. */
  readonly size: Size;
  readonly look: Look;
  readonly suggestions: readonly Suggestion[];
  readonly showsTargets: boolean;
  readonly isFullScreen: boolean;
}

/** The player's hand is the line being typed, the cursor and the piece that is held. */
export type SmallChange = 'hand' | 'clock';

/** A part of the screen that can be drawn again by itself. See `<Live>`. */
export interface LivePart {
  readonly follows: SmallChange;
  draw(scene: Scene): readonly string[];
  /** As they were last drawn. */
  lines: readonly string[];
  area(): Rect;
}
