/** Comments hold words for the reader, and commands for programs, such as `[%clk 0:05:00]`. */
import type { TreePlace } from './edit.ts';
import { lineAt, pliesInLine } from './path.ts';

const COMMAND = /\[%[^[\]]*\]/g;

/** Those of the move that led to a place or, at the start of a line, those before its first move. */
export function commentsAt({ tree, path }: TreePlace): readonly string[] {
  const line = lineAt(tree, path);
  return (pliesInLine(path) === 0 ? line : line.moves[pliesInLine(path) - 1]).comments ?? [];
}

export const wordsIn = (comments: readonly string[]): string => comments.join(' ').replace(COMMAND, '').trim();
