/** Static exchange evaluation: both sides keep capturing on one square, cheapest piece first. */
import { constants } from '../registers.ts';
import { HI } from './attacks.ts';
import { hiBit, loBit } from './bitboard.ts';
import type { Board } from './board.ts';
import { fromSquare, isCastling, isPromotion, type Move, promotionRole, toSquare, victimSquare } from './move.ts';
import { KING, opposite, PAWN, roleOf } from './piece.ts';

const VALUES = constants(0, 100, 300, 300, 500, 900, 0, 0);

/** Whether `move` gains at least `threshold`, in hundredths of a pawn. Pins and checks are not seen. */
export function exchangeGains(board: Board, move: Move, threshold: number): boolean {
  if (isCastling(move)) return threshold <= 0;
  const from = fromSquare(move);
  const to = toSquare(move);
  const placed = isPromotion(move) ? promotionRole(move) : roleOf(board.squares[from]);
  let balance = VALUES[roleOf(board.victim(move))] - threshold;
  if (isPromotion(move)) balance += VALUES[placed] - VALUES[PAWN];
  if (balance < 0) return false;
  balance -= VALUES[placed];
  if (balance >= 0) return true;

  const sets = board.sets;
  let occupiedLo = board.occupiedLo() & ~loBit(from) & ~loBit(victimSquare(move));
  let occupiedHi = board.occupiedHi() & ~hiBit(from) & ~hiBit(victimSquare(move));
  // `side` is to capture, and loses the exchange if it can't.
  let side = opposite(board.turn);
  for (;;) {
    const lo = board.attackers(to, side, occupiedLo, occupiedHi) & occupiedLo;
    const hi = HI[0] & occupiedHi;
    if ((lo | hi) === 0) return side !== board.turn;
    let role = PAWN;
    while (((lo & sets[16 * side + 2 * role]) | (hi & sets[16 * side + 2 * role + 1])) === 0) role++;
    if (role === KING) return (side === board.turn) !== board.isAttacked(to, opposite(side), occupiedLo, occupiedHi);
    balance = -1 - balance - VALUES[role];
    if (balance >= 0) return side === board.turn;
    const cheapestLo = lo & sets[16 * side + 2 * role];
    const cheapestHi = hi & sets[16 * side + 2 * role + 1];
    if (cheapestLo !== 0) occupiedLo ^= cheapestLo & ~(cheapestLo - 1);
    else occupiedHi ^= cheapestHi & ~(cheapestHi - 1);
    side = opposite(side);
  }
}

/** What the exchange that `move` starts gains, in 1/3/3/5/9 points. */
export function exchangePoints(board: Board, move: Move): number {
  let points = 0;
  while (exchangeGains(board, move, 100 * (points + 1))) points++;
  while (!exchangeGains(board, move, 100 * points)) points--;
  return points;
}
