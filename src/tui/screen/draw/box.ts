import { widthOf } from '../../cells.ts';
import { clamp, type Rect } from '../geometry.ts';
import type { PaneName } from '../input/target.ts';
import type { Canvas } from './canvas.ts';
import { type Line, lineWidth, truncated } from './line.ts';
import type { Pen } from './look.ts';

/** Shorter than this, a tag says nothing. */
const SHORTEST_TAG = 8;

function label(text: string, pen: Pen, room: number): Line {
  return [{ text: ' ' }, ...truncated([{ text, pen }], room - 2), { text: ' ' }];
}

/** A name such as "Sicilian Defence: Najdorf Variation, English Attack" loses whole parts before it is cut. */
function shortened(tag: string, room: number): string {
  const shorter = tag.replace(/[:,][^:,]*$/, '');
  return widthOf(tag) <= room || shorter === tag ? tag : shortened(shorter, room);
}

/** Returns the area inside. */
export function drawBox(canvas: Canvas, area: Rect, title: string, tag = ''): Rect {
  const { quiet, plain } = canvas.look;
  const { x, y, width, height } = area;
  const rule = '─'.repeat(width - 2);
  canvas.put(area, `╭${rule}╮`, quiet);
  for (let row = y + 1; row < y + height - 1; row++) {
    canvas.put({ x, y: row }, '│', quiet);
    canvas.put({ x: x + width - 1, y: row }, '│', quiet);
  }
  canvas.put({ x, y: y + height - 1 }, `╰${rule}╯`, quiet);
  const left = label(title, plain.bold, width - 4);
  const room = width - 5 - lineWidth(left);
  const right = tag && room >= SHORTEST_TAG + 2 ? label(shortened(tag, room - 2), quiet, room) : [];
  canvas.write({ ...area, x: x + 2 }, [left]);
  canvas.write({ ...area, x: x + width - 2 - lineWidth(right) }, [right]);
  return { x: x + 2, y: y + 1, width: width - 4, height: height - 2 };
}

/** A thumb on the box's right edge, when there are more than `inside` can show of `total` lines. */
export function drawThumb(canvas: Canvas, inside: Rect, offset: number, total: number): void {
  const { height } = inside;
  if (total <= height || height < 1) return;
  const length = clamp(Math.round((height * height) / total), 1, Math.max(1, height - 1));
  const top = Math.round(((height - length) * offset) / (total - height));
  for (let row = top; row < top + length; row++) {
    canvas.put({ x: inside.x + inside.width + 1, y: inside.y + row }, '┃', canvas.look.accent);
  }
}

/** On the box's lower edge. */
export function drawCaption(canvas: Canvas, area: Rect, text: string): void {
  const caption = label(text, canvas.look.accent, area.width - 4);
  canvas.write({ ...area, x: area.x + area.width - 2 - lineWidth(caption), y: area.y + area.height - 1 }, [caption]);
}

/** Shows `lines` from `wanted` on, or from as near to it as fills the area. Returns the first line in sight. */
export function drawPane(canvas: Canvas, inside: Rect, name: PaneName, lines: readonly Line[], wanted: number): number {
  const limit = Math.max(0, lines.length - inside.height);
  const offset = clamp(wanted, 0, limit);
  canvas.mark(inside, { kind: 'pane', name, offset, limit });
  canvas.write(inside, lines.slice(offset, offset + inside.height));
  drawThumb(canvas, inside, offset, lines.length);
  return offset;
}
