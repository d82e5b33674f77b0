import { eastAsianWidth } from 'get-east-asian-width';

/** Latin letters, punctuation, lines, blocks and shapes: one cell each in every terminal. */
const NARROW =
  /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u2039\u203a\u2190-\u21ff\u2500-\u25fc\u2654-\u265f\u2713]*$/;

function addCharacter(cells: string[], character: string): void {
  if (/\p{Cf}|\ufe0f/u.test(character)) return;
  if (/\p{M}/u.test(character)) {
    const base = cells.findLastIndex((cell) => cell !== '');
    if (base < 0) return;
    cells[base] += character;
    cells.push('');
  } else if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Emoji_Presentation}]/u.test(character)) cells.push('?');
  else if (eastAsianWidth(character.codePointAt(0) ?? 0) === 2) cells.push(character, '');
  else cells.push(character);
}

/**
 * Text as Ink lays it out: a wide character is followed by an empty cell, and so is a combining mark. Control
 * characters become `?`, and so do emoji, on whose width terminals disagree.
 */
export function cellsOf(text: string): string[] {
  if (NARROW.test(text)) return text.split('');
  const cells: string[] = [];
  for (const character of text.normalize()) {
    if (NARROW.test(character)) cells.push(character);
    else if (character === '\ufe0e' && cells.length > 0) cells[cells.length - 1] += character;
    else addCharacter(cells, character);
  }
  return cells;
}

export const widthOf = (text: string): number => (NARROW.test(text) ? text.length : cellsOf(text).length);

/** Whether a terminal is sure to move on by exactly one column after this cell. */
export const isNarrow = (cell: string): boolean => NARROW.test(cell);

/** The first `width` cells, less half a wide character. */
export function firstCells(text: string, width: number): string {
  const cells = cellsOf(text);
  return cells.slice(0, Math.max(0, cells[width] === '' ? width - 1 : width)).join('');
}
