/** Comments hold words for the reader, and commands for programs, such as `[%clk 0:05:00]`. */
import { parseSquare, type Square, squareName } from '../rules/square.ts';
import type { TreePlace } from './edit.ts';
import { lineAt, pliesInLine } from './path.ts';

const COMMAND = /\[%[^[\]]*\]/g;

/** Those of the move that led to a place or, at the start of a line, those before its first move. */
export function commentsAt({ tree, path }: TreePlace): readonly string[] {
  const line = lineAt(tree, path);
  return (pliesInLine(path) === 0 ? line : line.moves[pliesInLine(path) - 1]).comments ?? [];
}

export const wordsIn = (comments: readonly string[]): string => comments.join(' ').replace(COMMAND, '').trim();

export const commandsIn = (comments: readonly string[]): string[] => comments.join(' ').match(COMMAND) ?? [];

/** An arrow of `[%cal]` or, without `to`, a square of `[%csl]`. */
export interface Drawing {
  readonly colour: 'G' | 'R' | 'Y' | 'B';
  readonly from: Square;
  readonly to?: Square;
}

const DRAWINGS = /\[%c[as]l\s[^[\]]*\]/g;

export function drawingsIn(comments: readonly string[]): Drawing[] {
  const lists = comments.join(' ').match(DRAWINGS) ?? [];
  return [...lists.join(' ').matchAll(/\b([GRYB])([a-h][1-8])([a-h][1-8])?\b/g)].map(([, colour, from, to]) => ({
    colour: colour as Drawing['colour'],
    from: parseSquare(from) as Square,
    to: to && to !== from ? parseSquare(to) : undefined,
  }));
}

/** The comments with these drawings in place of the ones they had. */
export function withDrawings(comments: readonly string[], drawings: readonly Drawing[]): string[] {
  const command = (name: string, isArrow: boolean): string[] => {
    const list = drawings
      .filter(({ to }) => (to !== undefined) === isArrow)
      .map(({ colour, from, to }) => colour + squareName(from) + (to === undefined ? '' : squareName(to)));
    return list.length > 0 ? [`[%${name} ${list.join(',')}]`] : [];
  };
  const drawn = [...command('csl', false), ...command('cal', true)].join(' ');
  return [...comments.map((comment) => comment.replace(DRAWINGS, '').trim()), drawn].filter(Boolean);
}
