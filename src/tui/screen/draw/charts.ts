import type { Block } from '../../../app/view.ts';
import { widthOf } from '../../cells.ts';
import { clamp } from '../geometry.ts';
import { fitted, gap, type Line } from './line.ts';
import type { Look } from './look.ts';

type BlockOf<Kind> = Extract<Block, { kind: Kind }>;

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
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

/** An area chart, `height` rows high, with a row below for its cursor. */
export function chartLines(chart: BlockOf<'chart'>, width: number, height: number, look: Look): Line[] {
  const { values, cursor, range } = chart;
  const [low, high] = range;
  const labels = range.map((value) => String(Math.round(value)));
  const labelWidth = Math.max(...labels.map((label) => label.length));
  const columns = Math.max(0, Math.min(width - labelWidth - 1, values.length * WIDEST_VALUE));
  const pointed = cursor === undefined ? -1 : Math.floor(((cursor + 0.5) * columns) / values.length);
  const levels = Array.from({ length: columns }, (_, x) => {
    const value = values[x === pointed && cursor ? cursor : Math.floor(((x + 0.5) * values.length) / columns)];
    return Math.max(1, Math.round(((value - low) / (high - low || 1)) * height * 8));
  });
  const rows = Array.from({ length: height }, (_, row): Line => {
    const label = { [height - 1]: labels[0], 0: labels[1] }[row] ?? '';
    const cells = levels.map((level, x) => ({
      text: EIGHTHS[clamp(level - 8 * (height - 1 - row), 0, 8)],
      pen: x === pointed ? look.tone('warning') : look.accent,
    }));
    return [{ text: label.padStart(labelWidth) + (label ? '┤' : '│'), pen: look.quiet }, ...cells];
  });
  return pointed < 0 ? rows : [...rows, [gap(labelWidth + 1 + pointed), { text: '▲', pen: look.tone('warning') }]];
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
