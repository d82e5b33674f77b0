import { widthOf } from '../../cells.ts';
import type { Look } from '../look.ts';
import { fitted, gap, joined, type Line, lineWidth, wrapped } from './line.ts';
import { marked } from './prose.ts';

export const COLUMN_GAP = 2;
const FIGURE = /^(?:[-+−]?\d[\d.,]*%?|[-–]|)$/;

/** Takes from the widest columns until all fit. */
export function columnWidths(natural: readonly number[], width: number): number[] {
  const room = width - COLUMN_GAP * (natural.length - 1);
  const totalUnder = (cap: number): number => natural.reduce((sum, column) => sum + Math.min(column, cap), 0);
  let cap = Math.max(1, room);
  while (cap > 1 && totalUnder(cap) > room) cap--;
  return natural.map((column) => Math.min(column, cap));
}

/** The greatest width in each column. */
export function naturalWidths(rows: readonly (readonly string[])[], measure = widthOf): number[] {
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, measure(cell));
  return widths;
}

/** Cells wrap within their columns. Figures stand to the right; without a header, the first column is the key. */
export function tableLines(
  header: readonly string[] | undefined,
  rows: readonly (readonly string[])[],
  width: number,
  look: Look,
): Line[] {
  const all = header ? [header, ...rows] : rows;
  const natural = naturalWidths(all, (cell) => lineWidth(marked(cell, look)));
  const widths = columnWidths(natural, width);
  const aligns = widths.map((_, at) => (rows.every((row) => FIGURE.test(row[at] ?? '')) ? 'right' : 'left'));
  const keyPen = !header && widths.length > 1 ? look.accent : look.plain;
  return all.flatMap((row) => {
    const pens = widths
      .map((_, at) => (at === 0 ? keyPen : look.plain))
      .map((pen) => (row === header ? look.quiet : pen));
    const cells = widths.map((room, at) => wrapped(marked(row[at] ?? '', look, pens[at]), room));
    return Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) =>
      joined(
        cells.map((cell, at) => fitted(cell[line] ?? [], widths[at], aligns[at])),
        gap(COLUMN_GAP),
      ),
    );
  });
}
