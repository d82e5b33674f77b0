import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const ACTIVITIES = readdirSync('src/activities').map((name) => `activities/${name}`);

/** A folder may import from itself and from the rows above it. Loose files in `src/engine` go with the evaluation. */
const LAYERS = [
  ['chess'],
  ['book'],
  ['engine/eval', 'engine/assembly'],
  ['engine/search'],
  ['engine/levels'],
  ['engine/worker', 'coach'],
  ['engine/uci'],
  ['records', 'syllabus'],
  ['app'],
  ['board'],
  ACTIVITIES,
  ['store', 'net', 'tui'],
  ['cli', 'api'],
];

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file));
const importsOf = (file: string) =>
  [...readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import\(|import )'([^']+)'/g)].map((match) => match[1]);
/** Imports of types, and those that wait until they are needed, count too. */
const sourcesOf = (file: string) =>
  importsOf(file)
    .filter((target) => target.startsWith('.') && !target.endsWith('.json'))
    .map((target) => posix.join(posix.dirname(file), /\.tsx?$/.test(target) ? target : `${target}.ts`));
const folderOf = (file: string) =>
  /^engine\/[^/]+$/.test(file) ? 'engine/eval' : LAYERS.flat().find((folder) => file.startsWith(`${folder}/`));
const rowOf = (file: string) => LAYERS.findIndex((row) => row.includes(folderOf(file) ?? ''));

test('every source file is in a layer', () => {
  expect(files.filter((file) => !folderOf(file))).toEqual([]);
});

test('imports run one way, and no activity imports another', () => {
  const wrong = files.flatMap((file) =>
    sourcesOf(file)
      .filter((source) => folderOf(source) !== folderOf(file) && rowOf(source) >= rowOf(file))
      .map((source) => `${file} imports ${source}`),
  );
  expect(wrong).toEqual([]);
});

test('no files form a circle', () => {
  const circles: string[] = [];
  const seen = new Set<string>();
  function visit(file: string, path: string[]) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const source of sourcesOf(file)) visit(source, [...path, file]);
  }
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});

test('only the screen knows React', () => {
  const users = files.filter((file) => importsOf(file).some((target) => /^(react|ink)\b/.test(target)));
  expect(users.filter((file) => !file.startsWith('tui/screen/'))).toEqual([]);
});

test('the program does not import the test oracles', () => {
  expect(files.filter((file) => importsOf(file).some((target) => /^chess(ops|\.js)/.test(target)))).toEqual([]);
});
