import xterm from '@xterm/headless';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Display } from '../../../src/tui/screen/terminal/display.ts';
import { parseRow } from '../../../src/tui/screen/terminal/styled-row.ts';
import { RICH } from './harness.ts';

const chalk = new Chalk({ level: 3 });
const PENS = [chalk, chalk.bold, chalk.inverse, chalk.red, chalk.bgBlueBright, chalk.hex('#102030').bgAnsi256(40).bold];
const [WIDTH, HEIGHT] = [40, 3];

/** What each cell looks like after an emulator has been sent `output`. */
async function seen(output: string) {
  const emulator = new xterm.Terminal({ cols: WIDTH, rows: HEIGHT, allowProposedApi: true });
  await new Promise<void>((resolve) => emulator.write(output, resolve));
  return Array.from({ length: WIDTH * HEIGHT }, (_, index) => {
    const cell = emulator.buffer.active.getLine(Math.floor(index / WIDTH))?.getCell(index % WIDTH);
    const text = cell?.getChars().trim();
    const ink = text || cell?.isInverse() ? [cell?.getFgColor(), !cell?.isBold(), !cell?.isInverse()] : [];
    return [text, cell?.getWidth() === 0 || cell?.getBgColor(), ...ink].join();
  });
}

function record() {
  const sent: string[] = [];
  const display = new Display((text) => sent.push(text), RICH);
  return { sent, display, paint: (rows: string[]) => display.paint(rows.join('\n'), { x: 0, y: 0 }) };
}

test('after any series of frames, the terminal shows the last', async () => {
  const run = fc.tuple(fc.nat(PENS.length - 1), fc.constantFrom(' ', '   ', 'a', 'ab c', '♟\ufe0e', '王', '▀▀'));
  const row = fc.array(run, { maxLength: 8 }).map((runs) => runs.map(([pen, text]) => PENS[pen](text)).join(''));
  const frames = fc.array(fc.array(row, { minLength: HEIGHT, maxLength: HEIGHT }), { minLength: 2, maxLength: 5 });
  const property = fc.asyncProperty(frames, async (series) => {
    const { sent, paint } = record();
    series.forEach(paint);
    expect(await seen(sent.join(''))).toEqual(await seen(series[series.length - 1].join('\r\n')));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('an equal frame costs nothing, and a letter typed at the caret costs that letter', () => {
  const { sent, display } = record();
  display.paint('> e', { x: 3, y: 0 });
  display.paint('> e', { x: 3, y: 0 });
  display.paint('> e4', { x: 4, y: 0 });
  expect(sent.slice(1)).toEqual(['4']);
});

test("the columns that Ink gives to a word's combining marks are made up after it", () => {
  expect(parseRow('कुमार │').map(({ text }) => text)).toEqual(['कु', 'मा', 'र', ' ', ' ', ' ', '│']);
});
