import { colorOf, EMPTY, type Piece, pieceLetter, roleOf, WHITE } from '../../../chess/rules/piece.ts';
import type { Point, Rect } from '../geometry.ts';
import type { Colour, Look } from '../look.ts';
import type { Picture, Writing } from './picture.ts';
import type { Scale } from './scale.ts';
import { spriteOf } from './sprites.ts';
import type { Mark } from './square-marks.ts';

export interface SquareFace {
  readonly piece: Piece;
  readonly isLight: boolean;
  readonly marks: readonly Mark[];
  readonly hasCursor?: boolean;
}

/** Both sides use the filled pieces, in their own colours. */
const FIGURINES = ' ♟♞♝♜♛♚';

export const pieceText = (piece: Piece, look: Look): string =>
  look.hasFigurines ? FIGURINES[roleOf(piece)] : pieceLetter(piece);

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + ((width - 1) >> 1), y: y + (height >> 1) });

/** The pixels of a square that has these cells. */
export const pixelsOf = ({ x, y, width, height }: Rect, { isStaggered }: Scale): Rect => ({
  x,
  y: 2 * y + (isStaggered ? 1 : 0),
  width,
  height: 2 * height,
});

function drawGround(picture: Picture, area: Rect, scale: Scale, { isLight, marks }: SquareFace): void {
  const { look } = picture;
  picture.fill(pixelsOf(area, scale), look.square(marks.find((mark) => mark.tint)?.tint ?? 'bare', isLight));
  if (look.hasColour || isLight) return;
  for (let y = area.y; y < area.y + area.height; y++) picture.write({ x: area.x, y }, '░'.repeat(area.width));
}

function drawPiece(picture: Picture, area: Rect, { sprite }: Scale, piece: Piece): void {
  const { look } = picture;
  const isWhite = colorOf(piece) === WHITE;
  const ink = look.ink(isWhite ? 'whitePiece' : 'blackPiece');
  const middle = middleOf(area);
  if (sprite) {
    for (const { x, y } of spriteOf(roleOf(piece), sprite)) picture.plot({ x: area.x + 1 + x, y: 2 * area.y + y }, ink);
    return;
  }
  if (!look.hasColour && area.width > 2) picture.write({ ...middle, x: middle.x - 1 }, '   ');
  picture.write(middle, pieceText(piece, look), { ink, isBold: look.hasColour ? !look.hasFigurines : isWhite });
}

function drawDot(picture: Picture, area: Rect, ink: Colour): void {
  const middle = middleOf(area);
  const radius = area.height < 5 ? 0 : area.height < 10 ? 1 : 2;
  if (radius === 0) picture.write(middle, '●', { ink });
  for (let y = -radius; y <= radius && radius > 0; y++) {
    for (let x = -radius; x <= radius; x++)
      if (Math.abs(x) + Math.abs(y) < 2 * radius)
        picture.plot({ x: middle.x + x, y: 2 * area.y + area.height + y }, ink);
  }
}

function drawSigns(picture: Picture, area: Rect, { sprite }: Scale, mark: Mark, writing: Writing): void {
  const put = (x: number, y: number, sign: string): unknown => sign !== ' ' && picture.write({ x, y }, sign, writing);
  const { x, y } = middleOf(area);
  const [left, right] = mark.signs;
  if (sprite) {
    put(area.x, area.y, left);
    put(area.x + area.width - 1, area.y, right);
  } else if (area.width > 2) {
    put(x - 1, y, left);
    put(x + 1, y, right);
  } else put(x + 1, y, mark.signs.trim().slice(-1));
}

/** Only a few cells, since the cursor moves often and each costs bytes on a slow link. */
function drawCursor(picture: Picture, area: Rect, { sprite }: Scale): void {
  const { look } = picture;
  const writing = look.hasColour
    ? { ink: look.ink('whitePiece'), ground: look.ink('pointer'), isBold: true }
    : { isInverse: true };
  const corners: [y: number, signs: string][] = [
    [area.y, '┏┓'],
    [area.y + area.height - 1, '┗┛'],
  ];
  for (const [y, signs] of sprite ? corners : [[middleOf(area).y, '[]'] as const]) {
    if (area.width > 2) picture.write({ x: area.x, y }, signs[0], writing);
    picture.write({ x: area.x + area.width - 1, y }, signs[1], writing);
  }
}

export function drawSquare(picture: Picture, area: Rect, scale: Scale, face: SquareFace): void {
  const { look } = picture;
  drawGround(picture, area, scale, face);
  if (face.piece !== EMPTY) drawPiece(picture, area, scale, face.piece);
  for (const mark of face.marks.toReversed()) {
    if (mark.hasDot) drawDot(picture, area, look.ink('pointer'));
    else if (look.hasSigns) drawSigns(picture, area, scale, mark, { ink: look.ink('sign'), isBold: true });
  }
  if (face.hasCursor) drawCursor(picture, area, scale);
}
