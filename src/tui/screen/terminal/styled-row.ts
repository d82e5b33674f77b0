import { cellsOf } from '../../cells.ts';

/** Each part is held as the parameters that set it. */
export interface Style {
  readonly foreground: string;
  readonly background: string;
  readonly weight: string;
  readonly inversion: string;
}

export interface Cell {
  readonly text: string;
  readonly style: Style;
}

export const CSI = '\u001b[';
export const PLAIN: Style = { foreground: '39', background: '49', weight: '22', inversion: '27' };
export const BLANK: Cell = { text: ' ', style: PLAIN };

const PARTS = Object.keys(PLAIN) as (keyof Style)[];

function partSetBy(parameters: string): keyof Style {
  if (parameters === '1' || parameters === '22') return 'weight';
  if (parameters === '7' || parameters === '27') return 'inversion';
  return /^(4|10)/.test(parameters) ? 'background' : 'foreground';
}

/** Reads a row as Chalk and Ink write it, with one attribute to each escape sequence. */
export function parseRow(row: string): Cell[] {
  const cells: Cell[] = [];
  let style = PLAIN;
  // Ink gives a combining mark a column, and a terminal does not. It is made up after the word.
  let owed = 0;
  for (const [index, piece] of row.split(CSI).entries()) {
    const end = index === 0 ? -1 : piece.indexOf('m');
    if (index > 0) style = { ...style, [partSetBy(piece.slice(0, end))]: piece.slice(0, end) };
    for (const text of cellsOf(piece.slice(end + 1))) {
      for (; text === ' ' && owed > 0; owed--) cells.push({ text, style });
      if (text === '' && /\p{M}$/u.test(cells[cells.length - 1].text)) owed++;
      else cells.push({ text, style });
    }
  }
  return cells;
}

/** Whether `cell` would look as it should in `style`. A space shows only its background. */
export function suits(cell: Cell, style: Style): boolean {
  if (cell.style.background !== style.background || cell.style.inversion !== style.inversion) return false;
  if (cell.text === ' ' && style.inversion === PLAIN.inversion) return true;
  return cell.style.foreground === style.foreground && cell.style.weight === style.weight;
}

export const looksSame = (a: Cell, b: Cell): boolean => a.text === b.text && suits(a, b.style);

/** The shorter of two ways: to change what differs, or to reset and set what is needed. */
export function changeStyle(from: Style, to: Style): string {
  const differing = (base: Style): string[] => PARTS.filter((part) => base[part] !== to[part]).map((part) => to[part]);
  const changed = differing(from).join(';');
  if (changed === '') return '';
  const needed = differing(PLAIN);
  const anew = needed.length > 0 ? `0;${needed.join(';')}` : '';
  return `${CSI}${anew.length < changed.length ? anew : changed}m`;
}
