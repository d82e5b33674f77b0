import type { Square } from '../../../chess/rules/square.ts';
import { contains, type Point, type Rect } from '../geometry.ts';

export type PaneName = 'moves' | 'panel';

/** What lies under the mouse. */
export type Target =
  | { readonly kind: 'square'; readonly square: Square }
  /** `row` is the menu's row that takes the focus. */
  | { readonly kind: 'command'; readonly command: string; readonly row?: number }
  | { readonly kind: 'menu' }
  /** `offset` is the first line in sight, and `limit` the highest that it can be. */
  | { readonly kind: 'pane'; readonly name: PaneName; readonly offset: number; readonly limit: number };

export interface Region extends Rect {
  readonly target: Target;
}

/** What was drawn last comes first. */
export function targetsAt(regions: readonly Region[], point: Point): Target[] {
  return regions.flatMap((region) => (contains(region, point) ? [region.target] : [])).reverse();
}
