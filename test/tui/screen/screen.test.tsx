import xterm from '@xterm/headless';
import { cleanup, render } from 'ink-testing-library';
import { afterEach, expect, test, vi } from 'vitest';
import { parsePatches, Screen } from '../../../src/tui/screen/screen.tsx';
import { Display } from '../../../src/tui/screen/terminal/display.ts';
import { parseRow } from '../../../src/tui/screen/terminal/styled-row.ts';
import { KEYS, screenOf } from './harness.ts';
import { gameView, PAGE } from './samples.ts';

afterEach(cleanup);

function mounted() {
  const screen = screenOf(gameView('e4 e5'));
  const app = render(<Screen controller={screen.controller} />);
  const after = async (act: () => void) => {
    const count = app.frames.length;
    act();
    await vi.waitUntil(() => app.frames.length > count, { timeout: 60_000, interval: 1 });
    return parsePatches(app.lastFrame() ?? '');
  };
  return { ...screen, app, after };
}

/** The characters and colours of each cell, once an emulator has been sent `output`. */
async function seen(output: string) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise<void>((resolve) => emulator.write(output, resolve));
  return Array.from({ length: 80 * 24 }, (_, index) => {
    const cell = emulator.buffer.active.getLine(Math.floor(index / 80))?.getCell(index % 80);
    const text = cell?.getChars().trim();
    return [text, cell?.getBgColor(), (text || cell?.isInverse()) && cell?.getFgColor()].join();
  });
}

test('a cursor key gives Ink no more than the square that changed', async () => {
  const { after, type } = mounted();
  const patches = await after(() => type(KEYS.left));
  expect(patches.flatMap(({ text }) => parseRow(text).map((cell) => cell.text)).join('')).toBe('[ ♟\ufe0e ]');
});

test('what Ink makes of the patches leaves the terminal showing each frame, wide characters and all', async () => {
  const { app, after, type, show, rows } = mounted();
  let output = '';
  const display = new Display((text) => (output += text));
  display.paint(parsePatches(app.lastFrame() ?? ''), { x: 0, y: 0 });
  const acts = [() => type('N'), () => type(`${KEYS.ctrlU}王a翼`), () => show(PAGE), () => show(gameView('d4'))];
  for (const act of acts) {
    display.paint(await after(act), { x: 0, y: 0 });
    expect(await seen(output)).toEqual(await seen(rows().join('\r\n')));
  }
});

test('after a resize, every row with something on it is drawn again', async () => {
  const { after, controller, lines } = mounted();
  const patches = await after(() => controller.resize({ width: 80, height: 24 }));
  expect(new Set(patches.map(({ y }) => y)).size).toBe(lines().filter(Boolean).length);
});
