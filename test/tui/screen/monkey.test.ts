import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { bundle } from '../../../tools/lib/bundle.ts';
import { tempFolder } from '../../support/program.ts';

const SCREENS = [
  'New game',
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
  const folder = tempFolder();
  const output = { entryFileNames: '[name].mjs', codeSplitting: false };
  await bundle({ monkey: 'tools/screen/monkey.ts' }, folder, { output });
  const { stdout } = await promisify(execFile)(process.execPath, [join(folder, 'monkey.mjs')]);
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(['10000 events on these screens:', ...SCREENS]));
});
