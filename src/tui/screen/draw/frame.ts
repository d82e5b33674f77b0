import type { BoardView } from '../../../app/view.ts';
import { type Point, type Rect, type Size, splitRows } from '../geometry.ts';
import { isField } from '../input/menu-input.ts';
import type { Region } from '../input/target.ts';
import type { Row } from '../patch.ts';
import { bannerScale, drawBanner } from './banner.ts';
import { drawBoard } from './board.ts';
import { Canvas } from './canvas.ts';
import { drawFooter } from './footer.ts';
import { boardLayout, pageLayout, SMALLEST } from './layout.ts';
import type { Look } from './look.ts';
import { drawMoveList } from './move-list.ts';
import { drawPanel, panelHeight } from './panel.ts';
import { drawPlayers } from './players.ts';
import { paragraphs } from './prose.ts';
import { scalesFor } from './scale.ts';
import type { Scene } from './scene.ts';

export interface Frame {
  readonly size: Size;
  readonly rows: readonly Row[];
  readonly caret: Point;
  readonly regions: readonly Region[];
}

const isTooSmall = ({ width, height }: Size): boolean => width < SMALLEST.width || height < SMALLEST.height;

function drawApology(canvas: Canvas): Point {
  const { size, look } = canvas;
  const text = `Please make this window a little larger: chess-coach needs ${SMALLEST.width}x${SMALLEST.height}, and has ${size.width}x${size.height}. Or quit with Ctrl-C and play with --plain.`;
  const lines = paragraphs(text, size.width, look);
  canvas.write({ x: 0, y: 0, ...size }, lines);
  return { x: 0, y: Math.min(lines.length, size.height - 1) };
}

/** Returns the footer's area. */
function drawBoardView(canvas: Canvas, scene: Scene, board: BoardView): Rect {
  const { view, state } = scene;
  // A menu needs the room that a full-screen board would take.
  const isFullScreen = scene.isFullScreen && !view.menu;
  const needs = { scales: scalesFor(canvas.look), hasMoves: view.moves !== undefined, isFullScreen };
  const layout = boardLayout(canvas.size, needs);
  if (layout.board) {
    drawBoard(canvas, layout.board, scene, board);
    drawPlayers(canvas, layout.board, board, view.title);
  }
  if (layout.moves && view.moves) drawMoveList(canvas, layout.moves, view.moves, state.scroll.moves);
  if (layout.panel && (view.panel || view.menu)) drawPanel(canvas, layout.panel, scene);
  return layout.footer;
}

/** Returns the footer's area. A form, such as the set-up, is no taller than it needs, and has pieces in the theme's colours above it. */
function drawPage(canvas: Canvas, scene: Scene): Rect {
  const { size, look } = canvas;
  const whole = pageLayout(size);
  if (!scene.view.menu?.rows.some(isField)) {
    drawPanel(canvas, whole.panel, scene);
    return whole.footer;
  }
  const height = panelHeight(scene, whole.panel, look);
  const scale = bannerScale(look, { ...whole.panel, height: whole.panel.height - height });
  const { panel, footer } = pageLayout(size, height + (scale ? scale.height : 0));
  const [banner, form] = splitRows(panel, scale?.height ?? 0);
  if (scale) drawBanner(canvas, banner, scale);
  drawPanel(canvas, form, scene);
  return footer;
}

function draw(canvas: Canvas, scene: Scene): Point {
  if (isTooSmall(canvas.size)) return drawApology(canvas);
  const { board } = scene.view;
  return drawFooter(canvas, board ? drawBoardView(canvas, scene, board) : drawPage(canvas, scene), scene);
}

export function drawFrame(scene: Scene, size: Size, look: Look): Frame {
  const canvas = new Canvas(size, look);
  const caret = draw(canvas, scene);
  return { size, rows: canvas.toRows(), caret, regions: canvas.regions };
}
