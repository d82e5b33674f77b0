import type { Point } from './geometry.ts';

/** Styled text, and the cell that it starts in. */
export interface Patch extends Point {
  readonly text: string;
}

/** Patches of one style each, which cover a row of the window from edge to edge. */
export type Row = readonly Patch[];

export const rowText = (row: Row): string => row.map(({ text }) => text).join('');

/** What turns the rows `old` into `rows`. Without `old`, the window is empty. */
export function changes(rows: readonly Row[], old?: readonly Row[]): Patch[] {
  return rows.flatMap((row, y) => {
    const shown = old && new Map(old[y].map(({ x, text }) => [x, text]));
    const joined: Patch[] = [];
    let isInChange = false;
    for (const patch of row) {
      const isNew = shown ? shown.get(patch.x) !== patch.text : patch.text.trim() !== '';
      const last = isNew && isInChange ? joined.pop() : undefined;
      if (isNew) joined.push(last ? { ...last, text: last.text + patch.text } : patch);
      isInChange = isNew;
    }
    return joined;
  });
}
