import { centred, clamp, type Rect, type Size, splitColumns, splitRows } from '../geometry.ts';
import { boardSize, type Scale } from './scale.ts';

export const SMALLEST: Size = { width: 40, height: 20 };

export interface BoardLayout {
  readonly scale: Scale;
  /** The squares alone: the ranks' numbers go to their left, and the evaluation bar to their right. */
  readonly squares: Rect;
  /** Whether the files' letters have a row below the squares. If not, they go inside. */
  readonly hasFileRow: boolean;
  readonly players: readonly [top: Rect, bottom: Rect];
}

export interface Layout {
  readonly board?: BoardLayout;
  readonly moves?: Rect;
  readonly panel?: Rect;
  /** Ends with the prompt and the keys. A notice that needs more than the rows above them grows upward. */
  readonly footer: Rect;
}

export interface Needs {
  /** Largest first. */
  readonly scales: readonly Scale[];
  readonly hasMoves: boolean;
  readonly isFullScreen: boolean;
}

type Arrangement = (window: Size, scale: Scale, hasMoves: boolean) => Layout | undefined;

const RANKS_WIDTH = 3;
const BAR_WIDTH = 3;
/** Two players and the files' letters. */
const BOARD_TRIM = 3;
const PLAYER_WIDTH = 30;
const PANEL_WIDTH = { least: 30, most: 66 };
const NARROWEST_BOX = 18;
const PAGE: Size = { width: 104, height: 60 };

const blockWidth = (scale: Scale): number => RANKS_WIDTH + boardSize(scale).width + BAR_WIDTH;
const rowAt = (area: Rect, y: number): Rect => ({ ...area, y, height: 1 });

/** The board at the top left of `area`, between two players' lines that are `width` wide. */
function boardIn(area: Rect, scale: Scale, width: number, hasFileRow = true): BoardLayout {
  const squares = { ...boardSize(scale), x: area.x + RANKS_WIDTH, y: area.y + 1 };
  const line = { ...squares, width };
  const bottom = squares.y + squares.height + Number(hasFileRow);
  return { scale, squares, hasFileRow, players: [rowAt(line, area.y), rowAt(line, bottom)] };
}

const sideBySide: Arrangement = (window, scale, hasMoves) => {
  const left = Math.max(blockWidth(scale), PLAYER_WIDTH);
  const height = boardSize(scale).height + BOARD_TRIM;
  if (left + PANEL_WIDTH.least > window.width || height + 3 > window.height) return undefined;
  const width = Math.min(window.width, left + PANEL_WIDTH.most);
  const whole = centred({ width, height: Math.min(window.height, Math.max(height + 4, SMALLEST.height + 4)) }, window);
  const [main, footer] = splitRows(whole, Math.max(height, whole.height - 4));
  const [, side] = splitColumns(main, left);
  const [moves, panel] = splitRows(side, hasMoves ? clamp(Math.round(side.height * 0.3), 5, 20) : 0);
  return { board: boardIn(main, scale, left - RANKS_WIDTH - BAR_WIDTH), moves, panel, footer };
};

const stacked: Arrangement = (window, scale, hasMoves) => {
  const height = boardSize(scale).height + BOARD_TRIM;
  const leastPanel = scale.height === 1 ? 6 : 9;
  if (blockWidth(scale) > window.width || height + leastPanel + 3 > window.height) return undefined;
  const width = Math.min(window.width, blockWidth(scale) + PANEL_WIDTH.least);
  const whole = centred({ width, height: Math.min(window.height, height + 24) }, window);
  const [main, footer] = splitRows(whole, whole.height - 3);
  const [top, below] = splitRows(main, height);
  const [, beside] = splitColumns({ ...top, y: top.y + 1, height: height - 2 }, blockWidth(scale));
  const board = boardIn(top, scale, width - RANKS_WIDTH - 1);
  if (beside.width >= NARROWEST_BOX) return { board, moves: beside, panel: below, footer };
  const [moves, panel] = splitRows(below, hasMoves ? Math.max(3, Math.floor(below.height / 3)) : 0);
  return { board, moves, panel, footer };
};

/** The board has the whole height, and all else shares a column beside it. */
const withSidebar: Arrangement = (window, scale) => {
  const size = boardSize(scale);
  if (blockWidth(scale) + NARROWEST_BOX > window.width || size.height > window.height) return undefined;
  const width = Math.min(window.width, blockWidth(scale) + PANEL_WIDTH.least + 10);
  const whole = centred({ width, height: clamp(size.height + 1, SMALLEST.height, window.height) }, window);
  const [top, rest] = splitRows(splitColumns(whole, blockWidth(scale))[1], 2);
  const [panel, lower] = splitRows(rest, rest.height - 5);
  const [bottom, footer] = splitRows(lower, 2);
  const squares = { ...size, x: whole.x + RANKS_WIDTH, y: whole.y };
  return { board: { scale, squares, hasFileRow: whole.height > size.height, players: [top, bottom] }, panel, footer };
};

const boardAlone: Arrangement = (window, scale) => {
  const size = boardSize(scale);
  if (blockWidth(scale) > window.width || size.height + 4 > window.height) return undefined;
  const width = Math.max(blockWidth(scale), SMALLEST.width);
  const whole = centred({ width, height: Math.min(window.height, size.height + BOARD_TRIM + 4) }, window);
  const hasFileRow = whole.height > size.height + 4;
  const [main, footer] = splitRows(whole, size.height + 2 + Number(hasFileRow));
  return { board: boardIn(main, scale, size.width, hasFileRow), footer };
};

/** The largest board that leaves room for the rest. The window must be no less than `SMALLEST`. */
export function boardLayout(window: Size, { scales, hasMoves, isFullScreen }: Needs): Layout {
  for (const scale of scales) {
    for (const arrange of isFullScreen ? [withSidebar, boardAlone] : [sideBySide, stacked]) {
      const layout = arrange(window, scale, hasMoves);
      if (layout) return layout;
    }
  }
  return pageLayout(window);
}

/** `height` is the most that the panel needs. */
export function pageLayout(window: Size, height = PAGE.height): Layout & { readonly panel: Rect } {
  const size = { width: Math.min(window.width, PAGE.width), height: Math.min(window.height, height + 3) };
  const [panel, footer] = splitRows(centred(size, window), size.height - 3);
  return { panel, footer };
}
