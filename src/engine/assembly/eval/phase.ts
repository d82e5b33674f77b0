import { Board } from '../../../chess/assembly/board';
import { count } from '../../../chess/assembly/square-set';
import { endgamePart, openingPart, Worth } from './tally';

export const FULL_BOARD = 24;

/** From `FULL_BOARD`, where only the opening weights count, down to 0 with nothing but kings and pawns. */
export function fullness(board: Board): i32 {
  const white = board.white;
  const black = board.black;
  const minors = count(white.minors | black.minors);
  return min(FULL_BOARD, minors + 2 * count(white.rooks | black.rooks) + 4 * count(white.queens | black.queens));
}

/** In centipawns, weighted by how far the game has gone. */
export function blend(board: Board, packed: Worth): i32 {
  const full = fullness(board);
  return (openingPart(packed) * full + endgamePart(packed) * (FULL_BOARD - full)) / FULL_BOARD;
}
