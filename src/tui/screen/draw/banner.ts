import { BISHOP, BLACK, KING, KNIGHT, PAWN, pieceOf, QUEEN, ROOK, WHITE } from '../../../chess/rules/piece.ts';
import type { Rect, Size } from '../geometry.ts';
import type { Canvas } from './canvas.ts';
import type { Look } from './look.ts';
import { type Scale, scalesFor } from './scale.ts';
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

/** The largest pieces that `room` holds. */
export function bannerScale(look: Look, room: Size): Scale | undefined {
  return scalesFor(look).find(
    ({ sprite, width, height }) => sprite && height <= room.height && 8 * width <= room.width,
  );
}

/** A rank of large pieces across the middle of `area`. */
export function drawBanner(canvas: Canvas, area: Rect, scale: Scale): void {
  const { look } = canvas;
  const left = area.x + ((area.width - 8 * scale.width) >> 1);
  for (const [index, piece] of PARADE.entries()) {
    const isLight = index % 2 === 1;
    const square = { x: left + index * scale.width, y: area.y, width: scale.width, height: scale.height };
    drawSquare(canvas, square, scale, {
      piece,
      isLight,
      colour: look.square('bare', isLight),
      marks: [],
      hasCursor: false,
    });
  }
}
