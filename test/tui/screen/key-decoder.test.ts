import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { LONGEST_PASTE } from '../../../src/app/shell/paste.ts';
import { DEFAULT_SETTINGS } from '../../../src/records/settings.ts';
import { Controller } from '../../../src/tui/screen/controller.ts';
import type { Key } from '../../../src/tui/screen/input/key.ts';
import { stage } from '../../../tools/screen/stage.tsx';
import { RICH } from './harness.ts';
import { PAGE } from './samples.ts';

const ESC = '\u001b';

function nameOf(key: Key) {
  if (key.type === 'mouse') return `${key.action}@${key.x},${key.y}`;
  return key.type === 'named' ? key.name : key.text;
}

let heard: Key[] = [];
const session = { settings: DEFAULT_SETTINGS, view: () => PAGE, subscribe: () => () => {} };
const screen = stage(new Controller(session, { width: 40, height: 20 }, RICH), (key) => heard.push(key));
afterAll(screen.close);

/** The keys as they come out of Ink's hook, and the clicks and pastes that go around it. */
function keysOf(...chunks: string[]) {
  heard = [];
  screen.type(...chunks);
  return heard;
}

const decode = (...chunks: string[]) =>
  keysOf(...chunks)
    .map(nameOf)
    .join(' ');

const READINGS = [
  ['e4\rNf3\r', 'e 4 enter N f 3 enter'],
  ['a\r\nb\n', 'a enter b enter'],
  [`${ESC}[A${ESC}OB${ESC}[1;5D${ESC}[1;2A`, 'up down word-left shift-up'],
  [`${ESC}[5~${ESC}[3~${ESC}[1~${ESC}[F${ESC}[Z`, 'pageup delete home end shift-tab'],
  ['\u007f\b\u0017\t', 'backspace backspace ctrl-w tab'],
  [`${ESC}[<0;300;5M${ESC}[<32;2;2M${ESC}[<0;2;2m${ESC}[<65;1;1M`, 'press@299,4 drag@1,1 release@1,1 wheel-down@0,0'],
  [`${ESC}[M !"${ESC}[M#!"`, 'press@0,1 release@0,1'],
  [`${ESC}[<2;1;1M${ESC}[[A${ESC}[15~${ESC}[Ix`, 'x'],
  [`${ESC}[200~♘f3\rH${ESC}[A\u0003${ESC}[201~U`, `♘f3\rH${ESC}[A\u0003 U`],
  [`${ESC}O-O${ESC}${ESC}[A`, 'escape O - O escape up'],
];

test.each(READINGS)('%j reads the same wherever it is cut', (input, keys) => {
  expect(decode(input)).toBe(keys);
  expect(decode(...input)).toBe(keys);
  for (let cut = 1; cut < input.length; cut++) expect(decode(input.slice(0, cut), input.slice(cut))).toBe(keys);
});

test('any run of keys reads the same however it is cut into chunks', () => {
  const sequence = fc.constantFrom(...READINGS);
  const property = fc.property(
    fc.array(sequence, { minLength: 1 }),
    fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
    (readings, sizes) => {
      const characters = [...readings.map(([input]) => input).join('')];
      const chunks: string[] = [];
      while (characters.length > 0) chunks.push(characters.splice(0, sizes.next().value).join(''));
      expect(decode(...chunks)).toBe(readings.map(([, keys]) => keys).join(' '));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a click is read wherever it is, in a window of any size', () => {
  const place = fc.integer({ min: 1, max: 9999 });
  const property = fc.property(place, place, (x, y) => decode(`${ESC}[<0;${x};${y}M`) === `press@${x - 1},${y - 1}`);
  fc.assert(property, { seed: 1 });
});

test('Alt-b alone moves by a word, but Esc and a move of the b-pawn do not', () => {
  expect(decode(`${ESC}b`)).toBe('word-left');
  expect(decode(`${ESC}b4\r`)).toBe('escape b 4 enter');
});

test('the rest of a sequence that comes after Esc was given up on is not typed', () => {
  expect([decode(ESC), decode('[A')]).toEqual(['escape', 'up']);
});

test('no input types a control character, or leaves the decoder deaf', () => {
  const piece = fc.oneof(
    fc.constantFrom(ESC, '[', '<', ';', 'M', 'O', '1', '~'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 60 }), (chunks) => {
    const keys = decode(...chunks, '    x\r');
    expect(keys).not.toMatch(/\p{Cc}/u);
    expect(keys).toMatch(/x enter$/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

const [START, END] = [`${ESC}[200~`, `${ESC}[201~`];

function typesOf(...chunks: string[]) {
  return keysOf(...chunks)
    .map((key) => (key.type === 'named' ? key.name : key.type))
    .join(' ');
}

test('a paste of a megabyte is one key, kept only up to the limit, and Ctrl-C follows it', () => {
  const chunks = Array(256).fill('Hello\r'.repeat(700));
  expect(typesOf(START, ...chunks, `${END}\u0003`)).toBe('paste ctrl-c');
  expect(typesOf(...chunks, 'Hello\u0003')).toBe('paste ctrl-c');
  expect(decode(START, ...chunks, END)).toHaveLength(LONGEST_PASTE + 1);
});

test('Ctrl-C is heard in a paste whose end mark was lost', () => {
  expect(typesOf(`${START}Hi Tom`, '\u0003')).toBe('ctrl-c');
});

test('without marks, sentences and tags are a paste, and moves and commands typed ahead are keys', () => {
  for (const text of ['Hi Tom,\rUntil Friday', 'Hi Tom', '[Event "?"]\r\r1. e4 *\r'])
    expect(typesOf(text)).toBe('paste');
  for (const text of ['H', 'Nf3\rwhat if e5\r', 'Anna Smith\r']) expect(typesOf(text)).not.toContain('paste');
});
