import { colorOf, EMPTY, type Piece, pieceLetter, roleOf, WHITE } from '../../../chess/rules/piece.ts';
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

/** By the least height of a square. */
const DOTS: readonly (readonly [height: number, rows: readonly string[]])[] = [
  [10, [' ▄██▄ ', '██████', ' ▀██▀ ']],
  [5, ['▄█▄', ' ▀ ']],
  [1, ['●']],
];

function drawDot(canvas: Canvas, area: Rect, pen: Pen): void {
  const rows = DOTS.find(([height]) => area.height >= height)?.[1] ?? [];
  const x = area.x + ((area.width - rows[0].length) >> 1);
  const y = middleOf(area).y - ((rows.length - 1) >> 1);
  for (const [row, text] of rows.entries()) canvas.put({ x, y: y + row }, text, pen);
}

function drawSigns(canvas: Canvas, area: Rect, { sprite }: Scale, mark: Mark, pen: Pen): void {
  const put = (x: number, y: number, sign: string): unknown => sign !== ' ' && canvas.put({ x, y }, sign, pen);
  const { x, y } = middleOf(area);
  if (sprite) {
    for (let row = 0; row < area.height; row++) {
      const [left, right] = mark.edges[row === 0 ? 0 : row < area.height - 1 ? 1 : 2];
      put(area.x, area.y + row, left);
      put(area.x + area.width - 1, area.y + row, right);
    }
  } else if (area.width > 2) {
    put(x - 1, y, mark.signs[0]);
    put(x + 1, y, mark.signs[1]);
  } else put(x + 1, y, mark.signs.trim().slice(-1));
}

function drawMarks(canvas: Canvas, area: Rect, scale: Scale, { piece, marks, colour }: SquareFace): void {
  const { look } = canvas;
  for (const mark of marks.toReversed()) {
    const pen = look.pen(look.ink(scale.sprite ? mark.ink : 'sign'), colour);
    if (mark.hasDot && piece === EMPTY) drawDot(canvas, area, look.pen(look.ink(mark.ink), colour));
    else drawSigns(canvas, area, scale, mark, look.emphasised(pen));
  }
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
