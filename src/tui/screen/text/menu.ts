import type { Choice, Field, Menu } from '../../../app/view.ts';
import { firstCells, widthOf } from '../../cells.ts';
import { clamp } from '../geometry.ts';
import { isField, turned } from '../input/menu-input.ts';
import type { Target } from '../input/target.ts';
import type { Look } from '../look.ts';
import { firstFitting, fitted, gap, joined, type Line, lineWidth } from './line.ts';
import { paragraphs } from './prose.ts';
import { COLUMN_GAP, columnWidths, naturalWidths } from './table.ts';

const POINTER_WIDTH = 2;
/** Columns cut shorter than this say nothing, so the last ones are left out instead. */
const NARROWEST_COLUMN = 12;
/** A label of up to this width is never cut for the sake of a detail. */
const WHOLE_LABEL = 22;

const cellsOf = (row: Choice | Field): string[] => [row.label, ...((!isField(row) && row.detail?.split('\t')) || [])];

function fittingColumns(rows: Menu['rows'], width: number): number[] {
  const natural = naturalWidths(rows.map(cellsOf));
  for (let count = natural.length; count > 1; count--) {
    const label = Math.max(columnWidths(natural.slice(0, count), width)[0], Math.min(natural[0], WHOLE_LABEL));
    const widths = [label, ...columnWidths(natural.slice(1, count), width - label - COLUMN_GAP)];
    const fits = label + COLUMN_GAP * (count - 1) + widths.slice(1).reduce((sum, column) => sum + column, 0) <= width;
    // A whole label says more than the first words of a long last column.
    if (count > 2 && label < natural[0] && 2 * widths[count - 1] < natural[count - 1]) continue;
    if (fits && widths.every((column, at) => column >= Math.min(natural[at], NARROWEST_COLUMN))) return widths;
  }
  return [Math.min(natural[0] ?? 0, width)];
}

/** A detail that is too long loses whole words, unless that would leave less than half of it. */
function inWholeWords(text: string, width: number): string {
  const end = firstCells(text, width).lastIndexOf(' ');
  return widthOf(text) > width && 2 * end >= width ? `${text.slice(0, end).replace(/[,:;]$/, '')}…` : text;
}

/** A menu at one width. Only the rows in sight are ever made into lines, since a list can be long. */
export class MenuLines {
  private readonly widths: number[];
  private readonly labelWidth: number;
  private readonly lastField: number;
  private readonly detailHeight: number;

  constructor(
    private readonly menu: Menu,
    private readonly focus: number,
    private readonly width: number,
    private readonly look: Look,
  ) {
    this.widths = fittingColumns(
      menu.rows.filter((row) => !isField(row) && row.detail),
      width - POINTER_WIDTH,
    );
    const [labels = 0] = naturalWidths(menu.rows.filter(isField).map(cellsOf));
    this.labelWidth = Math.min(labels + COLUMN_GAP, width - POINTER_WIDTH - 8);
    this.lastField = menu.rows.findLastIndex(isField);
    const values = menu.rows.filter(isField).flatMap(({ choices }) => choices);
    const gapBelow = this.lastField < menu.rows.length - 1 ? 1 : 0;
    this.detailHeight = gapBelow + Math.max(0, ...values.map((choice) => this.detailLines(choice).length));
  }

  /** The rows that it would take to show all of it. */
  get height(): number {
    const { heading, rows } = this.menu;
    return rows.reduce((sum, _, index) => sum + this.heightOf(index), heading ? 1 : 0);
  }

  /** The lines that `height` rows show, with the focus near their middle, and where those lie in the whole. */
  inSight(height: number): { lines: Line[]; offset: number; total: number } {
    const { rows } = this.menu;
    const heights = rows.map((_, index) => this.heightOf(index));
    const above = (index: number): number => heights.slice(0, index).reduce((sum, one) => sum + one, 0);
    const total = above(rows.length);
    const margin = Math.max(0, height - (heights[this.focus] ?? 0)) >> 1;
    const offset = clamp(above(this.focus) - margin, 0, total - height);
    const first = Math.max(0, this.focus - height);
    const lines = rows.slice(first, this.focus + height).flatMap((_, index) => this.rowLines(first + index));
    return { lines: lines.slice(offset - above(first)).slice(0, height), offset, total };
  }

  /** Below the last field is room for the longest of the fields' details, so that nothing jumps as the focus moves. */
  private heightOf(index: number): number {
    const row = this.menu.rows[index];
    return index === this.lastField ? 1 + this.detailHeight : !isField(row) && row.section ? 2 : 1;
  }

  private detailLines(choice: Choice | undefined): Line[] {
    const lines = choice?.detail
      ? paragraphs(choice.detail, this.width - POINTER_WIDTH, this.look, this.look.quiet)
      : [];
    return lines.map((line) => [gap(POINTER_WIDTH), ...line]);
  }

  private rowLines(index: number): Line[] {
    const row = this.menu.rows[index];
    const pointer = { text: index === this.focus ? '› ' : '  ', pen: this.look.accent.bold };
    const label = { text: row.label, pen: index === this.focus ? this.look.accent.bold : this.look.plain };
    if (!isField(row)) {
      const line = [pointer, ...this.choiceLine(row, [label], index)];
      return row.section ? [[{ text: row.section, pen: this.look.plain.bold }], line] : [line];
    }
    const start = [pointer, ...fitted([label], this.labelWidth)];
    const focused = this.menu.rows[this.focus];
    const details = isField(focused) ? this.detailLines(focused.choices[focused.selected]) : [];
    return [
      [...start, ...this.valuesLine(row, index, this.width - lineWidth(start))],
      ...Array.from({ length: this.heightOf(index) - 1 }, (_, line) => details[line] ?? []),
    ];
  }

  private choiceLine(choice: Choice, label: Line, row: number): Line {
    const pen = row === this.focus ? this.look.plain : this.look.quiet;
    const cells = cellsOf(choice).map((text, at) =>
      at === 0 ? label : [{ text: inWholeWords(text, this.widths[at] ?? 0), pen }],
    );
    const widths = choice.detail && this.widths.length > 1 ? this.widths : [this.width - POINTER_WIDTH];
    const line = joined(
      widths.map((width, at) => fitted(cells[at] ?? [], width)),
      gap(COLUMN_GAP),
    );
    return line.map((span) => ({ ...span, target: { kind: 'command', command: choice.command, row } }));
  }

  /** Every value, if there is room; else the chosen one between arrows. */
  private valuesLine(field: Field, row: number, width: number): Line {
    const { quiet, accent, plain } = this.look;
    const send = (command = ''): Target => ({ kind: 'command', command, row });
    const chosenPen = row === this.focus ? accent.inverse.bold : plain.bold;
    const all = field.choices.map(({ label, command }, index) => ({
      text: index === field.selected ? `[${label}]` : ` ${label} `,
      pen: index === field.selected ? chosenPen : quiet,
      target: send(command),
    }));
    const one = [
      { text: '‹ ', pen: quiet, target: send(turned(field, -1)) },
      { text: field.choices[field.selected]?.label ?? '', pen: chosenPen, target: send(turned(field, 1)) },
      { text: ' ›', pen: quiet, target: send(turned(field, 1)) },
    ];
    return firstFitting([all, one], width);
  }
}
