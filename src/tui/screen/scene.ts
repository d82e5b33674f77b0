import type { View } from '../../app/view.ts';
import type { Size } from './geometry.ts';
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
