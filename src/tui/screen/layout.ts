/** Which arrangement and which size of board suit a window. Ink places the parts within that. */
import { boardSize, type Scale } from './board/scale.ts';
import { clamp, type Size } from './geometry.ts';

export const SMALLEST: Size = { width: 40, height: 20 };

/** Its size is that of all the parts together, which stand in the middle of the window. */
export interface Layout extends Size {
  readonly kind: 'side by side' | 'stacked' | 'sidebar' | 'alone';
  readonly scale: Scale;
  /** Whether the files' letters have a row below the squares. If not, they go inside. */
  readonly hasFileRow: boolean;
  /** The prompt, the keys, and the rows above them that are kept for a notice. */
  readonly footerHeight: number;
}

type Arrangement = (window: Size, scale: Scale) => Layout | undefined;

/** The ranks' numbers are to the left of the squares, and the evaluation bar to their right. */
export const RANKS_WIDTH = 3;
export const BAR_WIDTH = 3;
export const NARROWEST_BOX = 18;
/** Two players and the files' letters. */
const BOARD_TRIM = 3;
const PLAYER_WIDTH = 30;
const PANEL_WIDTH = { least: 30, most: 66 };

export const blockWidth = (scale: Scale): number => RANKS_WIDTH + boardSize(scale).width + BAR_WIDTH;
export const boardColumnWidth = (scale: Scale): number => Math.max(blockWidth(scale), PLAYER_WIDTH);
export const boardColumnHeight = (scale: Scale): number => boardSize(scale).height + BOARD_TRIM;

const sideBySide: Arrangement = (window, scale) => {
  const [left, tall] = [boardColumnWidth(scale), boardColumnHeight(scale)];
  if (left + PANEL_WIDTH.least > window.width || tall + 3 > window.height) return undefined;
  const width = Math.min(window.width, left + PANEL_WIDTH.most);
  const height = Math.min(window.height, Math.max(tall, SMALLEST.height) + 4);
  return { kind: 'side by side', scale, width, height, hasFileRow: true, footerHeight: Math.min(4, height - tall) };
};

const stacked: Arrangement = (window, scale) => {
  const tall = boardColumnHeight(scale);
  const leastPanel = scale.height === 1 ? 6 : 9;
  if (blockWidth(scale) > window.width || tall + leastPanel + 3 > window.height) return undefined;
  const width = Math.min(window.width, blockWidth(scale) + PANEL_WIDTH.least);
  return {
    kind: 'stacked',
    scale,
    width,
    height: Math.min(window.height, tall + 24),
    hasFileRow: true,
    footerHeight: 3,
  };
};

/** The board has the whole height, and all else shares a column beside it. */
const withSidebar: Arrangement = (window, scale) => {
  const tall = boardSize(scale).height;
  if (blockWidth(scale) + NARROWEST_BOX > window.width || tall > window.height) return undefined;
  const width = Math.min(window.width, blockWidth(scale) + PANEL_WIDTH.least + 10);
  const height = clamp(tall + 1, SMALLEST.height, window.height);
  return { kind: 'sidebar', scale, width, height, hasFileRow: height > tall, footerHeight: 3 };
};

const alone: Arrangement = (window, scale) => {
  const tall = boardSize(scale).height;
  if (blockWidth(scale) > window.width || tall + 4 > window.height) return undefined;
  const height = Math.min(window.height, boardColumnHeight(scale) + 4);
  const hasFileRow = height > tall + 4;
  const footerHeight = height - tall - 2 - Number(hasFileRow);
  return { kind: 'alone', scale, width: Math.max(blockWidth(scale), SMALLEST.width), height, hasFileRow, footerHeight };
};

/** The largest of `scales`, which come largest first, that leaves room for the rest. */
export function layoutFor(window: Size, scales: readonly Scale[], isFullScreen: boolean): Layout | undefined {
  const arrangements = isFullScreen ? [withSidebar, alone] : [sideBySide, stacked];
  return scales.flatMap((scale) => arrangements.flatMap((arrange) => arrange(window, scale) ?? []))[0];
}
