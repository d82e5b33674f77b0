/** Sets of squares and small sums that several terms use. */
import { Color, WHITE } from '../../../chess/assembly/piece';
import { relativeRank, Square } from '../../../chess/assembly/square';
import { beside, FILE_A, FILE_H, FIRST_RANK, fileThrough, SquareSet, setOf } from '../../../chess/assembly/square-set';

export const CENTRE: SquareSet = 0x0000001818000000;
export const RIM: SquareSet = FILE_A | FILE_H;

/** The ranks ahead of a square, for `color`. */
export function ranksAhead(color: Color, square: Square): SquareSet {
  return color === WHITE ? ~FIRST_RANK << u64(square & 56) : setOf(square & 56) - 1;
}

export function fileAhead(color: Color, square: Square): SquareSet {
  return ranksAhead(color, square) & fileThrough(square);
}

export function fileFromEdge(square: Square): i32 {
  return (square ^ -((square >> 2) & 1)) & 3;
}

/** Eight ranks from the owner's side, of four files counted from the edge. */
export function postOf(color: Color, square: Square): i32 {
  return 4 * relativeRank(color, square) + fileFromEdge(square);
}

/** From 0 in a corner to 6 in the centre. */
export function centrality(square: Square): i32 {
  return fileFromEdge(square) + fileFromEdge(square >> 3);
}

/** Every square that a king on one of these attacks. */
export function around(squares: SquareSet): SquareSet {
  const row = squares | beside(squares);
  return beside(squares) | (row << 8) | (row >> 8);
}
