import type { Block, Message } from '../../../app/view.ts';
import { clamp, type Size } from '../geometry.ts';
import type { Look } from '../look.ts';
import { barLines, chartLines, progressLine } from './charts.ts';
import { fitted, gap, type Line, wrapped } from './line.ts';
import { paragraphs, steppedLine } from './prose.ts';
import { tableLines } from './table.ts';

/** Longer lines of prose are hard to read. */
const MEASURE = 88;

/** The tone colours the heading, or the text if there is none. */
function textLines({ heading, text, tone, steps }: Message, width: number, look: Look): Line[] {
  if (steps) {
    const [line, ...rest] = text.split('\n');
    // A line with words below it is cut at the edge, so that several fit one above another.
    const moves = wrapped(steppedLine(line.replace(/\. /g, '.\u00a0'), steps, look), width);
    return [
      ...moves.slice(0, rest.length > 0 ? 1 : undefined),
      ...rest.flatMap((more) => paragraphs(more, width, look)),
    ];
  }
  const pen = look.tone(heading && tone !== 'quiet' ? 'plain' : tone);
  return text === '' ? [] : paragraphs(text, Math.min(width, MEASURE), look, pen);
}

function bodyLines(block: Block, { width, height }: Size, look: Look): Line[] {
  switch (block.kind) {
    case 'text':
      return textLines(block, width, look);
    case 'table':
      return tableLines(block.columns, block.rows, width, look);
    case 'bars':
      return barLines(block, width, look);
    case 'chart':
      return chartLines(block, width, clamp(height >> 2, 3, 7) | 1, look);
    case 'progress':
      return [progressLine(block, width, look)];
  }
}

/** A band of colour across the pane, with the heading in its middle. */
function bannerLines({ heading = '', tone }: Message, { width, height }: Size, look: Look): Line[] {
  const pen = (tone === 'plain' ? look.accent : look.tone(tone)).inverse.bold;
  const band = (text: string): Line =>
    fitted([gap((width - text.length) >> 1), { text }], width).map((span) => ({ ...span, pen }));
  return height > 16 ? [band(''), band(heading), band('')] : [band(heading)];
}

/** A block as it is shown in a pane of this size. */
export function blockLines(block: Block, pane: Size, look: Look): Line[] {
  const pen = look.tone(block.kind === 'text' ? block.tone : 'plain').bold;
  if (block.kind === 'text' && block.isBanner)
    return [...bannerLines(block, pane, look), ...bodyLines(block, pane, look)];
  const heading = block.heading ? paragraphs(block.heading, pane.width, look, pen) : [];
  return [...heading, ...bodyLines(block, pane, look)];
}
