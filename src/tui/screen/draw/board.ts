import type { BoardView } from '../../../app/view.ts';
import { EMPTY, type Piece, WHITE } from '../../../chess/rules/piece.ts';
import { fileName, fileOf, isLightSquare, rankOf, SQUARES, type Square } from '../../../chess/rules/square.ts';
import { clamp, type Rect } from '../geometry.ts';
import { cursorOf, moverOf } from '../input/board-input.ts';
import type { ScreenState } from '../input/state.ts';
import type { Canvas } from './canvas.ts';
import type { BoardLayout } from './layout.ts';
import type { Colour, Look } from './look.ts';
import type { Scene } from './scene.ts';
import { drawSquare, type SquareFace } from './square.ts';
import { marksOf } from './square-marks.ts';

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/** Places count from the top left, as one reads. */
const squareIn = (place: number, { orientation }: BoardView): Square => place ^ (orientation === WHITE ? 56 : 7);

function areaOf(place: number, { squares, scale: { width, height } }: BoardLayout): Rect {
  return { x: squares.x + (place & 7) * width, y: squares.y + (place >> 3) * height, width, height };
}

/** The square, less its lines. */
function faceOf(place: number, layout: BoardLayout): Rect {
  const { x, y, width, height } = areaOf(place, layout);
  const rule = layout.scale.isRuled ? 1 : 0;
  return { x: x + rule, y: y + rule, width: width - rule, height: height - rule };
}

/** A piece that is being dragged is shown under the mouse. */
function pieceShown(square: Square, { position }: BoardView, { held, drag }: ScreenState): Piece {
  if (held === undefined || drag?.over === undefined) return position.pieceAt(square);
  if (square === drag.over) return position.pieceAt(held);
  return square === held ? EMPTY : position.pieceAt(square);
}

function facesOf(scene: Scene, board: BoardView, look: Look): SquareFace[] {
  const { state, view } = scene;
  const marksOn = marksOf(scene, board);
  const isCursorInUse = state.isCursorShown && !view.menu && moverOf(board) !== undefined;
  return SQUARES.map((place) => {
    const square = squareIn(place, board);
    const marks = marksOn(square);
    const isLight = isLightSquare(square);
    const colour = look.square(marks.find((mark) => mark.tint)?.tint ?? 'bare', isLight);
    const hasCursor = isCursorInUse && square === cursorOf(state, board);
    return { piece: pieceShown(square, board, state), isLight, colour, marks, hasCursor };
  });
}

/** Fills a row with one colour above and another below. Without a colour, the terminal's background shows. */
function drawHalves(canvas: Canvas, row: Omit<Rect, 'height'>, upper: Colour, lower: Colour): void {
  const { look } = canvas;
  if (upper === undefined) canvas.put(row, '▄'.repeat(row.width), look.pen(lower));
  else canvas.put(row, (upper === lower ? ' ' : '▀').repeat(row.width), look.pen(upper, lower));
}

function drawSeams(canvas: Canvas, layout: BoardLayout, faces: readonly SquareFace[]): void {
  for (let place = 0; place < 72; place++) {
    drawHalves(canvas, areaOf(place, layout), faces[place - 8]?.colour, faces[place]?.colour);
  }
}

function drawRules(canvas: Canvas, { squares, scale }: BoardLayout): void {
  for (let row = 0; row < squares.height; row++) {
    const edge = row === 0 ? '┌─┬┐' : row === squares.height - 1 ? '└─┴┘' : '├─┼┤';
    const [left, between, cross, right] = row % scale.height === 0 ? edge : '│ ││';
    const text = left + EIGHT.map(() => between.repeat(scale.width - 1)).join(cross) + right;
    canvas.put({ x: squares.x, y: squares.y + row }, text);
  }
}

function drawLabels(canvas: Canvas, layout: BoardLayout, board: BoardView, faces: readonly SquareFace[]): void {
  const { look } = canvas;
  const { squares, scale, hasFileRow } = layout;
  for (const index of EIGHT) {
    const y = squares.y + index * scale.height + (scale.height >> 1);
    canvas.put({ x: squares.x - 2, y }, String(rankOf(squareIn(8 * index, board)) + 1), look.quiet);
    const letter = fileName(fileOf(squareIn(index, board)));
    const { x, width } = faceOf(index, layout);
    const below = squares.y + squares.height;
    const { colour, hasCursor } = faces[56 + index];
    const middle = x + ((width - 1) >> 1);
    if (hasFileRow) canvas.put({ x: middle, y: below }, letter, look.quiet);
    else if (scale.isStaggered || scale.isRuled) canvas.put({ x: middle, y: below - 1 }, letter, look.quiet);
    else if (!hasCursor)
      canvas.put({ x: x + width - 1, y: below - 1 }, letter, look.pen(look.ink('blackPiece'), colour));
  }
}

/** White's share grows from White's side of the board. Neither share vanishes until the game is decided. */
function drawEvaluation(canvas: Canvas, { squares, scale }: BoardLayout, chances: number, isWhiteBelow: boolean): void {
  const { look } = canvas;
  const halves = 16 * scale.height;
  const inset = scale.isStaggered ? 1 : 0;
  const margin = chances > 0 && chances < 100 ? 1 : 0;
  const white = clamp(Math.round((chances / 100) * halves), margin, halves - margin);
  const isWhite = (half: number): boolean => (isWhiteBelow ? half >= halves - white : half < white);
  const colour = (half: number): Colour =>
    half < 0 || half >= halves ? undefined : look.ink(isWhite(half) ? 'whiteShare' : 'blackShare');
  for (let row = 0; row < squares.height; row++) {
    const cell = { x: squares.x + squares.width + 1, y: squares.y + row, width: 1 };
    if (look.hasPixels) drawHalves(canvas, cell, colour(2 * row - inset), colour(2 * row + 1 - inset));
    else if (look.hasColour) canvas.put(cell, ' ', look.pen(undefined, colour(2 * row)));
    else canvas.put(cell, isWhite(2 * row) ? '█' : '│');
  }
}

export function drawBoard(canvas: Canvas, layout: BoardLayout, scene: Scene, board: BoardView): void {
  const faces = facesOf(scene, board, canvas.look);
  if (layout.scale.isRuled) drawRules(canvas, layout);
  for (const [place, face] of faces.entries()) {
    const area = areaOf(place, layout);
    drawSquare(canvas, faceOf(place, layout), layout.scale, face);
    const height = area.height + (layout.scale.isStaggered ? 1 : 0);
    canvas.mark({ ...area, height }, { kind: 'square', square: squareIn(place, board) });
  }
  if (layout.scale.isStaggered) drawSeams(canvas, layout, faces);
  drawLabels(canvas, layout, board, faces);
  if (board.chances !== undefined) drawEvaluation(canvas, layout, board.chances, board.orientation === WHITE);
}
