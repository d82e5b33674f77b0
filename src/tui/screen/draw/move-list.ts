import type { MoveList, Tone } from '../../../app/view.ts';
import type { Rect } from '../geometry.ts';
import { drawBox, drawPane } from './box.ts';
import type { Canvas } from './canvas.ts';
import { gap, type Line, lineWidth } from './line.ts';
import type { Look } from './look.ts';

/** The longest usual move and its mark, with a space. */
const ENTRY_WIDTH = 10;

function toneOf(mark: string): Tone {
  if (mark.startsWith('!')) return 'good';
  return mark === '??' ? 'bad' : 'warning';
}

function entryLine({ entries, current }: MoveList, index: number, look: Look): Line {
  if (index < 0) return [{ text: '...', pen: look.quiet }];
  if (index >= entries.length) return [];
  const { san, mark = '', command } = entries[index];
  const target = command ? ({ kind: 'command', command } as const) : undefined;
  const currentPen = current < entries.length ? look.plain.inverse.bold : look.plain.bold;
  const otherPen = index < current ? look.plain : look.quiet;
  return [
    { text: san, pen: index === current - 1 ? currentPen : otherPen, target },
    { text: mark, pen: look.tone(toneOf(mark)).bold, target },
  ];
}

/** A long move pushes the reply along, so that neither is cut. */
const padded = (line: Line, width: number): Line => [...line, gap(Math.max(1, width - lineWidth(line)))];

export function drawMoveList(canvas: Canvas, area: Rect, moves: MoveList, scroll: number | undefined): void {
  const { look } = canvas;
  const inside = drawBox(canvas, area, 'Moves', moves.tag);
  const skipped = moves.firstPly % 2;
  const count = moves.entries.length === 0 ? 0 : Math.ceil((skipped + moves.entries.length) / 2);
  const firstNumber = (moves.firstPly >> 1) + 1;
  const digits = Math.max(inside.width > 20 ? 2 : 1, String(firstNumber + count - 1).length);
  const width = Math.min(ENTRY_WIDTH, (inside.width - digits - 1) >> 1);
  const lines = Array.from({ length: count }, (_, row) => [
    { text: `${String(firstNumber + row).padStart(digits)}. `, pen: look.quiet },
    ...padded(entryLine(moves, 2 * row - skipped, look), width),
    ...entryLine(moves, 2 * row + 1 - skipped, look),
  ]);
  const currentRow = (skipped + moves.current - 1) >> 1;
  drawPane(canvas, inside, 'moves', lines, scroll ?? currentRow - (inside.height >> 1));
}
