/** The 64 squares, with their pieces, marks and arrows, as lines of text. */
import type { BoardView, Shape } from '../../../app/view.ts';
import { EMPTY, type Piece, WHITE } from '../../../chess/rules/piece.ts';
import { fileName, fileOf, isLightSquare, SQUARES, type Square } from '../../../chess/rules/square.ts';
import type { Point, Rect } from '../geometry.ts';
import type { Look } from '../look.ts';
import { arrowSigns, cornersOf, paintArrow } from './arrows.ts';
import { Picture } from './picture.ts';
import { boardSize, type Scale } from './scale.ts';
import { drawSquare, middleOf, pixelsOf } from './square.ts';
import { type Marked, marksOf } from './square-marks.ts';

export const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/** What the player's hand adds to a board. */
export interface Hand {
  readonly marks: readonly Marked[];
  readonly cursor?: Square;
  /** A piece that is being dragged is shown under the mouse. */
  readonly drag?: { readonly from: Square; readonly over: Square };
}

/** Columns and rows count from the top left, as one reads. */
export function placeOf(square: Square, { orientation }: BoardView): Point {
  const place = square ^ (orientation === WHITE ? 56 : 7);
  return { x: place & 7, y: place >> 3 };
}

export const squareAtPlace = ({ x, y }: Point, { orientation }: BoardView): Square =>
  (8 * y + x) ^ (orientation === WHITE ? 56 : 7);

/** The cells of a square, less its lines. */
export function areaOf({ x, y }: Point, { width, height, isRuled }: Scale): Rect {
  const rule = isRuled ? 1 : 0;
  return { x: x * width + rule, y: y * height + rule, width: width - rule, height: height - rule };
}

function pieceShown(square: Square, { position, edited, hides }: BoardView, drag?: Hand['drag']): Piece {
  if (hides === 'pieces') return EMPTY;
  if (edited) return edited[square];
  if (square === drag?.over) return position.pieceAt(drag.from);
  return square === drag?.from ? EMPTY : position.pieceAt(square);
}

function drawRules(picture: Picture, scale: Scale): void {
  const { height } = picture.size;
  for (let y = 0; y < height; y++) {
    const edge = y === 0 ? '┌─┬┐' : y === height - 1 ? '└─┴┘' : '├─┼┤';
    const [left, between, cross, right] = y % scale.height === 0 ? edge : '│ ││';
    picture.write({ x: 0, y }, left + EIGHT.map(() => between.repeat(scale.width - 1)).join(cross) + right);
  }
}

function drawArrow(picture: Picture, board: BoardView, scale: Scale, { role, from, to = from }: Shape): void {
  const ink = picture.look.ink(role);
  const corners = cornersOf(placeOf(from, board), placeOf(to, board));
  if (scale.sprite || scale.isStaggered) {
    const middles = corners.map((place) => middleOf(pixelsOf(areaOf(place, scale), scale)));
    paintArrow(picture, middles, scale.width, ink, pieceShown(to, board) !== EMPTY);
    return;
  }
  for (const { place, sign } of arrowSigns(corners)) {
    const { x, y } = middleOf(areaOf(place, scale));
    const isFree = pieceShown(squareAtPlace(place, board), board) === EMPTY;
    const side = isFree ? 0 : '←↖↙'.includes(sign) && scale.width > 2 ? -1 : 1;
    picture.write({ x: x + side, y }, sign, { ink, isBold: true });
  }
}

/** For a board with no row below it. On the lowest rank they take the corner that no piece reaches. */
function drawFileLetters(picture: Picture, board: BoardView, scale: Scale): void {
  for (const x of EIGHT) {
    const area = areaOf({ x, y: 7 }, scale);
    const hasEdge = scale.isStaggered || scale.isRuled;
    const at = hasEdge
      ? { x: middleOf(area).x, y: picture.size.height - 1 }
      : { x: area.x + area.width - 1, y: area.y };
    picture.write(at, fileName(fileOf(squareAtPlace({ x, y: 7 }, board))), { ink: picture.look.ink('sign') });
  }
}

/** Where an arrow is only a few signs, the square that it ends on takes its colour too. */
function withArrowEnds(board: BoardView): BoardView {
  const ends = (board.shapes ?? []).flatMap(({ role, to }) => (to === undefined ? [] : [{ role, from: to }]));
  return { ...board, shapes: [...(board.shapes ?? []), ...ends] };
}

export function squareLines(board: BoardView, hand: Hand, scale: Scale, look: Look, hasFileRow: boolean): string[] {
  const picture = new Picture(boardSize(scale), look);
  const marksOn = marksOf(scale.sprite ? board : withArrowEnds(board), hand.marks);
  if (scale.isRuled) drawRules(picture, scale);
  for (const square of SQUARES) {
    drawSquare(picture, areaOf(placeOf(square, board), scale), scale, {
      piece: pieceShown(square, board, hand.drag),
      isLight: isLightSquare(square),
      marks: marksOn(square),
      hasCursor: square === hand.cursor,
    });
  }
  for (const shape of board.shapes ?? []) if (shape.to !== undefined) drawArrow(picture, board, scale, shape);
  if (!hasFileRow && board.hides !== 'coordinates') drawFileLetters(picture, board, scale);
  return picture.toLines();
}
