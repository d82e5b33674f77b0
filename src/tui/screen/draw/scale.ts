import type { Size } from '../geometry.ts';
import type { Look } from './look.ts';
import type { SpriteSize } from './sprites.ts';

/** The size of a square. A cell is about twice as high as wide; an odd width has a middle for the piece. */
export interface Scale extends Size {
  /** Without it, a piece is one character. */
  readonly sprite?: SpriteSize;
  /** Ranks meet halfway down a row, which puts a character in the middle of a square two rows high. */
  readonly isStaggered?: boolean;
}

const withSprite = (sheet: number, zoom = 1): Scale => ({
  width: sheet * zoom + 2,
  height: ((sheet + 1) * zoom) / 2,
  sprite: { sheet, zoom },
});

const LARGE = [withSprite(13, 2), withSprite(11, 2), withSprite(9, 2), ...[13, 11, 9, 7, 5].map((n) => withSprite(n))];
const SMALL: readonly Scale[] = [
  { width: 5, height: 2, isStaggered: true },
  { width: 5, height: 2 },
  { width: 4, height: 2, isStaggered: true },
  { width: 4, height: 2 },
  { width: 2, height: 1 },
];

/** Largest first. */
export function scalesFor(look: Look): readonly Scale[] {
  if (look.hasPixels) return [...LARGE, ...SMALL];
  return [{ width: 7, height: 3 }, ...SMALL.filter((scale) => !scale.isStaggered)];
}

export function boardSize({ width, height, isStaggered }: Scale): Size {
  return { width: 8 * width, height: 8 * height + (isStaggered ? 1 : 0) };
}
