import { PassThrough } from 'node:stream';
import xterm from '@xterm/headless';
import { expect, test, vi } from 'vitest';
import { openScreen } from '../../../src/tui/screen/open-screen.tsx';
import { KEYS } from '../../../tools/screen/keys.ts';
import { play } from '../../activities/play/games.ts';
import { flush } from '../../support/session.ts';
import { TERMINALS } from './harness.ts';

async function connect(terminalName: string, width: number, height: number, terms = {}) {
  const { runtime, sans, pass } = await play(terms);
  const emulator = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  const input = new PassThrough();
  let sent = '';
  const write = (text: string) => {
    sent += text;
    emulator.write(text);
  };
  const { closed, redraw } = openScreen(runtime, {
    input,
    write,
    size: { width, height },
    capabilities: TERMINALS[terminalName],
  });
  const text = () =>
    Array.from({ length: height }, (_, y) => emulator.buffer.active.getLine(y).translateToString()).join('\n');
  const until = (pattern: RegExp) => vi.waitUntil(() => pattern.test(text()), { timeout: 60_000, interval: 5 });
  /** The caret and each cell as it looks, once all that is due has been drawn. */
  async function cells() {
    for (let turn = 0; turn < 3; turn++) await flush();
    await new Promise<void>((resolve) => emulator.write('', resolve));
    const buffer = emulator.buffer.active;
    const look = (x: number, y: number) => {
      const cell = buffer.getLine(y).getCell(x);
      const ink =
        cell.getChars().trim() || cell.isInverse() ? [cell.getFgColor(), cell.isBold(), cell.isInverse()] : [];
      return [cell.getChars().trim(), cell.getBgColor(), ...ink].join();
    };
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => look(x, y)).join(' '),
    );
    return [buffer.cursorX, buffer.cursorY, ...rows];
  }
  return { input, closed, redraw, sans, pass, text, cells, until, sent: () => sent };
}

test('one process shows two games on two terminals, each at its own size and depth of colour', async () => {
  const [rich, bare] = [await connect('truecolor', 124, 40), await connect('no colour', 80, 24)];
  rich.input.write('e4\r');
  bare.input.write('d4\r');
  await Promise.all([rich.until(/1\. e4/), bare.until(/1\. d4/)]);
  expect([rich.sent().includes('48;2;'), /[34]8;[25];/.test(bare.sent())]).toEqual([true, false]);

  rich.input.write('\u0003');
  await rich.closed;
  bare.input.write('c4\r');
  await bare.until(/2\. c4/);
  bare.input.write('\u0003');
  await bare.closed;
});

test.each([
  ['truecolor', 80, 24],
  ['truecolor', 124, 40],
  ['no colour', 60, 30],
])('what small changes leave on a %s terminal of %ix%i is what a whole frame draws', async (name, width, height) => {
  const { input, cells, redraw, pass, text } = await connect(name, width, height, { time: '5+3' });
  const { up, left, enter, ctrlU } = KEYS;
  const steps = ['N', 'f', '\u007f', '\t', ctrlU, '漢e\u0301 x', ctrlU, up, left, KEYS.down, enter, up, 'why'];
  for (const keys of steps) {
    input.write(keys);
    const touchedUp = await cells();
    redraw();
    expect(await cells(), JSON.stringify(keys)).toEqual(touchedUp);
  }
  pass(61_000);
  await vi.waitUntil(() => text().includes('3:59'), { timeout: 60_000 });
  const ticked = await cells();
  redraw();
  expect(await cells()).toEqual(ticked);
});
