import { isNarrow } from '../../cells.ts';
import type { Point } from '../geometry.ts';
import type { Capabilities } from './capabilities.ts';
import { fitterFor } from './fitting.ts';
import { BLANK, type Cell, CSI, changeStyle, looksSame, PLAIN, parseRow, type Style, suits } from './styled-row.ts';

/** Updates longer than this, in characters, are shown at once and without the caret running over them. */
const LARGE_UPDATE = 400;
/** Up to this many cells are cheaper to write again than to step over. */
const SHORT_GAP = 3;
/** Fonts draw half blocks and pieces a little past their cells, and some terminals leave that ink behind. */
const OVERHANGING = /^[▀-▟♔-♟]/;

/** Styled text for part of one row. */
export interface Strip extends Point {
  readonly width: number;
  readonly text: string;
}

/** Remembers what the terminal shows, and sends it only the cells that change. */
export class Display {
  private shown: Cell[][] = [];
  /** The last frame's rows as they came, so that only those that differ are read. */
  private rows: (string | undefined)[] = [];
  private style: Style = PLAIN;
  private position: Point | undefined;
  private output = '';

  private readonly fitted: (cell: Cell) => Cell;

  constructor(
    private readonly send: (text: string) => void,
    capabilities: Capabilities,
  ) {
    this.fitted = fitterFor(capabilities);
  }

  /** Has the next `paint` start from an empty screen. */
  clear(): void {
    this.shown = [];
    this.rows = [];
    this.style = PLAIN;
    this.position = undefined;
    this.output = `${CSI}m${CSI}2J`;
  }

  /** `frame` is the whole window, as Ink writes it. */
  paint(frame: string, caret: Point): void {
    const rows = frame.split('\n');
    for (const [y, row] of rows.entries()) if (row !== this.rows[y]) this.paintRow(y, parseRow(row).map(this.fitted));
    this.rows = rows;
    this.finish(caret);
  }

  /** Changes parts of the last frame. */
  touchUp(strips: readonly Strip[], caret: Point): void {
    for (const { x, y, width, text } of strips) {
      const [old, cells] = [this.shown[y] ?? [], parseRow(text).map(this.fitted)];
      const cellAt = (at: number): Cell => (at >= x && at < x + width ? cells[at - x] : old[at]) ?? BLANK;
      this.paintRow(
        y,
        Array.from({ length: Math.max(old.length, x + width) }, (_, at) => cellAt(at)),
      );
      this.rows[y] = undefined;
    }
    this.finish(caret);
  }

  private finish(caret: Point): void {
    this.setStyle(PLAIN);
    this.moveTo(caret);
    const { output } = this;
    this.output = '';
    if (output.length > LARGE_UPDATE) this.send(`${CSI}?2026h${CSI}?25l${output}${CSI}?25h${CSI}?2026l`);
    else if (output !== '') this.send(output);
  }

  private paintRow(y: number, row: Cell[]): void {
    const old = this.shown[y] ?? [];
    const cells = row.slice(0, row.findLastIndex((cell) => !looksSame(cell, BLANK)) + 1);
    this.shown[y] = cells;
    const isErased = (x: number): boolean => OVERHANGING.test(old[x]?.text ?? '') && old[x].text !== cells[x]?.text;
    for (const [x, cell] of cells.entries()) {
      const isSmudged = cell.text === ' ' && (isErased(x - 1) || isErased(x + 1));
      if (cell.text === '' || (looksSame(cell, old[x] ?? BLANK) && !isSmudged)) continue;
      this.moveTo({ x, y });
      if (!suits(cell, this.style)) this.setStyle(cell.style);
      this.output += cell.text;
      // Saying afresh where the next cell goes keeps a disputed width from shifting the row.
      this.position = isNarrow(cell.text) ? { x: x + 1, y } : undefined;
    }
    if (old.length <= cells.length) return;
    this.moveTo({ x: cells.length, y });
    this.setStyle(PLAIN);
    this.output += `${CSI}K`;
  }

  private setStyle(style: Style): void {
    this.output += changeStyle(this.style, style);
    this.style = style;
  }

  private moveTo(target: Point): void {
    const from = this.position;
    this.position = target;
    if (from?.y !== target.y || from.x > target.x) this.output += `${CSI}${target.y + 1};${target.x + 1}H`;
    else if (from.x < target.x) this.output += this.stepOver(from, target.x - from.x);
  }

  private stepOver({ x, y }: Point, count: number): string {
    const gap = count > SHORT_GAP ? [] : (this.shown[y] ?? []).slice(x, x + count);
    const isCheap = gap.length === count && gap.every((cell) => /^[ -~]$/.test(cell.text) && suits(cell, this.style));
    return isCheap ? gap.map((cell) => cell.text).join('') : `${CSI}${count}C`;
  }
}
