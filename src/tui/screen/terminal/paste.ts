import { LONGEST_PASTE } from '../../../app/shell/paste.ts';

/** A terminal that is asked to puts these around whatever is pasted. */
export const PASTE_START = '\u001b[200~';
const PASTE_END = '\u001b[201~';
const CTRL_C = '\u0003';

/** More than anyone types between two reads. */
const LONG_CHUNK = 1000;
/** A line that starts as a sentence or a PGN tag does, and as no move or command is typed. */
const PROSE = /^(?:[A-Z][a-z]+[ ,]|\[\w+ ")/m;
const ONE_LINE_ENTERED = /^.*(?:\r\n?|\n)$/;

/** For a terminal that does not mark its pastes. Keys typed ahead come in one chunk too, and must stay keys. */
export function looksPasted(chunk: string): boolean {
  if (chunk.length > LONG_CHUNK) return !chunk.startsWith('\u001b');
  return PROSE.test(chunk) && !ONE_LINE_ENTERED.test(chunk) && !/[^\P{Cc}\t\r\n]/u.test(chunk);
}

/** A paste that is still arriving. One without marks ends at a pause or at Ctrl-C. */
export class Paste {
  /** Cut one past the limit, so that it is still known to be too long. */
  private kept = '';
  /** The last characters, which may be the start of the end mark. */
  private tail = '';

  constructor(private readonly isMarked: boolean) {}

  get text(): string {
    return this.kept + this.tail;
  }

  /** Whether the player may have pressed Ctrl-C because the end mark was lost. */
  get isInterrupted(): boolean {
    return this.tail.endsWith(CTRL_C);
  }

  get awaitsMark(): boolean {
    return this.isMarked && !this.isInterrupted;
  }

  /** Returns what follows the paste, or undefined while it goes on. */
  add(chunk: string): string | undefined {
    const text = this.tail + chunk;
    const end = text.indexOf(this.isMarked ? PASTE_END : CTRL_C);
    const certain = end < 0 ? Math.max(0, text.length - PASTE_END.length) : end;
    this.kept += text.slice(0, Math.min(certain, LONGEST_PASTE + 1 - this.kept.length));
    this.tail = end < 0 ? text.slice(certain) : '';
    return end < 0 ? undefined : text.slice(end + (this.isMarked ? PASTE_END.length : 0));
  }
}
