import { clamp } from '../geometry.ts';
import type { KeyName } from './key.ts';
import type { ScreenState } from './state.ts';
import type { PaneName, Region } from './target.ts';

/** Does nothing to a pane that is not on the screen. `lines` is given the pane's height. */
export function scrolled(
  state: ScreenState,
  regions: readonly Region[],
  name: PaneName,
  lines: (height: number) => number,
): ScreenState {
  for (const { target, height } of regions) {
    if (target.kind !== 'pane' || target.name !== name) continue;
    // Keys that come together are read before the pane is drawn again.
    const from = Math.min(state.scroll[name] ?? target.offset, target.limit);
    return { ...state, scroll: { ...state.scroll, [name]: clamp(from + lines(height), 0, target.limit) } };
  }
  return state;
}

type Scroll = readonly [pane: PaneName, lines: (height: number) => number];

const PAGE_UP: Scroll = ['panel', (height) => -Math.max(1, height - 1)];
const PAGE_DOWN: Scroll = ['panel', (height) => Math.max(1, height - 1)];

/** What each key scrolls, when nothing else wants it. */
export const SCROLL_KEYS: Readonly<Partial<Record<KeyName, Scroll>>> = {
  up: ['panel', () => -1],
  down: ['panel', () => 1],
  'shift-up': ['panel', () => -1],
  'shift-down': ['panel', () => 1],
  pageup: PAGE_UP,
  pagedown: PAGE_DOWN,
  // Some terminals have neither a wheel nor shifted arrows.
  'ctrl-b': PAGE_UP,
  'ctrl-f': PAGE_DOWN,
  home: ['panel', () => -Infinity],
  end: ['panel', () => Infinity],
  'shift-left': ['moves', () => -1],
  'shift-right': ['moves', () => 1],
};
