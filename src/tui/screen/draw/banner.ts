import { BISHOP, BLACK, KING, KNIGHT, PAWN, pieceOf, QUEEN, ROOK, WHITE } from '../../../engine/rules/piece.ts';
import { type Rect, splitRows } from '../geometry.ts';
import type { Canvas } from './canvas.ts';
import { scalesFor } from './scale.ts';
import { drawSquare } from './square.ts';

const PARADE = [
  pieceOf(WHITE, ROOK),
  pieceOf(WHITE, KNIGHT),
  pieceOf(WHITE, PAWN),
  pieceOf(WHITE, KING),
  pieceOf(BLACK, QUEEN),
  pieceOf(BLACK, PAWN),
  pieceOf(BLACK, BISHOP),
  pieceOf(BLACK, ROOK),
];

/** A rank of large pieces at the top of `area`, if `spare` rows can hold one. Returns the area that is left. */
export function drawBanner(canvas: Canvas, area: Rect, spare: number): Rect {
  const { look } = canvas;
  const scale = scalesFor(look).find(
    ({ sprite, width, height }) => sprite && height < spare && 8 * width <= area.width,
  );
  if (!scale) return area;
  const left = area.x + ((area.width - 8 * scale.width) >> 1);
  for (const [index, piece] of PARADE.entries()) {
    const isLight = index % 2 === 1;
    const square = { x: left + index * scale.width, y: area.y + 1, width: scale.width, height: scale.height };
    drawSquare(canvas, square, scale, {
      piece,
      isLight,
      colour: look.square('bare', isLight),
      marks: [],
      hasCursor: false,
    });
  }
  return splitRows(area, Math.min(spare, scale.height + 2))[1];
}
