import { startPosition } from '../chess/notation/fen.ts';
import { parseSan } from '../chess/notation/san.ts';
import type { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import type { Position } from '../chess/rules/position.ts';
import { BOOK_ENTRIES } from './entries.ts';
import { OTHER_NAMES, otherNameAt } from './names.ts';
import type { Opening } from './opening.ts';

export interface BookMove {
  readonly move: Move;
  /** How many of the book's lines play it: main lines weigh more. */
  readonly weight: number;
  /** It starts an opening that is playable but known to be second best. */
  readonly isRisky: boolean;
}

interface Page {
  readonly position: Position;
  /** By SAN. */
  readonly turns: Map<string, { move: Move; weight: number; next: Page }>;
  /** Set where an entry of the book starts. */
  opening?: Opening;
  /** The last name on the book's way here, for a game that came by another way or was set up here. */
  within?: Opening;
}

const pliesOf = (opening?: Opening): number => opening?.moves.split(' ').length ?? 0;

/** A name that rests on the first move of each side gives way to a longer one. */
const moreExact = (known?: Opening, other?: Opening): Opening | undefined =>
  pliesOf(known) <= 2 && pliesOf(other) > pliesOf(known) ? other : known;

let pages: Map<number, Page> | undefined;

function buildPages(): Map<number, Page> {
  const built = new Map<number, Page>();
  const pageOf = (position: Position): Page => {
    const page = built.get(position.key) ?? { position, turns: new Map() };
    built.set(position.key, page);
    return page;
  };
  const follow = (page: Page, san: string): Page => {
    let turn = page.turns.get(san);
    if (!turn) {
      const move = parseSan(page.position, san);
      if (move === undefined) throw new RangeError(`the book's move ${san} is not legal`);
      turn = { move, weight: 0, next: pageOf(page.position.play(move)) };
      page.turns.set(san, turn);
    }
    turn.weight++;
    turn.next.within = moreExact(turn.next.within, page.opening ?? page.within);
    return turn.next;
  };
  const first = pageOf(startPosition());
  // The names come first, the shortest first, so that every line passes them.
  for (const { lines, ...opening } of BOOK_ENTRIES.toSorted((a, b) => pliesOf(a) - pliesOf(b))) {
    opening.moves.split(' ').reduce(follow, first).opening = opening;
  }
  for (const { moves, lines } of BOOK_ENTRIES) {
    for (const line of lines) `${moves} ${line}`.split(' ').reduce(follow, first);
  }
  return built;
}

function pageAt(position: Position): Page | undefined {
  pages ??= buildPages();
  return pages.get(position.key);
}

/** The book's moves in a position, however it was reached, the most played first. */
export function bookMoves(position: Position): BookMove[] {
  const turns = [...(pageAt(position)?.turns.values() ?? [])];
  return turns
    .map(({ move, weight, next }) => ({ move, weight, isRisky: next.opening?.isRisky ?? false }))
    .sort((a, b) => b.weight - a.weight);
}

export function isBookMove(position: Position, move: Move): boolean {
  return bookMoves(position).some((known) => known.move === move);
}

/** The opening that exactly this position bears the name of. It need not be in the book. */
export function openingAt(position: Position): Opening | undefined {
  return pageAt(position)?.opening ?? otherNameAt(position);
}

/** A short name from outside the book gives way to one as long of the book's: 1. Nf3 c5 2. e4 is a Sicilian. */
const transposed = (known?: Opening, within?: Opening): Opening | undefined =>
  pliesOf(known) === 2 && pliesOf(within) === 2 && OTHER_NAMES.includes(known as Opening)
    ? within
    : moreExact(known, within);

/** The last named opening that the game has passed through, or has since transposed into. */
export function openingOf(game: Game): Opening | undefined {
  return game.positions.reduce<Opening | undefined>(
    (known, position) => openingAt(position) ?? transposed(known, pageAt(position)?.within),
    undefined,
  );
}

/**
 * The index of the move with which the game left the book for good. Undefined while it is still in the book,
 * and if it never was. Where `bookMoves` has nothing before that move, the book ran out and nobody deviated.
 */
export function bookExit(game: Game): number | undefined {
  const last = game.positions.findLastIndex(pageAt);
  return last >= 0 && last < game.moves.length ? last : undefined;
}
