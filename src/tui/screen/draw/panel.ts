import type { Block, View } from '../../../app/view.ts';
import { type Rect, type Size, splitRows } from '../geometry.ts';
import { focusOf } from '../input/menu-input.ts';
import { blockLines } from './blocks.ts';
import { drawBox, drawCaption, drawPane } from './box.ts';
import type { Canvas } from './canvas.ts';
import type { Line } from './line.ts';
import type { Look } from './look.ts';
import { MenuLines } from './menu.ts';
import type { Scene } from './scene.ts';

interface Contents {
  /** The blocks, with a blank line between each two. */
  readonly lines: readonly Line[];
  /** The line on which the anchored block starts. */
  readonly anchor: number;
  readonly menu?: MenuLines;
}

/** A heading and two bars, with labels that can be read. */
const LEAST_OPTIONAL: Size = { width: 24, height: 3 };

/** Each ends with a blank line. An optional block has what the blocks above it leave of `room`. */
function linesByBlock(blocks: readonly Block[], inside: Rect, room: number, look: Look): Line[][] {
  let left = room;
  return blocks.map((block) => {
    const whole = blockLines(block, inside, look);
    const hasRoom = left >= Math.min(whole.length, LEAST_OPTIONAL.height) && inside.width >= LEAST_OPTIONAL.width;
    const lines = block.kind === 'bars' && block.isOptional ? whole.slice(0, hasRoom ? left : 0) : whole;
    left -= lines.length + 1;
    return lines.length > 0 ? [...lines, []] : [];
  });
}

function contentsOf({ view, state }: Scene, inside: Rect, look: Look): Contents {
  const menu = view.menu && new MenuLines(view.menu, focusOf(state, view), inside.width, look);
  const blocks = linesByBlock(view.panel?.blocks ?? [], inside, inside.height - (menu ? menu.height + 1 : 0), look);
  return {
    lines: blocks.flat().slice(0, -1),
    anchor: blocks.slice(0, state.anchor).flat().length,
    menu,
  };
}

/** The rows that the panel would fill in `area`, its box included. */
export function panelHeight(scene: Scene, area: Rect, look: Look): number {
  const { lines, menu } = contentsOf(scene, { ...area, width: area.width - 4 }, look);
  return lines.length + (menu ? menu.height + Number(lines.length > 0) : 0) + 2;
}

/** Whether Page Up and Page Down are free to scroll. */
const hasPageKeys = ({ menu, commands }: View): boolean =>
  !menu && !commands.some(({ key, otherKey }) => [key, otherKey].includes('pagedown'));

/** The blocks scroll, and the menu stays in sight below them. When both are long, each has half the room. */
export function drawPanel(canvas: Canvas, area: Rect, scene: Scene): void {
  const { view, state } = scene;
  const title = view.panel?.title ?? view.title;
  const inside = drawBox(
    canvas,
    area,
    title,
    view.panel?.tag ?? (view.board || view.title === title ? '' : view.title),
  );
  const { lines, anchor, menu } = contentsOf(scene, inside, canvas.look);
  const spacing = Number(menu !== undefined && lines.length > 0 && inside.height > 6);
  const room = inside.height - spacing;
  const menuHeight = Math.min(menu?.height ?? 0, Math.max(room - lines.length, room >> 1));
  const [text, below] = splitRows(inside, menu ? Math.min(lines.length, room - menuHeight) : room);
  const offset = drawPane(canvas, text, 'panel', lines, state.scroll.panel ?? anchor);
  const [down, up] = hasPageKeys(view) ? ['PgDn', 'PgUp'] : ['Ctrl-F', 'Ctrl-B'];
  if (offset + text.height < lines.length) drawCaption(canvas, area, `↓ more: ${down}`);
  else if (offset > 0) drawCaption(canvas, area, `↑ more: ${up}`);
  menu?.draw(canvas, splitRows(below, spacing)[1]);
}
