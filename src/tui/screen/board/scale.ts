import type { Size } from '../geometry.ts';
import type { Look } from '../look.ts';
import type { SpriteSize } from './sprites.ts';

/** The size of a square. A cell is about twice as high as wide; an odd width has a middle for the piece. */
export interface Scale extends Size {
  /** Without it, a piece is one character. */
  readonly sprite?: SpriteSize;
  /** Ranks meet halfway down a row, which puts a character in the middle of a square two rows high. */
  readonly isStaggered?: boolean;
  /** Lines part the squares, for a terminal that has no colours to. They take each square's top row and left column. */
  readonly isRuled?: boolean;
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

const RULED: readonly Scale[] = [
  { width: 8, height: 4, isRuled: true },
  { width: 4, height: 2, isRuled: true },
];

/** Largest first. */
export function scalesFor(look: Look): readonly Scale[] {
  if (look.hasPixels) return [...LARGE, ...SMALL];
  const plain = SMALL.filter((scale) => !scale.isStaggered);
  return look.hasColour ? [{ width: 7, height: 3 }, ...plain] : [...RULED, ...plain.slice(1)];
}

export function boardSize({ width, height, isStaggered, isRuled }: Scale): Size {
  return { width: 8 * width + (isRuled ? 1 : 0), height: 8 * height + (isStaggered || isRuled ? 1 : 0) };
}
