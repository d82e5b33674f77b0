import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import type { RuntimeEvent } from '../../../src/app/runtime.ts';
import type { View } from '../../../src/app/view.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../src/records/settings.ts';
import { Controller } from '../../../src/tui/screen/controller.ts';
import type { Capabilities } from '../../../src/tui/screen/terminal/capabilities.ts';
import { parseRow } from '../../../src/tui/screen/terminal/styled-row.ts';
import { stage } from '../../../tools/screen/stage.tsx';
import { square } from './samples.ts';

export { KEYS } from '../../../tools/screen/keys.ts';

export const RICH: Capabilities = { depth: 'true', charset: 'unicode', isConsole: false };
export const TERMINALS: Record<string, Capabilities> = {
  truecolor: RICH,
  '256 colours': { ...RICH, depth: 'indexed' },
  '16 colours': { ...RICH, depth: 'basic' },
  'no colour': { ...RICH, depth: 'none' },
  ascii: { ...RICH, charset: 'ascii' },
  console: { depth: 'basic', charset: 'console', isConsole: true },
};

/** The screen without a terminal, over a session that shows what it is told to and records what it is sent. */
export function screenOf(
  first: View,
  { width = 80, height = 24, capabilities = RICH, settings = {} as Partial<Settings> } = {},
) {
  let view = first;
  let notify = (_event: RuntimeEvent) => {};
  const sent: string[] = [];
  const session = {
    settings: { ...DEFAULT_SETTINGS, ...settings },
    view: () => view,
    send: (input: { type: string; text?: string }) => sent.push(input.text ?? input.type),
    subscribe(listener: typeof notify) {
      notify = listener;
      return () => {};
    },
  };
  const controller = new Controller(session, { width, height }, capabilities);
  const { rows, close, ...staged } = stage(controller);
  onTestFinished(close);
  const regions = () => rows() && controller.regions();
  const caret = () => rows() && controller.caret();
  const lines = () => rows().map((row) => stripVTControlCharacters(row).trimEnd());
  const areaOf = (name: string) => {
    const area = regions().find(({ target }) => target.kind === 'square' && target.square === square(name));
    if (!area) throw new Error(`${name} is not on the screen`);
    return area;
  };
  const middleOf = (name: string) => {
    const { x, y, width, height } = areaOf(name);
    return { x: x + (width >> 1), y: y + (height >> 1) };
  };
  const pointOf = (text: string) => {
    const y = lines().findIndex((line) => line.includes(text));
    return { x: lines()[y].indexOf(text), y };
  };
  const type = (...chunks: string[]) => {
    for (const chunk of chunks) rows() && staged.type(chunk);
  };
  /** `place` is a square, or else text on the screen. */
  const mouse = (button: number, place: string, end = 'M') => {
    const { x, y } = /^[a-h][1-8]$/.test(place) ? middleOf(place) : pointOf(place);
    type(`\u001b[<${button};${x + 1};${y + 1}${end}`);
  };
  const cellsOf = (name: string) => {
    const { x, y, width, height } = areaOf(name);
    return rows()
      .slice(y, y + height)
      .flatMap((row) => parseRow(row).slice(x, x + width));
  };
  return {
    controller,
    sent,
    type,
    mouse,
    rows,
    regions,
    caret,
    close,
    lines,
    areaOf,
    cellsOf,
    text: () => lines().join('\n'),
    prompt: () => lines()[caret().y].trim(),
    /** The colour of a square. */
    ground: (name: string) => cellsOf(name).at(-1).style.background,
    /** What is written on a square, less what only fills it. */
    on: (name: string) =>
      cellsOf(name)
        .map(({ text }) => text)
        .join('')
        .replace(/[ ▀▄█░]/g, ''),
    click(place: string) {
      mouse(0, place);
      mouse(0, place, 'm');
    },
    show(next: View) {
      view = next;
      notify({ type: 'changed' });
    },
  };
}
