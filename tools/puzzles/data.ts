/** The file of shipped puzzles, for the tools that rewrite it. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeTactics } from '../../src/activities/puzzles/notation.ts';
import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { parseListing } from '../../src/activities/puzzles/shipped.ts';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { digestOf } from '../../src/records/digest.ts';
import { type PuzzleTheme, THEMES } from '../../src/records/puzzle-themes.ts';
import { Notebook } from '../lib/notebook.ts';
import { ratingOf } from './difficulty.ts';
import { themesOf } from './themes.ts';

const FILE = 'src/activities/puzzles/puzzles.json';
const ID_LENGTH = 6;
const BAND = 200;

export interface Tagged {
  readonly id: string;
  readonly rating: number;
  readonly themes: readonly PuzzleTheme[];
  readonly tactics: Tactics;
}

/** Players' records hold these, so a position's id must never change. */
export const idOf = ({ game }: Tactics): string =>
  digestOf(makeFen(game.position).split(' ', 2).join(' ')).slice(-ID_LENGTH);

export const bandOf = (rating: number): number => rating - (rating % BAND);

/** One of the notebooks in the folder that --cache names. */
export function notebookIn(folder: string | undefined, name: 'stockfish' | 'traits' | 'engine'): Notebook {
  if (folder) mkdirSync(folder, { recursive: true });
  return new Notebook(folder && join(folder, `${name}.txt`));
}

export async function tagged(tactics: Tactics, traits: Notebook): Promise<Tagged> {
  return { id: idOf(tactics), rating: await ratingOf(tactics, traits), themes: themesOf(tactics), tactics };
}

export function readPuzzles(): Tagged[] {
  const rows: string[] = JSON.parse(readFileSync(FILE, 'utf8'));
  return rows
    .map(parseListing)
    .map(({ id, rating = 0, themes, setUp }) => ({ id, rating, themes, tactics: setUp() as Tactics }));
}

/** Also prints how many there are of each theme, by rating. */
export function writePuzzles(puzzles: readonly Tagged[]): void {
  const rows = puzzles.map(({ id, rating, themes, tactics }) =>
    [id, rating, themes.join(' '), makeTactics(tactics)].join(' | '),
  );
  writeFileSync(FILE, `${JSON.stringify(rows.sort(), undefined, 2)}\n`);
  const bands = [...new Set(puzzles.map(({ rating }) => bandOf(rating)))].sort((a, b) => a - b);
  const print = (name: string, cells: readonly unknown[]): void =>
    console.log(name.padEnd(20) + cells.map((cell) => String(cell).padStart(6)).join(''));
  const printCounts = (name: string, some: readonly Tagged[]): void =>
    print(name, [some.length, ...bands.map((band) => some.filter(({ rating }) => bandOf(rating) === band).length)]);
  print('', ['all', ...bands]);
  printCounts('all', puzzles);
  for (const theme of THEMES)
    printCounts(
      theme,
      puzzles.filter(({ themes }) => themes.includes(theme)),
    );
}
