import { cellsOf, firstCells, isNarrow, widthOf } from '../../cells.ts';
import type { Target } from '../input/target.ts';
import type { Pen } from '../look.ts';

export interface Span {
  readonly text: string;
  readonly pen?: Pen;
  /** What a click on it reaches. */
  readonly target?: Target;
}

export type Line = readonly Span[];

export const gap = (width: number): Span => ({ text: ' '.repeat(Math.max(0, width)) });

export const lineWidth = (line: Line): number => line.reduce((sum, span) => sum + widthOf(span.text), 0);

export function joined(lines: readonly Line[], separator: Span): Line {
  return lines.flatMap((line, index) => (index === 0 ? line : [separator, ...line]));
}

/** Cut to `width` at most, with an ellipsis where something is missing. */
export function truncated(line: Line, width: number): Line {
  if (lineWidth(line) <= width) return line;
  const kept: Span[] = [];
  let room = width;
  for (const span of line) {
    if (room <= 0) break;
    const isLast = widthOf(span.text) >= room;
    kept.push(isLast ? { ...span, text: `${firstCells(span.text, room - 1)}…` } : span);
    room -= widthOf(span.text);
  }
  return kept;
}

/** Exactly `width` wide. */
export function fitted(line: Line, width: number, align: 'left' | 'right' = 'left'): Line {
  const kept = truncated(line, width);
  const padding = gap(width - lineWidth(kept));
  return align === 'left' ? [...kept, padding] : [padding, ...kept];
}

/** `right` at the right edge, and as much of `left` as there is room for. */
export function spread(left: Line, right: Line, width: number): Line {
  const room = width - lineWidth(right);
  return [...fitted(truncated(left, right.length > 0 ? room - 1 : room), room), ...right];
}

/** The first of `options` that fits, or else the last. */
export function firstFitting(options: readonly Line[], width: number): Line {
  return options.find((line) => lineWidth(line) <= width) ?? options[options.length - 1];
}

/** Runs of spans with no space in or between them, and the spaces that part those. */
function wordsOf(line: Line): Span[][] {
  const words: Span[][] = [];
  for (const span of line) {
    for (const text of span.text.match(/ +|[^ ]+/g) ?? []) {
      const last = words.at(-1);
      if (last && text[0] !== ' ' && last[0].text[0] !== ' ') last.push({ ...span, text });
      else words.push([{ ...span, text }]);
    }
  }
  return words;
}

const lettersOf = (word: Line): Line[] =>
  word.flatMap((span) => cellsOf(span.text).flatMap((text) => (text === '' ? [] : [[{ ...span, text }]])));

/** Broken at spaces, and inside a word only when that is longer than a line. */
export function wrapped(line: Line, width: number): Line[] {
  if (lineWidth(line) <= width) return [line];
  const lines: Span[][] = [[]];
  let used = 0;
  for (const word of wordsOf(line).flatMap((whole) => (lineWidth(whole) > width ? lettersOf(whole) : [whole]))) {
    const size = lineWidth(word);
    if (word[0].text[0] === ' ' && used + size > width) used = width;
    else if (used + size > width) {
      lines.push([...word]);
      used = size;
    } else {
      lines[lines.length - 1].push(...word);
      used += size;
    }
  }
  return lines;
}

/** For Ink. Text from outside loses its control characters here, and whatever terminals disagree on the width of. */
export const styled = (line: Line): string =>
  line.map(({ text, pen }) => (pen ?? String)(isNarrow(text) ? text : cellsOf(text).join(''))).join('');
