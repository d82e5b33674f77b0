/** The puzzles that ship. A row of the data is `id | rating | themes | ` and then the board and moves. */

import { isTheme } from '../../records/puzzle-themes.ts';
import { parseTactics } from './notation.ts';
import type { Collection, Listing } from './puzzle.ts';

export function parseListing(row: string): Listing {
  const [id, rating, themes, ...rest] = row.split(' | ');
  return {
    id,
    rating: Number(rating),
    themes: themes.split(' ').filter(isTheme),
    setUp: () => parseTactics(rest.join(' | ')),
  };
}

export async function shippedPuzzles(): Promise<Collection> {
  const { default: rows } = await import('./puzzles.json', { with: { type: 'json' } });
  const listings = rows.map(parseListing);
  return { listings: () => listings };
}
