import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { View } from '../../../src/app/view.ts';
import { THEMES } from '../../../src/records/settings.ts';
import { widthOf } from '../../../src/tui/cells.ts';
import { Display } from '../../../src/tui/screen/terminal/display.ts';
import { clockFace, untilNextFace } from '../../../src/tui/screen/text/clock-face.ts';
import { PALETTES } from '../../../src/tui/screen/themes.ts';
import { KEYS, screenOf, TERMINALS } from './harness.ts';
import { FORM, gameView, LIST, PAGE, square, withBoard } from './samples.ts';

const CHECKED = withBoard(gameView('e4 e5 d4 Bb4+'), { marks: [square('f7')] });

test('any view fits any window, with its board, prompt and keys whole', () => {
  const views = fc.constantFrom<View>(CHECKED, { ...CHECKED, menu: LIST.menu }, FORM, LIST, PAGE);
  const sizes = fc.record({ width: fc.integer({ min: 40, max: 200 }), height: fc.integer({ min: 20, max: 70 }) });
  const property = fc.property(
    views,
    sizes,
    fc.constantFrom(...Object.values(TERMINALS)),
    fc.boolean(),
    (view, size, capabilities, fullscreen) => {
      const screen = screenOf(view, { ...size, capabilities, settings: { fullscreen } });
      const [regions, caret] = [screen.regions(), screen.caret()];
      expect(screen.lines()).toHaveLength(size.height);
      expect(Math.max(...screen.lines().map(widthOf))).toBeLessThanOrEqual(size.width);
      expect(screen.lines()[caret.y + 1]).toMatch(/Tab menu.*\^C quit$/);
      const squares = regions.filter(
        ({ target, x, y, width, height }) =>
          target.kind === 'square' && Math.min(x, y) >= 0 && x + width <= size.width && y + height <= size.height,
      );
      expect(squares).toHaveLength(view.board ? 64 : 0);
      screen.close();
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  [40, 20, false, 2],
  [80, 24, false, 5],
  [80, 24, true, 7],
  [124, 40, false, 9],
  [124, 40, true, 11],
  [480, 154, false, 28],
])('at %ix%i, full screen %s, a square is %i wide', (width, height, fullscreen, wide) => {
  const screen = screenOf(CHECKED, { width, height, settings: { fullscreen } });
  expect(screen.areaOf('e4').width).toBe(wide);
  expect(screen.text()).toContain('Coach');
  expect(screen.text().includes('Moves')).toBe(!fullscreen);
});

test.each([
  [39, 24],
  [80, 19],
])('%ix%i gets a polite message', (width, height) => {
  expect(screenOf(CHECKED, { width, height }).text()).toMatch(/^Please make this window/);
});

test('a window of one cell is no fault', () => {
  expect(screenOf(CHECKED, { width: 1, height: 1 }).lines()).toEqual(['P']);
});

test.each([
  [40, 20],
  [80, 24],
  [124, 40],
])('at %ix%i each mark has a sign of its own in the theme for the colour-blind', (width, height) => {
  const screen = screenOf(CHECKED, { width, height, settings: { theme: 'contrast' } });
  screen.type(KEYS.left, KEYS.left, KEYS.enter, KEYS.left);
  const signs = ['b4', 'e1', 'f7', 'c2', 'c3', 'b2'].map((name) => {
    const unmarked = screenOf(withBoard(gameView('', '4k3/5p2/8/8/1b6/2N5/1PP5/4K3 w - - 0 1'), {}), { width, height });
    const bare = name === 'c3' ? '' : unmarked.on(name);
    const drawn = screen.cellsOf(name).map(({ text }) => text);
    return (
      screen.on(name).replace(bare, '') || (name === 'c3' && drawn.some((text) => '▀▄█'.includes(text)) ? 'dot' : '')
    );
  });
  expect(signs).not.toContain('');
  expect(new Set(signs).size).toBe(signs.length);
});

test.each(Object.entries(TERMINALS))('with %s, the two kings differ', (_name, capabilities) => {
  const screen = screenOf(gameView('', '8/8/8/2k1K3/8/8/8/7R w - - 0 1'), { capabilities });
  const king = (name: string) => screen.cellsOf(name).find(({ text }) => /[Kk♚]/.test(text));
  expect([king('c5'), king('e5')]).not.toContain(undefined);
  expect(king('c5')).not.toEqual(king('e5'));
});

test.each(THEMES)('in the theme %s, both sides stand out on every square', (theme) => {
  const linear = (byte: number) => ((byte / 255 + 0.055) / 1.055) ** 2.4;
  for (const [hex] of Object.values(PALETTES[theme]).flat()) {
    const [red, green, blue] = [...Buffer.from(hex.slice(1), 'hex')].map(linear);
    const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    expect(Math.min(1.05 / luminance, luminance / 0.05), hex).toBeGreaterThan(2);
  }
});

test('a terminal is sent only what it can show', () => {
  function output(name: string) {
    let sent = '';
    const display = new Display((text) => (sent += text), TERMINALS[name]);
    for (const view of [CHECKED, PAGE, FORM])
      display.paint(screenOf(view, { capabilities: TERMINALS[name] }).rows().join('\n'), { x: 0, y: 0 });
    return sent.replaceAll('\u001b', '~');
  }
  expect(output('truecolor')).toMatch(/48;2;.*♟\ufe0e/);
  expect(output('ascii')).toMatch(/^[ -~]*$/);
  expect(output('no colour')).not.toMatch(/[[;](3|4|9|10)[0-8](;[\d;]*)?m/);
  expect(output('256 colours')).not.toMatch(/[34]8;2;\d+;\d+;\d+[;m]/);
  expect(output('16 colours')).not.toMatch(/[34]8;[25];/);
  expect(output('console')).not.toMatch(/[34]8;[25];|[[;]10\d(;[\d;]*)?m|[♚-♟╭●›┃▁]/);
});

test('text from outside neither commands the terminal nor pushes a box out of line', () => {
  const text = `\u001b[2J王翼 e\u0301 🙂 कुमार \u202e ${'long'.repeat(30)}`;
  const screen = screenOf({ ...PAGE, panel: { title: text, blocks: [{ kind: 'text', text }] } });
  expect(screen.rows().join('')).not.toContain('\u001b[2J');
  expect(screen.text()).toContain('?[2J王翼 é ? कुमार');
  expect(new Set(screen.lines().slice(0, 21).map(widthOf))).toEqual(new Set([80]));
});

test('a player has their captures, lead and clock beside their name', () => {
  expect(screenOf(gameView('e4 d5 exd5 Qxd5 Nc3 a6 Nxd5')).text()).toMatch(/You · White +♛♟ \+9 +9:58/);
});

test.each([
  [3_600_000, '1:00:00', 1000],
  [59_001, '1:00', 1],
  [9_950, '0:10.0', 50],
  [1, '0:00.1', 1],
  [-5, '0:00.0', 100],
])('%i ms read %s, for %i ms more', (milliseconds, face, wait) => {
  expect([clockFace(milliseconds), untilNextFace(milliseconds)]).toEqual([face, wait]);
});

const SHAPES = withBoard(gameView('e4 e5'), {
  lastMove: undefined,
  marks: [square('d5')],
  shapes: [
    { role: 'suggestion', from: square('g1'), to: square('f3') },
    { role: 'danger', from: square('e4') },
    { role: 'target', from: square('e5') },
  ],
});

test('danger, a target and a key square have a colour each, and punctuation only where there is no colour', () => {
  const names = ['e4', 'e5', 'd5', 'a4', 'a5'];
  const coloured = screenOf(SHAPES);
  expect(new Set(names.map(coloured.ground)).size).toBe(names.length);
  expect(names.map(coloured.on)).toEqual(['♟', '♟', '', '', '']);
  const plain = screenOf(SHAPES, { capabilities: TERMINALS['no colour'] });
  expect(['e4', 'e5', 'd5', 'f3'].map((name) => plain.on(name).replace(/[─│┼]/g, ''))).toEqual(['P!', 'px', '*', '✓']);
});

test("a knight's arrow bends, in signs on a small board and in pixels on a large one", () => {
  expect(['g1', 'g2', 'g3'].map(screenOf(SHAPES, { height: 21 }).on)).toEqual(['♞↑', '♟↑', '←']);
  const large = screenOf(SHAPES, { width: 124, height: 40 });
  const isCrossed = (name: string) =>
    large.cellsOf(name).some(({ text, style }) => text !== ' ' && style.foreground === '38;5;28');
  expect(['g2', 'g3', 'f3', 'f2', 'h3'].map(isCrossed)).toEqual([true, true, true, false, false]);
});
