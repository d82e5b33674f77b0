import { BETWEEN, HI, pieceAttacks } from '../../chess/rules/attacks.ts';
import { listSquares } from '../../chess/rules/bitboard.ts';
import type { Board } from '../../chess/rules/board.ts';
import { fromSquare, type Move, toSquare } from '../../chess/rules/move.ts';
import { COLORS, opposite, pieceOf, ROLES } from '../../chess/rules/piece.ts';

/** By `64 * target + square`: a bit for each piece that would attack the target from that square of an empty board. */
const ATTACKERS = new Uint16Array(4096);
for (const piece of COLORS.flatMap((color) => ROLES.map((role) => pieceOf(color, role)))) {
  for (let square = 0; square < 64; square++) {
    const targets = listSquares(pieceAttacks(piece, square, 0, 0), HI[0]);
    for (const target of targets) ATTACKERS[64 * target + square] |= 1 << piece;
  }
}

/** Whether the moved piece itself would give check. Discovered checks, castling and promotions are not seen. */
export function givesDirectCheck(board: Board, move: Move): boolean {
  const pair = 64 * board.kings[opposite(board.turn)] + toSquare(move);
  if (((ATTACKERS[pair] >> board.squares[fromSquare(move)]) & 1) === 0) return false;
  return ((BETWEEN[2 * pair] & board.occupiedLo()) | (BETWEEN[2 * pair + 1] & board.occupiedHi())) === 0;
}
