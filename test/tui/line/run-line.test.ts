import { expect, test } from 'vitest';
import type { AnyActivity } from '../../../src/app/activity.ts';
import { Runtime } from '../../../src/app/runtime.ts';
import type { Block } from '../../../src/app/view.ts';
import { memoryStore } from '../../../src/store/open.ts';
import { runLine } from '../../../src/tui/line/run-line.ts';

const BLOCKS: Block[] = [
  {
    kind: 'table',
    heading: 'Results',
    columns: ['Level', 'Won'],
    rows: [
      ['Club\x1b[2J', '3'],
      ['李明', '0'],
    ],
  },
  { kind: 'bars', heading: 'Lead', bars: [{ label: 'Centre', value: -0.5 }] },
  { kind: 'chart', heading: 'Rating', values: [1, 2], range: [0, 2], summary: 'Rising.' },
  { kind: 'progress', heading: 'Reading', done: 1, total: 4 },
];

/** It never says a word, and shows the last line that it was sent. */
const page: AnyActivity = {
  start: () => ({ state: 'nothing' }),
  update: (state, event) => ({ state: event.text ?? state }),
  view: (state) => ({
    title: 'Page',
    panel: { title: 'Page', blocks: [{ kind: 'text', heading: 'Got', text: state }, ...BLOCKS] },
    menu: { rows: [{ label: 'First', detail: 'a\tb', command: 'open first' }], submit: 'enter' },
    commands: [],
  }),
};

async function output(lines: string[], isInteractive = false) {
  let text = '';
  const runtime = new Runtime({ store: memoryStore(), places: [], now: () => 0 }, {});
  await runLine(runtime, page, { lines, write: (more) => (text += more), isInteractive });
  expect(runtime.hasQuit).toBe(true);
  return text;
}

test('every kind of block is printed in plain words, and after that only what changes', async () => {
  expect((await output(['x'])).split('\n')).toEqual([
    'Page',
    'Got: nothing',
    'Results:',
    'Level     Won',
    'Club?[2J  3',
    '李明      0',
    'Lead: Centre: minus 5 of 10',
    'Rating: Rising.',
    'Reading: 1 of 4',
    '1. First: a, b',
    'Got: x',
    '',
  ]);
});

test("a number picks from the menu, and an empty line is the menu's Enter", async () => {
  expect(await output(['1', ''])).toMatch(/Got: open first\nGot: enter\n$/);
});

test('a line that changes nothing is not met with silence', async () => {
  expect(await output(['x', 'x'])).toMatch(/Got: x\nPage\nGot: x\nResults:/);
});

test('only a person gets a prompt, and nothing is read after quit', async () => {
  expect(await output(['quit', 'late'], true)).toMatch(/a, b\n> $/);
  expect(await output(['x'])).not.toContain('>');
});

test('a number picks from the menu after a page has been read', async () => {
  expect(await output(['values', '1'])).toContain('Got: open first');
});

test('news between two lines comes with the menu that it brings, once', async () => {
  const ended = { type: 'say', blocks: [{ kind: 'text', text: 'Over.' }] };
  const game: AnyActivity = {
    start: () => ({ state: false }),
    update: (state, { type }) => (type === 'resume' ? { state: true, effects: [ended] } : { state }),
    view: (isOver) => ({ title: 'Game', menu: isOver ? page.view().menu : undefined, commands: [] }),
  };
  const runtime = new Runtime({ store: memoryStore(), places: [], now: () => 0 }, {});
  let text = '';
  function* lines() {
    for (const _ of [1, 2]) runtime.send({ type: 'resume' });
    yield 'quit';
  }
  await runLine(runtime, game, { lines: lines(), write: (more) => (text += more), isInteractive: false });
  expect(text).toMatch(/Over\.\n1\. First: a, b\nOver\.\n$/);
});
