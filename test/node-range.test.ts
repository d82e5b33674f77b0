import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';
import { preloading } from './support/program.ts';

const json = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
const RANGE = json('package.json').devEngines.runtime.version;

test('every library supports each Node that a clone is said to work on', () => {
  const stricter = Object.entries(json('package-lock.json').packages)
    .filter(([, { engines, optional }]) => engines?.node && !optional && !semver.subset(RANGE, engines.node))
    .map(([path]) => path);
  // It comes with chessops, which only the tests use, and they pass on Node 20.
  expect(stricter).toEqual(['node_modules/@badrap/result']);
});

test.each([
  ['v20.9.0', 1],
  ['v22.11.0', 1],
  ['v22.12.0', 0],
])('on Node %s the check before a build exits with %i', (version, code) => {
  const env = { ...process.env, ...preloading(`Object.defineProperty(process, 'version', { value: '${version}' })`) };
  const { status, stderr } = spawnSync(process.execPath, ['tools/check-node.js'], { env, encoding: 'utf8' });
  expect([status, stderr.includes(RANGE)]).toEqual([code, code === 1]);
});
