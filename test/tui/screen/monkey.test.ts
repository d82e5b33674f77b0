import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { bundle } from '../../../tools/lib/bundle.ts';

const SCREENS = [
  'New game',
  'Home',
  'Analysis',
  'Position editor',
  'Game',
  'Menu',
  'Help',
  'Settings',
  'Review',
  'Retry',
  'Games',
  'Drill',
  'Progress',
  'Learn',
  'Lesson',
  'Endgame',
  'Openings',
  'Puzzles',
  'New tournament',
  'Tournament 1',
];

test('10,000 keys, clicks and resizes through every screen break nothing', { timeout: 600_000 }, async () => {
  const output = { entryFileNames: '[name].mjs', codeSplitting: false };
  await bundle({ monkey: 'tools/screen/monkey.ts' }, '.cache', { output });
  const { stdout } = await promisify(execFile)(process.execPath, ['.cache/monkey.mjs']);
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(['10000 events on these screens:', ...SCREENS]));
});
