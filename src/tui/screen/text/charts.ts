import type { Block } from '../../../app/view.ts';
import { BLACK } from '../../../chess/rules/piece.ts';
import { widthOf } from '../../cells.ts';
import { clamp } from '../geometry.ts';
import type { Look } from '../look.ts';
import { fitted, gap, type Line, lineWidth, type Span } from './line.ts';

type BlockOf<Kind> = Extract<Block, { kind: Kind }>;

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const SHARES = ['whiteShare', 'blackShare'] as const;
const LONGEST_BAR = 14;
/** A few values are not stretched into slabs. */
const WIDEST_VALUE = 4;

/** To either side of an axis. */
export function barLines({ bars }: BlockOf<'bars'>, width: number, look: Look): Line[] {
  const labelWidth = Math.min(Math.max(0, ...bars.map(({ label }) => widthOf(label))) + 1, width - 9);
  const reach = Math.min(LONGEST_BAR, (width - labelWidth - 1) >> 1);
  return bars.map(({ label, value }) => {
    const bar = '■'.repeat(Math.ceil(Math.min(1, Math.abs(value)) * reach));
    return [
      ...fitted([{ text: label }], labelWidth),
      ...fitted([{ text: value < 0 ? bar : '', pen: look.tone('bad') }], reach, 'right'),
      { text: '│', pen: look.quiet },
      { text: value > 0 ? bar : '', pen: look.tone('good') },
    ];
  });
}

/** A row below a chart, with each label at its column. A label that would touch one before it is left out. */
function labelLine(labels: readonly (Span & { readonly x: number })[], columns: number): Line {
  const line: Span[] = [];
  const kept: (Span & { readonly x: number })[] = [];
  for (const label of labels) {
    const room = label.text.length > 1 ? 1 : 0;
    const isClear = kept.every(
      ({ x, text }) => label.x >= x + text.length + room || label.x + label.text.length + room <= x,
    );
    if (isClear && label.x + label.text.length <= columns) kept.push(label);
  }
  for (const label of kept.sort((a, b) => a.x - b.x)) line.push(gap(label.x - lineWidth(line)), label);
  return line;
}

/** An area chart, an odd number of rows high, with rows below for its marks, its cursor and its ticks. */
export function chartLines(chart: BlockOf<'chart'>, width: number, height: number, look: Look): Line[] {
  const { values, cursor, range, side, ticks = [], marks = [] } = chart;
  const isTwoSided = side !== undefined;
  const [low, high] = range;
  const labels = isTwoSided
    ? { [height >> 1]: '50' }
    : { 0: String(Math.round(high)), [height - 1]: String(Math.round(low)) };
  const labelWidth = Math.max(...Object.values(labels).map((label) => label.length));
  const columns = Math.max(0, Math.min(width - labelWidth - 1, values.length * WIDEST_VALUE));
  const columnOf = (index: number): number => Math.floor(((index + 0.5) * columns) / values.length);
  const levels = Array.from({ length: columns }, (_, x) => {
    const index =
      cursor !== undefined && x === columnOf(cursor) ? cursor : Math.floor(((x + 0.5) * values.length) / columns);
    return Math.max(1, Math.round(((values[index] - low) / (high - low || 1)) * height * 8));
  });
  const hasTones = isTwoSided && look.hasPixels;
  const [lower, upper] = (side === BLACK ? SHARES.toReversed() : SHARES).map((name) => look.ink(name));
  const cell = (eighths: number, row: number): Span => {
    const isOnMiddle = isTwoSided && row === height >> 1 && (eighths === 0 || (eighths === 8 && hasTones));
    if (isOnMiddle)
      return { text: '─', pen: look.pen(look.ink('quiet'), hasTones ? (eighths ? lower : upper) : undefined) };
    return { text: EIGHTHS[eighths], pen: hasTones ? look.pen(lower, upper) : look.accent };
  };
  const rows = Array.from(
    { length: height },
    (_, row): Line => [
      { text: (labels[row] ?? '').padStart(labelWidth) + (labels[row] ? '┤' : '│'), pen: look.quiet },
      ...levels.map((level) => cell(clamp(level - 8 * (height - 1 - row), 0, 8), row)),
    ],
  );
  const signs = [
    ...(cursor === undefined ? [] : [{ x: columnOf(cursor), text: '▲', pen: look.accent }]),
    ...marks.map(({ index, tone }) => ({ x: columnOf(index), text: '?', pen: look.tone(tone).bold })),
  ];
  const numbers = ticks.map(({ index, label }) => ({ x: columnOf(index), text: label, pen: look.quiet }));
  const below = height > 3 ? [signs, numbers] : [[...signs, ...numbers]];
  return [
    ...rows,
    ...below.filter((row) => row.length > 0).map((row) => [gap(labelWidth + 1), ...labelLine(row, columns)]),
  ];
}

export function progressLine({ done, total }: BlockOf<'progress'>, width: number, look: Look): Line {
  const share = total > 0 ? clamp(done / total, 0, 1) : 0;
  const length = Math.max(0, Math.min(50, width - 5));
  const filled = Math.floor(share * length);
  return [
    { text: '█'.repeat(filled), pen: look.accent },
    { text: '░'.repeat(length - filled), pen: look.quiet },
    { text: `${Math.floor(100 * share)}%`.padStart(5) },
  ];
}
