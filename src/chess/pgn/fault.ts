import { printable } from '../text.ts';

/** Why a game can't be read. Not an `Error`, whose stack trace would be most of the cost of a bad file. */
export class PgnFault {
  constructor(
    readonly line: number,
    readonly cause: string,
  ) {}
}

const MAX_QUOTE = 40;

/** A piece of the file, short and safe enough for a message. */
export function quoted(text: string): string {
  return `"${printable(text.slice(0, MAX_QUOTE))}${text.length > MAX_QUOTE ? '...' : ''}"`;
}
