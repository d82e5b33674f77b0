import { startPosition } from '../chess/notation/fen.ts';
import { parseSanLine } from '../chess/notation/san.ts';
import type { Position } from '../chess/rules/position.ts';
import { FLANK_NAMES } from './names/flank-openings.ts';
import { INDIAN_NAMES } from './names/indian-defences.ts';
import { KINGS_PAWN_NAMES } from './names/kings-pawn.ts';
import { QUEENS_PAWN_NAMES } from './names/queens-pawn.ts';
import { RARE_FIRST_MOVES } from './names/rare-first-moves.ts';
import { SEMI_OPEN_NAMES } from './names/semi-open-games.ts';
import type { Opening } from './opening.ts';

/** Names that add no move to the book: such a move is judged like any other, unless a line of the book plays it. */
export const OTHER_NAMES: readonly Opening[] = [
  ...RARE_FIRST_MOVES,
  ...FLANK_NAMES,
  ...KINGS_PAWN_NAMES,
  ...SEMI_OPEN_NAMES,
  ...QUEENS_PAWN_NAMES,
  ...INDIAN_NAMES,
];

function byPosition(): Map<number, Opening> {
  // Most lines start alike, so each position is worked out once.
  const reached = new Map([['', startPosition()]]);
  const positionAfter = (moves: string): Position => {
    const known = reached.get(moves);
    if (known) return known;
    const lastAt = Math.max(0, moves.lastIndexOf(' '));
    const before = positionAfter(moves.slice(0, lastAt));
    const position = before.play(parseSanLine(before, moves.slice(lastAt))[0]);
    reached.set(moves, position);
    return position;
  };
  return new Map(OTHER_NAMES.map((opening) => [positionAfter(opening.moves).key, opening]));
}

let names: Map<number, Opening> | undefined;

export function otherNameAt(position: Position): Opening | undefined {
  names ??= byPosition();
  return names.get(position.key);
}
