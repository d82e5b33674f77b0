import type { View } from '../../../app/view.ts';
import type { ScreenState } from '../input/state.ts';
import type { Suggestion } from '../input/suggestions.ts';

/** All that a frame is drawn from. */
export interface Scene {
  readonly view: View;
  readonly state: ScreenState;
  readonly suggestions: readonly Suggestion[];
  readonly showsTargets: boolean;
  readonly isFullScreen: boolean;
}
