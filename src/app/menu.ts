/** Menus for a player who types. */
import { listInWords } from '../chess/text.ts';
import type { Block, Choice, Field, Menu } from './view.ts';

const isChoice = (row: Choice | Field): row is Choice => 'command' in row;

function fieldRow({ label, choices, selected, range }: Field): string[] {
  const others = choices.filter((_, index) => index !== selected).map(({ command }) => `\`${command}\``);
  const { label: value, detail } = choices[selected];
  return [`${label}: ${value}.`, detail ?? '', `To change: ${range ?? listInWords(others, 'or')}.`].filter(Boolean);
}

/** Its columns are parted by commas, and one that is a sentence by a full stop. */
const detailInWords = (detail: string): string =>
  detail
    .split('\t')
    .filter(Boolean)
    .map((cell, at) => (at === 0 ? cell : `${/^\p{Lu}.* .*[a-z\d]\.$/u.test(cell) ? '.' : ','} ${cell}`))
    .join('');

/** Choices are numbered; a field says its value and the commands for the others. */
export function menuBlock({ heading, rows }: Menu): Block {
  const choices = rows.filter(isChoice);
  const line = (row: Choice | Field): string =>
    isChoice(row)
      ? [`${choices.indexOf(row) + 1}. ${row.label}`, row.detail && detailInWords(row.detail)]
          .filter(Boolean)
          .join(': ')
      : fieldRow(row).join(' ');
  return { kind: 'text', heading, text: rows.map(line).join('\n') };
}

/** The command of the choice that `menuBlock` gave this number. */
export function numberedChoice(menu: Menu | undefined, text: string): string | undefined {
  return /^\d+\.?$/.test(text) ? menu?.rows.filter(isChoice)[Number.parseInt(text, 10) - 1]?.command : undefined;
}
