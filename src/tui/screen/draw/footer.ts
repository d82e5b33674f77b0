import type { View } from '../../../app/view.ts';
import { cellsOf, widthOf } from '../../cells.ts';
import type { Point, Rect } from '../geometry.ts';
import { moverOf } from '../input/board-input.ts';
import { focusOf, isField } from '../input/menu-input.ts';
import { textOf } from '../input/prompt.ts';
import type { Canvas } from './canvas.ts';
import { keyBar } from './key-bar.ts';
import { fitted, gap, joined, type Line, lineWidth, type Span } from './line.ts';
import type { Look } from './look.ts';
import { paragraphs } from './prose.ts';
import type { Scene } from './scene.ts';

const SIGN = '› ';
/** Suggestions start no further left than this, so that they stay put while a move is typed. */
const SUGGESTIONS_COLUMN = 8;
/** Suggested commands are kept this short, so that a letter costs few bytes on a slow link. */
const COMMANDS_WIDTH = 24;
const TALLEST_NOTICE = 10;

function guidance({ view, state }: Scene): string {
  const { board, menu, question } = view;
  if (question) return 'Arrows and Enter answer; Esc cancels';
  if (menu)
    return menu.submit && isField(menu.rows[focusOf(state, view)])
      ? 'Arrows choose; Enter starts'
      : 'Arrows and Enter choose';
  if (!board) return 'Arrows scroll; Esc goes back';
  if (state.held !== undefined) return 'Choose its square; Esc puts it back';
  return moverOf(board) === undefined ? '' : 'Type a move, or use arrows or mouse';
}

/** Whole suggestions only, from a start that keeps the chosen one in sight. */
function suggestionsLine({ suggestions, state }: Scene, room: number, look: Look): Line {
  const width = suggestions[0]?.move ? room : Math.min(room, COMMANDS_WIDTH);
  const chosen = suggestions.findIndex(({ line }) => state.prompt.stem !== undefined && line === textOf(state.prompt));
  const spans = suggestions.map(({ label }, at) => ({
    text: label,
    pen: at === chosen ? look.accent.bold : look.quiet,
  }));
  const lineOf = (shown: readonly Span[]): Line =>
    joined(
      shown.map((span) => [span]),
      gap(2),
    );
  let [start, end] = [0, Math.max(0, chosen) + 1];
  while (start + 1 < end && lineWidth(lineOf(spans.slice(start, end))) > width) start++;
  while (end < spans.length && lineWidth(lineOf(spans.slice(start, end + 1))) <= width) end++;
  return lineOf(spans.slice(start, end));
}

/** Returns where the caret goes. A line too long for its row slides to keep the caret in sight. */
function drawPrompt(canvas: Canvas, row: Rect, scene: Scene): Point {
  const { look } = canvas;
  const { prompt } = scene.state;
  const room = row.width - SIGN.length;
  const before = cellsOf(prompt.before)
    .slice(1 - room)
    .join('');
  const text = before + prompt.after;
  const column = Math.max(SUGGESTIONS_COLUMN, widthOf(text) + 2);
  const help = [{ text: ` ${guidance(scene)}`, pen: look.quiet }].filter((span) => span.text.length <= room);
  const suggestions =
    room > column ? [gap(column - widthOf(text)), ...suggestionsLine(scene, room - column, look)] : [];
  canvas.write(row, [[{ text: SIGN, pen: look.accent.bold }, { text }, ...(text === '' ? help : suggestions)]]);
  return { x: row.x + SIGN.length + widthOf(before), y: row.y };
}

function questionLines(
  { text, choices }: NonNullable<View['question']>,
  answer: number,
  width: number,
  look: Look,
): Line[] {
  const lines = paragraphs(text, width, look, look.plain.bold).map((line) => [...line]);
  const answers = choices.map(({ label, command }, index) => ({
    text: index === answer ? `[${label}]` : ` ${label} `,
    pen: index === answer ? look.accent.inverse.bold : look.accent,
    target: { kind: 'command', command } as const,
  }));
  if (lineWidth([...lines[lines.length - 1], ...answers]) + answers.length > width) lines.push([]);
  for (const span of answers) {
    const last = lines[lines.length - 1];
    if (lineWidth([...last, span]) >= width) lines.push([span]);
    else last.push(gap(Math.min(1, last.length)), span);
  }
  return lines;
}

function messageLines({ view: { notice, question }, state }: Scene, width: number, look: Look): Line[] {
  const text = [notice?.heading, notice?.text].filter(Boolean).join(': ');
  return [
    ...(text ? paragraphs(text, width, look, look.tone(notice?.tone)).slice(0, TALLEST_NOTICE) : []),
    ...(question ? questionLines(question, state.answer, width, look) : []),
  ];
}

/** The notice or question, the prompt and the keys. Returns where the caret goes. */
export function drawFooter(canvas: Canvas, footer: Rect, scene: Scene): Point {
  const { look } = canvas;
  const area = { ...footer, x: footer.x + 1, width: footer.width - 1, height: 1 };
  const promptY = footer.y + footer.height - 2;
  const messages = messageLines(scene, area.width, look).map((line) => [gap(1), ...fitted(line, area.width)]);
  canvas.write({ ...footer, y: promptY - messages.length, height: messages.length }, messages);
  canvas.write({ ...area, y: promptY + 1 }, [keyBar(scene.view, area.width, look)]);
  return drawPrompt(canvas, { ...area, y: promptY }, scene);
}
