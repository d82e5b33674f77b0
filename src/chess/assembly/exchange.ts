/** Static exchange evaluation: both sides keep capturing on one square, cheapest piece first. */
import { Board } from './board';
import { fromSquare, isCastling, isPromotion, Move, promotionRole, toSquare, victimSquare } from './move';
import { KING, opposite, PAWN, pointsOf, Role, roleOf } from './piece';
import { setOf } from './square-set';

function worthOf(role: Role): i32 {
  return 100 * pointsOf(role);
}

/** Whether `move` gains at least `threshold`, in hundredths of a pawn. Pins and checks are not seen. */
export function exchangeGains(board: Board, move: Move, threshold: i32): bool {
  if (isCastling(move)) return threshold <= 0;
  const from = fromSquare(move);
  const to = toSquare(move);
  const placed = isPromotion(move) ? promotionRole(move) : roleOf(board.pieceAt(from));
  let balance = worthOf(roleOf(board.victim(move))) - threshold;
  if (isPromotion(move)) balance += worthOf(placed) - worthOf(PAWN);
  if (balance < 0) return false;
  balance -= worthOf(placed);
  if (balance >= 0) return true;

  let occupied = board.occupied & ~setOf(from) & ~setOf(victimSquare(move));
  // `side` is to capture, and loses the exchange if it can't.
  let side = opposite(board.turn);
  for (let attackers = board.attackers(to, side, occupied) & occupied; attackers; ) {
    const army = board.army(side);
    let role = PAWN;
    while (!(attackers & army.of(role))) role++;
    if (role === KING) return (side === board.turn) !== board.isAttacked(to, opposite(side), occupied);
    balance = -1 - balance - worthOf(role);
    if (balance >= 0) return side === board.turn;
    const cheapest = attackers & army.of(role);
    occupied ^= cheapest & -cheapest;
    side = opposite(side);
    attackers = board.attackers(to, side, occupied) & occupied;
  }
  return side !== board.turn;
}
