/** The file of shipped puzzles, for the tools that rewrite it. */
import { readFileSync, writeFileSync } from 'node:fs';
import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { parseListing } from '../../src/activities/puzzles/shipped.ts';

const FILE = 'src/activities/puzzles/puzzles.json';

export const readRows = (): string[] => JSON.parse(readFileSync(FILE, 'utf8'));
export const writeRows = (rows: readonly string[]): void =>
  writeFileSync(FILE, `${JSON.stringify(rows, undefined, 2)}\n`);
export const tacticsIn = (row: string): Tactics => parseListing(row).setUp() as Tactics;
