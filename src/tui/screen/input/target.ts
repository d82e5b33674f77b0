import type { Square } from '../../../chess/rules/square.ts';
import { contains, type Point, type Rect } from '../geometry.ts';

export type PaneName = 'moves' | 'panel';

/** What lies under the mouse. */
export type Target =
  | { readonly kind: 'square'; readonly square: Square }
  /** `row` is the menu's row that takes the focus. */
  | { readonly kind: 'command'; readonly command: string; readonly row?: number }
  /** Words that stand in the text as something to type. */
  | { readonly kind: 'link'; readonly text: string }
  | { readonly kind: 'menu' | 'caret' }
  /** `offset` is the first line in sight, and `limit` the highest that it can be. */
  | { readonly kind: 'pane'; readonly name: PaneName; readonly offset: number; readonly limit: number };

export interface Region extends Rect {
  readonly target: Target;
}

/** A question's answers may lie over the board, and a pane lies under its own text. */
const TOP_DOWN: readonly Target['kind'][] = ['command', 'link', 'square', 'menu', 'pane', 'caret'];

/** The topmost first. */
export function targetsAt(regions: readonly Region[], point: Point): Target[] {
  const targets = regions.flatMap((region) => (contains(region, point) ? [region.target] : []));
  return targets.sort((a, b) => TOP_DOWN.indexOf(a.kind) - TOP_DOWN.indexOf(b.kind));
}
