/** Views as plain lines: nothing is drawn, coloured or wrapped, so that a screen reader gets only words. */

import { textBlock } from '../../app/effects.ts';
import { menuBlock } from '../../app/menu.ts';
import type { Block, View } from '../../app/view.ts';
import { colorName } from '../../chess/rules/piece.ts';
import { listInWords } from '../../chess/text.ts';
import { widthOf } from '../cells.ts';

type Table = Extract<Block, { kind: 'table' }>;

function tableLines({ columns, rows }: Table): string[] {
  const all = columns ? [columns, ...rows] : rows;
  const widths = (all[0] ?? []).map((_, column) =>
    all.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 0),
  );
  const line = (row: readonly string[]): string =>
    row.map((cell, column) => cell + ' '.repeat(Math.max(0, widths[column] - widthOf(cell)))).join('  ');
  return all.map((row) => line(row).trimEnd());
}

function barInWords({ label, value }: { label: string; value: number }): string {
  const tenths = Math.round(Math.abs(value) * 10);
  return `${label}: ${tenths === 0 ? 'level' : `${value > 0 ? 'plus' : 'minus'} ${tenths} of 10`}`;
}

function headed(heading: string | undefined, lines: readonly string[]): string[] {
  if (!heading) return [...lines];
  if (lines.join('') === '') return [heading];
  // A heading that holds a value is a sentence already.
  const lead = /[.?!:]$/.test(heading) ? heading : `${heading}${heading.includes(': ') ? '.' : ':'}`;
  return lines.length === 1 ? [`${lead} ${lines[0]}`] : [lead, ...lines];
}

/** `speak` rewrites prose; tables are left as they are. */
export function blockLines(block: Block, speak: (text: string) => string): string[] {
  switch (block.kind) {
    case 'text':
      return headed(block.heading && speak(block.heading), speak(block.text).split('\n'));
    case 'table':
      return headed(block.heading, tableLines(block));
    case 'bars':
      return headed(block.heading, block.bars.map(barInWords));
    case 'chart':
      return headed(block.heading, [speak(block.summary)]);
    case 'progress':
      return headed(block.heading, [`${block.done} of ${block.total}`]);
  }
}

const text = (words: string): Block => ({ kind: 'text', text: words });

/** What a view says of its board. The rest is there for the asking: `board`, `moves`, `clock`. */
function boardBlocks({ board, moves }: View): Block[] {
  if (!board) return [];
  const last = moves?.entries[moves.current - 1];
  const after = last ? `After ${last.san}${last.mark ?? ''}: ` : '';
  return [text(`${after}${colorName(board.position.turn)} to move.`)];
}

/** All that a player reads in a view, but for its menu and question. */
export function viewBlocks(view: View): Block[] {
  const notice: Block[] = view.notice ? [textBlock(view.notice)] : [];
  return [text(view.title), ...boardBlocks(view), ...(view.panel?.blocks ?? []), ...notice];
}

export const menuBlocks = ({ menu }: View): Block[] => (menu?.rows.length ? [menuBlock(menu)] : []);

export function questionBlocks({ question }: View): Block[] {
  if (!question) return [];
  const answers = question.choices.map(({ label }) => label.toLowerCase());
  return [text(`${question.text} Type ${listInWords(answers, 'or')}.`)];
}
