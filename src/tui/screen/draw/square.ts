import { colorOf, EMPTY, type Piece, pieceLetter, roleOf, WHITE } from '../../../engine/rules/piece.ts';
import type { Point, Rect } from '../geometry.ts';
import type { Canvas } from './canvas.ts';
import type { Colour, Look, Pen } from './look.ts';
import type { Scale } from './scale.ts';
import { spriteOf } from './sprites.ts';
import type { Mark } from './square-marks.ts';

export interface SquareFace {
  readonly piece: Piece;
  readonly isLight: boolean;
  readonly colour: Colour;
  readonly marks: readonly Mark[];
  readonly hasCursor: boolean;
}

/** Both sides use the filled pieces, in their own colours. U+FE0E keeps the pawn from becoming a wide emoji. */
const FIGURINES = ['', '♟\ufe0e', '♞', '♝', '♜', '♛', '♚'];

export const pieceText = (piece: Piece, look: Look): string =>
  look.hasFigurines ? FIGURINES[roleOf(piece)] : pieceLetter(piece);

export function piecePen(piece: Piece, look: Look, background: Colour): Pen {
  const isWhite = colorOf(piece) === WHITE;
  return look.pen(look.ink(isWhite ? 'whitePiece' : 'blackPiece'), background);
}

const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + ((width - 1) >> 1), y: y + (height >> 1) });

function drawGround(canvas: Canvas, area: Rect, { colour, isLight, piece }: SquareFace): void {
  const { look } = canvas;
  const shade = look.hasColour || isLight ? ' ' : '░';
  const pen = look.hasColour ? piecePen(piece, look, colour) : look.plain;
  for (let y = area.y; y < area.y + area.height; y++) canvas.put({ x: area.x, y }, shade.repeat(area.width), pen);
}

function drawPiece(canvas: Canvas, area: Rect, { sprite }: Scale, { piece, colour }: SquareFace): void {
  const { look } = canvas;
  const pen = piecePen(piece, look, colour);
  const middle = middleOf(area);
  if (sprite) {
    for (const [row, text] of spriteOf(roleOf(piece), sprite).entries()) {
      canvas.put({ x: area.x + 1, y: area.y + row }, text, pen);
    }
  } else if (look.hasColour) canvas.put(middle, pieceText(piece, look), look.hasFigurines ? pen : look.emphasised(pen));
  else {
    if (area.width > 2) canvas.put({ ...middle, x: middle.x - 1 }, '   ');
    canvas.put(middle, pieceText(piece, look), colorOf(piece) === WHITE ? pen.bold : pen);
  }
}

function drawDot(canvas: Canvas, area: Rect, dot: string, pen: Pen): void {
  const { x, y } = middleOf(area);
  if (area.height < 4) canvas.put({ x, y }, dot, pen);
  else {
    const rows = area.height < 7 ? ['▄▄▄', '▀▀▀'] : ['▄█▄', '▀█▀'];
    for (const [row, text] of rows.entries()) canvas.put({ x: x - 1, y: y + row + 1 - rows.length }, text, pen);
  }
}

function drawMarks(canvas: Canvas, area: Rect, { sprite }: Scale, { piece, marks, colour }: SquareFace): void {
  const { look } = canvas;
  const dot = piece === EMPTY ? marks.find((mark) => mark.dot)?.dot : undefined;
  if (dot) drawDot(canvas, area, dot, look.pen(look.ink('pointer'), colour));
  const [first, second = first] = marks.filter((mark) => !(dot && mark.dot));
  if (!first) return;
  const pen = look.emphasised(look.pen(look.ink(first.dot ? 'pointer' : 'blackPiece'), colour));
  const { x, y } = sprite ? { ...middleOf(area), y: area.y + ((area.height - 1) >> 1) } : middleOf(area);
  const reach = sprite ? (area.width - 1) >> 1 : 1;
  if (area.width > 2) canvas.put({ x: x - reach, y }, first.signs[0], pen);
  canvas.put({ x: x + reach, y }, (area.width > 2 ? second : first).signs[1], pen);
}

/** Only a few cells, since the cursor moves often and each costs bytes on a slow link. */
function drawCursor(canvas: Canvas, area: Rect, { sprite }: Scale): void {
  const { look } = canvas;
  const pen = look.hasColour ? look.pen(look.ink('whitePiece'), look.ink('pointer')).bold : look.plain.inverse;
  const right = area.x + area.width - 1;
  const corners: [y: number, signs: string][] = [
    [area.y, '┏┓'],
    [area.y + area.height - 1, '┗┛'],
  ];
  for (const [y, signs] of sprite ? corners : [[middleOf(area).y, '[]'] as const]) {
    if (area.width > 2) canvas.put({ x: area.x, y }, signs[0], pen);
    canvas.put({ x: right, y }, signs[1], pen);
  }
}

export function drawSquare(canvas: Canvas, area: Rect, scale: Scale, face: SquareFace): void {
  drawGround(canvas, area, face);
  if (face.piece !== EMPTY) drawPiece(canvas, area, scale, face);
  drawMarks(canvas, area, scale, face);
  if (face.hasCursor) drawCursor(canvas, area, scale);
}
