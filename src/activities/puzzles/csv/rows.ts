/** From a file's bytes to rows of named cells, however a spreadsheet has saved it. */
import { parse } from 'csv-parse/sync';
import { InputError } from '../../../chess/errors.ts';
import { beyond } from '../../../chess/pgn/limits.ts';
import { type Bytes, linesOf } from '../../../chess/pgn/lines.ts';
import { LIMITS } from './limits.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const BOARD = /^(?:[1-8pnbrqk]+\/){7}[1-8pnbrqk]+\s/i;
const FIELDS = ['fen', 'moves', 'rating', 'themes'] as const;
/** In Lichess's order, counted from the FEN. */
const OFFSETS = [0, 1, 2, 6];

export type Cells = Readonly<Record<(typeof FIELDS)[number], string>>;
/** Lines count from 1. */
export type Row = { readonly line: number } & (Cells | { readonly fault: string });

interface Layout {
  readonly delimiter: string;
  /** For each of the fields; -1 where it has none. */
  readonly columns: readonly number[];
}

/** Lichess's own file has no quotes, and splitting reads it several times faster. */
function cellsOf(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return text.split(delimiter);
  try {
    return parse(text, { delimiter, relax_quotes: true, ltrim: true, record_delimiter: '\0' })[0] ?? [];
  } catch {
    return text.split(delimiter);
  }
}

const nameOf = (cell: string): string => cell.toLowerCase().replace(/[^a-z]/g, '');

/** The layout that a header names, or that a first puzzle shows. Undefined for a title or a note. */
function layoutOf(text: string): Layout | undefined {
  for (const delimiter of DELIMITERS) {
    const cells = cellsOf(text, delimiter);
    const names = cells.map(nameOf);
    if (names.includes('fen') && names.includes('moves')) {
      return { delimiter, columns: FIELDS.map((field) => names.indexOf(field)) };
    }
    const fen = cells.findIndex((cell) => BOARD.test(cell.trim()) && !/[,;|]/.test(cell));
    if (fen >= 0 && fen + 1 < cells.length) return { delimiter, columns: OFFSETS.map((offset) => fen + offset) };
  }
  return undefined;
}

const isOpenQuoted = (text: string): boolean => text.includes('"') && text.split('"').length % 2 === 0;

/** Turns lines into rows, one at a time. */
class Table {
  private layout: Layout | undefined;
  private line = 0;
  /** Lines of a row whose quoted cell has not closed yet. */
  private open: string[] = [];
  private rows: Row[] = [];

  add(text: string): void {
    this.line++;
    // A stray quote must not swallow the puzzles after it.
    const isNewRow = this.open.length > 0 && !isOpenQuoted(text) && layoutOf(text) !== undefined;
    if (isNewRow || this.open.length >= LIMITS.cellLines) this.close(this.line - 1);
    this.open.push(text.slice(0, LIMITS.row + 1));
    if (!isOpenQuoted(this.open.length === 1 ? this.open[0] : this.open.join(' '))) this.close(this.line);
  }

  take(): Row[] {
    return this.rows.splice(0);
  }

  end(): void {
    if (this.open.length > 0) this.close(this.line);
    if (!this.layout) this.refuse();
  }

  private refuse(): never {
    throw new InputError(
      "it is not Lichess's puzzle CSV: no header names the columns FEN and Moves, and no row starts a list of puzzles",
    );
  }

  private close(last: number): void {
    const line = last - this.open.length + 1;
    const text = this.open.join(' ');
    this.open = [];
    this.layout ??= layoutOf(text);
    if (!this.layout) {
      if (line >= LIMITS.preamble) this.refuse();
      return;
    }
    if (text.length > LIMITS.row) {
      this.rows.push({ line, fault: `the row has ${beyond(LIMITS.row, 'characters')}` });
      return;
    }
    const cells = cellsOf(text, this.layout.delimiter);
    const [fen, moves, rating, themes] = this.layout.columns.map((column) => cells[column]?.trim() ?? '');
    // Files that were joined together repeat their header.
    const isHeader = fen.length < 10 && nameOf(fen) === 'fen';
    const isBlank = fen === '' && cells.every((cell) => !/[^\s\p{Cc}`]/u.test(cell));
    if (!isHeader && !isBlank) this.rows.push({ line, fen, moves, rating, themes });
  }
}

/** In batches. Throws an `InputError` or a `PgnFault` if the file is of another kind, or breaks off. */
export async function* rowsOf(bytes: Bytes, encoding?: string): AsyncGenerator<Row[]> {
  const table = new Table();
  for await (const lines of linesOf(bytes, '.csv', encoding)) {
    for (const line of lines) table.add(line);
    yield table.take();
  }
  table.end();
  yield table.take();
}
