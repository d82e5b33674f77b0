/** Arrows over the board. A knight's is bent: two squares one way, and then one. */
import type { Point } from '../geometry.ts';
import type { Colour } from '../look.ts';
import type { Picture } from './picture.ts';

/* As shares of a square's width. */
const SHAFT = 0.09;
const HEAD = { length: 0.34, halfWidth: 0.26 };
/** An arrow keeps this far from the middle of a square with a piece, so that the piece can still be told. */
const CLEARANCE = 0.3;

const GLYPHS = '↖↑↗← →↙↓↘';

/** The places, as columns and rows of the board, where an arrow starts, bends and ends. */
export function cornersOf(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (across * down !== 2) return [from, to];
  return [from, across === 2 ? { x: to.x, y: from.y } : { x: from.x, y: to.y }, to];
}

/** How far along the way from `start` to `end` a point lies, and how far to one side. */
function placeAlong(point: Point, start: Point, end: Point): { along: number; aside: number; length: number } {
  const [dx, dy, x, y] = [end.x - start.x, end.y - start.y, point.x - start.x, point.y - start.y];
  const length = Math.hypot(dx, dy);
  return { along: (x * dx + y * dy) / length, aside: Math.abs(x * dy - y * dx) / length, length };
}

/** `corners` are the pixels at the middles of squares that are `unit` wide. */
export function paintArrow(
  picture: Picture,
  corners: readonly Point[],
  unit: number,
  ink: Colour,
  endsOnPiece: boolean,
): void {
  const shaft = Math.max(0.55, SHAFT * unit);
  const covers = (point: Point, leg: number): boolean => {
    const { along, aside, length } = placeAlong(point, corners[leg], corners[leg + 1]);
    if (along < (leg === 0 ? CLEARANCE * unit : -shaft)) return false;
    if (leg < corners.length - 2) return along <= length + shaft && aside <= shaft;
    const toTip = length - along + (endsOnPiece ? -CLEARANCE * unit : 0) + 0.6;
    return toTip >= 0 && aside <= (toTip <= HEAD.length * unit + 0.6 ? (toTip * HEAD.halfWidth) / HEAD.length : shaft);
  };
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  for (let y = Math.min(...ys) - unit; y <= Math.max(...ys) + unit; y++) {
    for (let x = Math.min(...xs) - unit; x <= Math.max(...xs) + unit; x++)
      if (corners.slice(1).some((_, leg) => covers({ x, y }, leg))) picture.plot({ x, y }, ink);
  }
}

/** Where there are too few pixels: each place that the arrow leaves or passes, with the way that it goes on. */
export function arrowSigns(corners: readonly Point[]): { place: Point; sign: string }[] {
  return corners.slice(1).flatMap((end, leg) => {
    const start = corners[leg];
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    const sign = GLYPHS[3 * Math.sign(dy) + Math.sign(dx) + 4];
    return Array.from({ length: steps }, (_, step) => ({
      place: { x: start.x + Math.round((dx * step) / steps), y: start.y + Math.round((dy * step) / steps) },
      sign,
    }));
  });
}
