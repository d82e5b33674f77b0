import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** A folder may import from itself and from the rows above it. Loose files in `src/engine` go with the evaluation. */
const LAYERS = [
  ['chess'],
  ['engine/eval', 'engine/assembly'],
  ['engine/search', 'book'],
  ['engine/levels'],
  ['engine/worker', 'coach'],
  ['engine/uci'],
  ['session', 'school'],
  ['store', 'tui'],
  ['cli', 'api'],
];
/** Activities are of a kind: the game opens a lesson or a review, and those are built on the session's types. */
const PEERS = ['session', 'school'];

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file));
const importsOf = (file: string) =>
  [...readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map((match) => match[1]);
const folderOf = (file: string) =>
  /^engine\/[^/]+$/.test(file) ? 'engine/eval' : LAYERS.flat().find((folder) => file.startsWith(`${folder}/`));
const rowOf = (folder?: string) => LAYERS.findIndex((row) => row.includes(folder ?? ''));

test('every source file is in a layer', () => {
  expect(files.filter((file) => !folderOf(file))).toEqual([]);
});

test('imports run one way', () => {
  const wrong = files.flatMap((file) =>
    importsOf(file)
      .filter((target) => target.startsWith('.') && !target.endsWith('.json'))
      .filter((target) => {
        const [from, to] = [folderOf(file), folderOf(posix.join(posix.dirname(file), target))];
        return from !== to && rowOf(to) >= rowOf(from) && ![from, to].every((folder) => PEERS.includes(folder ?? ''));
      })
      .map((target) => `${file} imports ${target}`),
  );
  expect(wrong).toEqual([]);
});

test('only the screen knows React', () => {
  const users = files.filter((file) => importsOf(file).some((target) => /^(react|ink)\b/.test(target)));
  expect(users.filter((file) => !file.startsWith('tui/screen/'))).toEqual([]);
});

test('the program does not import the test oracles', () => {
  expect(files.filter((file) => importsOf(file).some((target) => /^chess(ops|\.js)/.test(target)))).toEqual([]);
});
