import type { Language } from '../notation/letters.ts';
import type { PgnEntry } from './entries.ts';
import { Entries } from './entries.ts';
import { PgnFault } from './fault.ts';
import { Lexer } from './lexer.ts';
import { type Bytes, LINE_END, linesOf } from './lines.ts';
import { Splitter } from './splitter.ts';

/** What the player has said about a file. What is left out is told from the file itself. */
export interface ReadOptions {
  /** A name that `TextDecoder` knows. */
  readonly encoding?: string;
  readonly letters?: Language;
  /** The lines before this one are passed over, which is far quicker than reading their games. */
  readonly fromLine?: number;
}

/** Takes lines, and gives the entries that they complete. */
class Reader {
  private readonly entries: Entries;
  private readonly splitter = new Splitter((raw) => this.entries.add(raw));
  private readonly lexer = new Lexer(this.splitter);

  private linesToSkip: number;

  constructor({ letters, fromLine = 1 }: ReadOptions) {
    this.linesToSkip = fromLine - 1;
    this.entries = new Entries(letters);
  }

  read(lines: readonly string[]): PgnEntry[] {
    for (const line of lines) this.lexer.readLine(this.linesToSkip-- > 0 ? '' : line);
    return this.entries.take();
  }

  breakOff(fault: PgnFault): void {
    this.splitter.breakOff(fault);
  }

  end(): PgnEntry[] {
    this.lexer.end();
    this.splitter.end();
    this.entries.settle();
    return this.entries.take();
  }
}

/**
 * The games of a PGN file, one at a time. A game that can't be read is an entry like the others;
 * only a failure of `bytes` itself is thrown.
 */
export async function* readPgn(bytes: Bytes, options: ReadOptions = {}): AsyncGenerator<PgnEntry> {
  const reader = new Reader(options);
  try {
    for await (const lines of linesOf(bytes, '.pgn', options.encoding)) yield* reader.read(lines);
  } catch (fault) {
    if (!(fault instanceof PgnFault)) throw fault;
    reader.breakOff(fault);
  }
  yield* reader.end();
}

/** Like `readPgn`, for text that is already in memory. */
export function parsePgn(text: string, options: ReadOptions = {}): PgnEntry[] {
  const reader = new Reader(options);
  return [...reader.read(text.split(LINE_END)), ...reader.end()];
}
