import type { Charset } from './capabilities.ts';

function table(glyphs: string, standIns: string): [string, string][] {
  return [...glyphs].map((glyph, index) => [glyph, standIns[index]]);
}

const PUNCTUATION = table('‹›‘’“”–—−…▲▼♔♕♖♗♘♙♚♛♜♝♞♟↗↙↖↘✓', `<>''""---~^vKQRBNPkqrbnp//\\\\+`);

const STAND_INS = {
  console: new Map([...PUNCTUATION, ...table('╭╮╰╯┏┓┗┛┃━●★•▛▜▙▟▁▂▃▅▆▇', '┌┐└┘╔╗╚╝█─■*·▀▀▄▄__▄▄██')]),
  ascii: new Map([
    ...PUNCTUATION,
    ...table('╭╮╰╯┏┓┗┛┌┬┐├┼┤└┴┘│┃─━', '+++++++++++++++++|#-='),
    ...table('●•·×■░▀▁▂▃▄▅▆▇█←→↑↓½', 'o*-x#:"__.==###<>^v='),
  ]),
};

/** A cell as a terminal with few glyphs can show it. One cell stays one cell, so no layout changes. */
export function standIn(cell: string, charset: Charset): string {
  if (cell.length <= 1 && cell <= '~') return cell;
  // U+FE0E keeps the pawn from becoming a wide emoji.
  if (charset === 'unicode') return cell === '♟' ? '♟\ufe0e' : cell;
  const known = STAND_INS[charset].get(cell[0]);
  if (known || charset === 'console') return known ?? cell;
  return /^[ -~]/.exec(cell.normalize('NFKD'))?.[0] ?? '?';
}
