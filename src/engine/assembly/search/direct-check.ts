import { between, pieceAttacks } from '../../../chess/assembly/attacks';
import { Board } from '../../../chess/assembly/board';
import { fromSquare, Move, toSquare } from '../../../chess/assembly/move';
import { KING, opposite, PAWN, roleOf } from '../../../chess/assembly/piece';
import { first, NO_SQUARES, rest } from '../../../chess/assembly/square-set';
import { Table } from '../../../chess/assembly/table';

/** By `64 * target + square`: a bit for each piece that would attack the target from that square of an empty board. */
const ATTACKERS = changetype<Table<u16>>(memory.data(2 * 4096));

export function fillCheckingSquares(): void {
  for (let entry = 0; entry < 16 * 64; entry++) {
    const piece = entry >> 6;
    if (roleOf(piece) < PAWN || roleOf(piece) > KING) continue;
    for (let targets = pieceAttacks(piece, entry & 63, NO_SQUARES); targets; targets = rest(targets)) {
      ATTACKERS[64 * first(targets) + (entry & 63)] |= u16(i32(1) << piece);
    }
  }
}

/** Whether the moved piece itself would give check. Discovered checks, castling and promotions are not seen. */
export function givesDirectCheck(board: Board, move: Move): bool {
  const king = board.army(opposite(board.turn)).king;
  const isInLine = ((i32(ATTACKERS[64 * king + toSquare(move)]) >> board.pieceAt(fromSquare(move))) & 1) !== 0;
  return isInLine && !(between(king, toSquare(move)) & board.occupied);
}
