/** Sets of squares and small sums that several terms use. */
import { KING_ATTACKS } from '../../../chess/assembly/attacks';
import { Color, WHITE } from '../../../chess/assembly/piece';
import { fileOf, rankOf, relativeRank, relativeSquare, Square, squareAt } from '../../../chess/assembly/square';
import { beside, FILE_A, FILE_H, FIRST_RANK, fileThrough, SquareSet, setOf } from '../../../chess/assembly/square-set';
import { Table } from '../../../chess/assembly/table';

export const CENTRE: SquareSet = 0x0000001818000000;
export const RIM: SquareSet = FILE_A | FILE_H;
/** The c- to f-files. */
export const MIDDLE_FILES: SquareSet = 0x3c * FILE_A;

/** The four ranks on the other side's side. */
export function farHalf(color: Color): SquareSet {
  return rotl(u64(0xffffffff) << 32, u64(32 * color));
}

/** The ranks ahead of a square, for `color`. */
export function ranksAhead(color: Color, square: Square): SquareSet {
  return color === WHITE ? ~FIRST_RANK << u64(square & 56) : setOf(square & 56) - 1;
}

export function fileAhead(color: Color, square: Square): SquareSet {
  return ranksAhead(color, square) & fileThrough(square);
}

export function queeningSquare(color: Color, pawn: Square): Square {
  return relativeSquare(color, 56 + fileOf(pawn));
}

export function fileFromEdge(square: Square): i32 {
  return (square ^ -((square >> 2) & 1)) & 3;
}

/** Eight ranks from the owner's side, of four files counted from the edge. */
export function halfBoardPost(color: Color, square: Square): i32 {
  return 4 * relativeRank(color, square) + fileFromEdge(square);
}

/** The exclusive or that turns a square into the index of a post: from its owner's side, its king on the right. */
export function postView(color: Color, king: Square): i32 {
  return relativeSquare(color, (king & 4) === 0 ? 7 : 0);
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

/** By the king's square. On the edge the zone is as large as any other, or the corner would look safe for that alone. */
export const KING_ZONES = changetype<Table<SquareSet>>(memory.data(8 * 64));
/** By `64 * a + b`: eight times the ranks between two squares, plus the files. */
export const OFFSETS = changetype<Table<u8>>(memory.data(4096));

export function fillRegions(): void {
  for (let a = 0; a < 64; a++) {
    KING_ZONES[a] = KING_ATTACKS[a] | KING_ATTACKS[squareAt(min(6, max(1, fileOf(a))), min(6, max(1, rankOf(a))))];
    for (let b = 0; b < 64; b++)
      OFFSETS[64 * a + b] = u8(squareAt(abs(fileOf(a) - fileOf(b)), abs(rankOf(a) - rankOf(b))));
  }
}

/** The king moves from `square` to a square next to one of `targets`; 0 if there is none. */
export function stepsToReach(square: Square, targets: SquareSet): i32 {
  let steps = 0;
  for (let near = KING_ATTACKS[square]; targets && !(near & targets); near |= around(near)) steps++;
  return steps;
}
