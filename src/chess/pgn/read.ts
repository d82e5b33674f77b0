import { assemble } from './assemble.ts';
import { PgnFault } from './fault.ts';
import { Lexer } from './lexer.ts';
import { type Bytes, LINE_END, linesOf } from './lines.ts';
import type { RawGame } from './raw-game.ts';
import { Splitter } from './splitter.ts';
import type { PgnEntry } from './tree.ts';

/** What the player has said about a file. What is left out is told from the file itself. */
export interface ReadOptions {
  /** A name that `TextDecoder` knows. */
  readonly encoding?: string;
}

function errorEntry(number: number, fault: unknown): PgnEntry {
  if (!(fault instanceof PgnFault)) throw fault;
  return { kind: 'error', number, line: fault.line, cause: fault.cause };
}

function entryOf(number: number, raw: RawGame): PgnEntry {
  try {
    return { kind: 'game', number, line: raw.line, game: assemble(raw), notes: raw.notes };
  } catch (fault) {
    return errorEntry(number, fault);
  }
}

/** Takes lines, and gives the entries that they complete. */
class Reader {
  private count = 0;
  private readonly entries: PgnEntry[] = [];
  private readonly splitter = new Splitter((raw) => this.entries.push(entryOf(++this.count, raw)));
  private readonly lexer = new Lexer(this.splitter);

  read(lines: readonly string[]): PgnEntry[] {
    for (const line of lines) this.lexer.readLine(line);
    return this.entries.splice(0);
  }

  breakOff(fault: PgnFault): void {
    this.splitter.breakOff(fault);
  }

  end(): PgnEntry[] {
    this.lexer.end();
    this.splitter.end();
    return this.entries;
  }
}

/**
 * The games of a PGN file, one at a time. A game that can't be read is an entry like the others;
 * only a failure of `bytes` itself is thrown.
 */
export async function* readPgn(bytes: Bytes, options: ReadOptions = {}): AsyncGenerator<PgnEntry> {
  const reader = new Reader();
  try {
    for await (const lines of linesOf(bytes, '.pgn', options.encoding)) yield* reader.read(lines);
  } catch (fault) {
    if (!(fault instanceof PgnFault)) throw fault;
    reader.breakOff(fault);
  }
  yield* reader.end();
}

/** Like `readPgn`, for text that is already in memory. */
export function parsePgn(text: string): PgnEntry[] {
  const reader = new Reader();
  return [...reader.read(text.split(LINE_END)), ...reader.end()];
}
