/** In cells, from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export const contains = (rect: Rect, { x, y }: Point): boolean =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

export function centred(size: Size, within: Size): Rect {
  return { ...size, x: (within.width - size.width) >> 1, y: (within.height - size.height) >> 1 };
}

/** The first `height` rows, and the rest. */
export function splitRows(rect: Rect, height: number): [Rect, Rect] {
  return [
    { ...rect, height },
    { ...rect, y: rect.y + height, height: rect.height - height },
  ];
}

/** The first `width` columns, and the rest. */
export function splitColumns(rect: Rect, width: number): [Rect, Rect] {
  return [
    { ...rect, width },
    { ...rect, x: rect.x + width, width: rect.width - width },
  ];
}
