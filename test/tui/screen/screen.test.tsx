import { stripVTControlCharacters } from 'node:util';
import { cleanup, render } from 'ink-testing-library';
import { afterEach, expect, test, vi } from 'vitest';
import { Screen } from '../../../src/tui/screen/screen.tsx';
import { KEYS, screenOf } from './harness.ts';
import { gameView } from './samples.ts';

afterEach(cleanup);

function mounted() {
  const screen = screenOf(gameView('e4 e5'));
  const app = render(<Screen controller={screen.controller} />);
  const rows = () => stripVTControlCharacters(app.lastFrame() ?? '').split('\n');
  const after = async (act: () => void) => {
    const count = app.frames.length;
    act();
    await vi.waitUntil(() => app.frames.length > count, { timeout: 60_000, interval: 1 });
    return rows();
  };
  return { ...screen, rows, after };
}

test('the first frame has every row', () => {
  const { rows } = mounted();
  expect(rows()).toHaveLength(24);
  expect(rows()[1]).toMatch(/^1\|.*1\. e4 +e5/);
});

test('later frames have only the rows that changed', async () => {
  const { after, type } = mounted();
  expect(await after(() => type(KEYS.left))).toEqual([expect.stringMatching(/^14\| 2 .*\[ ♟\ufe0e \]/)]);
  expect(await after(() => type('x'))).toEqual([expect.stringMatching(/^22\| › x$/)]);
});

test('after a resize, every row is drawn again', async () => {
  const { after, controller } = mounted();
  expect(await after(() => controller.resize({ width: 80, height: 24 }))).toHaveLength(24);
});
