import { cellsOf } from '../../cells.ts';
import type { Point, Rect, Size } from '../geometry.ts';
import type { Region, Target } from '../input/target.ts';
import type { Patch, Row } from '../patch.ts';
import { type Line, truncated } from './line.ts';
import type { Look, Pen } from './look.ts';
import { standIn } from './stand-ins.ts';

interface Cells {
  readonly cells: string[];
  readonly pens: (Pen | undefined)[];
}

/** Many fonts leave a hairline under these blocks. A cell's background has none. */
const INVERSES: Readonly<Record<string, string | undefined>> = { '█': ' ', '▄': '▀' };

/** A change to one cell is sent on with no more cells than this. */
const LONGEST_PATCH = 16;

function patchesOf({ cells, pens }: Cells, y: number, width: number): Row {
  const patches: Patch[] = [];
  let [start, text] = [0, ''];
  for (let x = 0; x < width; x++) {
    text += cells[x] ?? ' ';
    const isFull = (x + 1) % LONGEST_PATCH === 0 && cells[x + 1] !== '';
    if (x + 1 < width && pens[x + 1] === pens[x] && !isFull) continue;
    patches.push({ x: start, y, text: pens[x]?.(text) ?? text });
    [start, text] = [x + 1, ''];
  }
  return patches;
}

/** The cells of one frame, and what a click on each would reach. Whatever falls outside is dropped. */
export class Canvas {
  readonly regions: Region[] = [];
  private readonly rows: Cells[];

  constructor(
    readonly size: Size,
    readonly look: Look,
  ) {
    this.rows = Array.from({ length: size.height }, () => ({ cells: [], pens: [] }));
  }

  /** Returns the number of cells written. */
  put({ x, y }: Point, text: string, pen: Pen = this.look.plain): number {
    const row = this.rows[y];
    const cells = cellsOf(text);
    const end = row ? Math.min(cells.length, this.size.width - x) : 0;
    for (let index = Math.max(0, -x); index < end; index++) {
      const inverse = this.look.canInvertBlocks ? INVERSES[cells[index]] : undefined;
      row.cells[x + index] = inverse ?? standIn(cells[index], this.look.charset);
      row.pens[x + index] = inverse ? pen.inverse : pen;
    }
    return cells.length;
  }

  /** Writes from the top of `area` down, as much as it holds. */
  write(area: Rect, lines: readonly Line[]): void {
    for (const [index, line] of lines.slice(0, Math.max(0, area.height)).entries()) {
      const y = area.y + index;
      let { x } = area;
      for (const { text, pen, target } of truncated(line, area.width)) {
        const width = this.put({ x, y }, text, pen);
        if (target) this.mark({ x, y, width, height: 1 }, target);
        x += width;
      }
    }
  }

  mark(area: Rect, target: Target): void {
    this.regions.push({ ...area, target });
  }

  toRows(): Row[] {
    return this.rows.map((row, y) => patchesOf(row, y, this.size.width));
  }
}
