/** Which puzzle comes next. */
import { pick, type Random, seededRandom } from '../../chess/random.ts';
import { type PuzzleTheme, widerTheme } from '../../records/puzzle-themes.ts';
import type { PuzzleRecord } from '../../records/puzzles.ts';
import type { Collection, Listing, Puzzle } from './puzzle.ts';

/** Puzzles are chosen a little below the rating, so that about three in five are solved. */
const EASIER_BY = 70;
const NEAR = 120;
/** Where few are near, the choice is among this many of the nearest that are within reach. */
const FEWEST_CHOICES = 5;
/** How often a weakness is trained, provided that it has a puzzle within reach. */
const WEAKNESS_SHARE = 0.5;
const WITHIN_REACH = 300;

export interface Criteria {
  readonly record: PuzzleRecord;
  /** Only this theme. */
  readonly theme?: PuzzleTheme;
  /** Without a theme, more of these. The one to work on most comes first. */
  readonly weaknesses: readonly PuzzleTheme[];
  /** The ids of those shown since the puzzles were opened, which do not come again. */
  readonly shown: readonly string[];
}

export interface Chosen {
  readonly listing: Listing;
  /** The weakness that it was chosen for. */
  readonly weakness?: PuzzleTheme;
}

/** New puzzles; when there is none, those that were missed; and then the rest. */
function freshest(listings: readonly Listing[], { solved, missed }: PuzzleRecord): readonly Listing[] {
  const [known, failed] = [new Set(solved), new Set(missed)];
  const unsolved = listings.filter(({ id }) => !known.has(id));
  return [unsolved.filter(({ id }) => !failed.has(id)), unsolved].find((some) => some.length > 0) ?? listings;
}

/** The theme itself while it has a new puzzle within the player's reach, and else a wider one, or none. */
export function themeWithinReach(
  listings: readonly Listing[],
  { record, theme, shown }: Omit<Criteria, 'weaknesses'>,
): PuzzleTheme | undefined {
  const met = new Set([...record.solved, ...record.missed, ...shown]);
  const aim = record.rating - EASIER_BY;
  const near = listings.filter(({ id, rating = aim }) => !met.has(id) && Math.abs(rating - aim) <= WITHIN_REACH);
  // Where no theme has one, another would be no better.
  if (!theme || near.length === 0) return theme;
  return [theme, widerTheme(theme)].find((each) => each && near.some(({ themes }) => themes.includes(each)));
}

/** Undefined once all have been shown. */
export function choosePuzzle(listings: readonly Listing[], criteria: Criteria, random: Random): Chosen | undefined {
  const { record, theme, weaknesses } = criteria;
  const shown = new Set(criteria.shown);
  const open = listings.filter(({ id, themes }) => !shown.has(id) && (!theme || themes.includes(theme)));
  const aim = record.rating - EASIER_BY;
  const gap = ({ rating = aim }: Listing): number => Math.abs(rating - aim);
  const nearest = freshest(open, record).toSorted((a, b) => gap(a) - gap(b));
  const oneOf = (some: readonly Listing[]): Listing =>
    pick(
      random,
      some.filter((listing, rank) => rank === 0 || gap(listing) <= (rank < FEWEST_CHOICES ? WITHIN_REACH : NEAR)),
    );
  if (!theme && random() < WEAKNESS_SHARE) {
    // Squaring leans toward the first.
    const weakness = weaknesses[Math.floor(random() ** 2 * weaknesses.length)];
    const fitting = nearest.filter((listing) => listing.themes.includes(weakness) && gap(listing) <= WITHIN_REACH);
    if (fitting.length > 0) return { listing: oneOf(fitting), weakness };
  }
  return nearest.length > 0 ? { listing: oneOf(nearest) } : undefined;
}

/** The next puzzle, set up. One of a file's that proves not to be legal is passed over. */
export function drawPuzzle(
  collection: Collection,
  criteria: Criteria,
  seed: number,
): { puzzle: Puzzle; weakness?: PuzzleTheme } | undefined {
  const random = seededRandom(seed);
  for (const shown = [...criteria.shown]; ; ) {
    const chosen = choosePuzzle(collection.listings(), { ...criteria, shown }, random);
    if (!chosen) return undefined;
    const { setUp, ...listed } = chosen.listing;
    const tactics = setUp();
    const isConfirmed = collection.fileName === undefined;
    if (tactics) return { puzzle: { ...tactics, ...listed, isConfirmed }, weakness: chosen.weakness };
    shown.push(listed.id);
  }
}
