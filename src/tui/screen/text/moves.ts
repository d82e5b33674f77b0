/** The main line in two columns, with comments and variations running on below the move that they belong to. */
import type { MoveEntry, MoveLine, Tone } from '../../../app/view.ts';
import { numbered } from '../../../chess/notation/numbered.ts';
import type { Look, Pen } from '../look.ts';
import { gap, joined, type Line, lineWidth, type Span, truncated, wrapped } from './line.ts';

/** The longest usual move and its mark, with a space. */
const ENTRY_WIDTH = 10;
const INDENT = 2;

const toneOf = (mark: string): Tone =>
  mark.startsWith('!') ? 'good' : mark.startsWith('??') ? 'bad' : mark.startsWith('?') ? 'warning' : 'plain';

export interface MoveSpan extends Span {
  readonly isCurrent?: boolean;
}

function entrySpans({ san, mark = '', command, isCurrent }: MoveEntry, pen: Pen, look: Look): MoveSpan[] {
  const target = command ? ({ kind: 'command', command } as const) : undefined;
  return [
    { text: san, pen, target, isCurrent },
    { text: mark, pen: look.tone(toneOf(mark)).bold, target },
  ];
}

function variationLine({ firstPly, entries }: MoveLine, look: Look): Line {
  const parts = entries.flatMap((entry, index): Line[] => {
    const ply = firstPly + index;
    const isNumbered = index === 0 || ply % 2 === 0 || entries[index - 1].variations?.length;
    const number = isNumbered ? [{ text: numbered(ply, '').trim(), pen: look.quiet }] : [];
    const bracket = (text: string): Span => ({ text, pen: look.quiet });
    return [
      [...number, ...entrySpans(entry, entry.isCurrent ? look.plain.inverse.bold : look.accent, look)],
      ...(entry.variations ?? []).map((inner) => [bracket('('), ...variationLine(inner, look), bracket(')')]),
    ];
  });
  return joined(parts, gap(1));
}

/** A comment has one line here, and is read whole in the panel. */
function linesBelow({ comment, variations = [] }: MoveEntry, width: number, look: Look): Line[] {
  const lines = [
    ...(comment ? [truncated([{ text: comment, pen: look.tone('hint') }], width - INDENT)] : []),
    ...variations.flatMap((variation) => wrapped(variationLine(variation, look), width - INDENT)),
  ];
  return lines.map((line) => [gap(INDENT), ...line]);
}

export function moveLines(
  { firstPly, entries, current }: MoveLine,
  width: number,
  look: Look,
): (readonly MoveSpan[])[] {
  const skipped = firstPly % 2;
  const count = entries.length === 0 ? 0 : Math.ceil((skipped + entries.length) / 2);
  const firstNumber = (firstPly >> 1) + 1;
  const digits = Math.max(width > 20 ? 2 : 1, String(firstNumber + count - 1).length);
  const column = Math.min(ENTRY_WIDTH, (width - digits - 1) >> 1);
  const cell = (index: number): Line => {
    const entry = entries[index];
    if (!entry) return index < 0 ? [{ text: '...', pen: look.quiet }] : [];
    const currentPen = current < entries.length ? look.plain.inverse.bold : look.plain.bold;
    return entrySpans(entry, entry.isCurrent ? currentPen : index < current ? look.plain : look.quiet, look);
  };
  return Array.from({ length: count }, (_, row) => {
    const first = 2 * row - skipped;
    const white = cell(first);
    return [
      [
        { text: `${String(firstNumber + row).padStart(digits)}. `, pen: look.quiet },
        ...white,
        // A long move pushes the reply along, so that neither is cut.
        gap(Math.max(1, column - lineWidth(white))),
        ...cell(first + 1),
      ],
      ...entries.slice(Math.max(0, first), first + 2).flatMap((entry) => linesBelow(entry, width, look)),
    ];
  }).flat();
}
