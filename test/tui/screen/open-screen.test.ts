import { PassThrough } from 'node:stream';
import xterm from '@xterm/headless';
import { expect, test, vi } from 'vitest';
import { openScreen } from '../../../src/tui/screen/open-screen.tsx';
import { play } from '../../activities/play/games.ts';
import { TERMINALS } from './harness.ts';

async function connect(terminalName: string, width: number, height: number) {
  const { runtime, sans } = await play();
  const emulator = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  const input = new PassThrough();
  let sent = '';
  const write = (text: string) => {
    sent += text;
    emulator.write(text);
  };
  const { closed } = openScreen(runtime, {
    input,
    write,
    size: { width, height },
    capabilities: TERMINALS[terminalName],
  });
  const text = () =>
    Array.from({ length: height }, (_, y) => emulator.buffer.active.getLine(y).translateToString()).join('\n');
  const until = (pattern: RegExp) => vi.waitUntil(() => pattern.test(text()), { timeout: 60_000, interval: 5 });
  return { input, closed, sans, until, sent: () => sent };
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
