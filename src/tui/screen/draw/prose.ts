import { type Line, wrapped } from './line.ts';
import type { Look, Pen } from './look.ts';

/** One line of a view's text. What stands in `backticks` is something to type. */
export function marked(text: string, look: Look, pen: Pen = look.plain): Line {
  return text
    .replaceAll('\t', ' ')
    .split(/`([^`]+)`/)
    .map((part, index) => ({ text: part, pen: index % 2 ? look.accent.bold : pen }));
}

export function paragraphs(text: string, width: number, look: Look, pen?: Pen): Line[] {
  return text.split('\n').flatMap((line) => wrapped(marked(line, look, pen), width));
}
