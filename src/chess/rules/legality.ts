import { BETWEEN, BISHOP_RAYS, HI, PAWN_ATTACKS, pieceAttacks, ROOK_RAYS } from './attacks.ts';
import { firstSquare, hasMany, hasSquare, hiBit, loBit } from './bitboard.ts';
import { type Board, castlingBit } from './board.ts';
import {
  castledKingSquare,
  castledRookSquare,
  fromSquare,
  isCastling,
  isEnPassant,
  type Move,
  promotionRole,
  toSquare,
} from './move.ts';
import { BISHOP, type Color, colorOf, EMPTY, KING, KNIGHT, opposite, PAWN, QUEEN, ROOK, roleOf } from './piece.ts';
import { fileOf, forward, rankOf, relativeRank, type Square } from './square.ts';

/** The pieces, of either colour, that each stand alone between `target` and a slider of `color`. Sets `HI`. */
export function loneBlockers(board: Board, target: Square, color: Color): number {
  const sets = board.sets;
  const side = 16 * color;
  const at = 2 * target;
  const queensLo = sets[side + 2 * QUEEN];
  const queensHi = sets[side + 2 * QUEEN + 1];
  let lo =
    ((sets[side + 2 * BISHOP] | queensLo) & BISHOP_RAYS[at]) | ((sets[side + 2 * ROOK] | queensLo) & ROOK_RAYS[at]);
  let hi =
    ((sets[side + 2 * BISHOP + 1] | queensHi) & BISHOP_RAYS[at + 1]) |
    ((sets[side + 2 * ROOK + 1] | queensHi) & ROOK_RAYS[at + 1]);
  let blockersLo = 0;
  let blockersHi = 0;
  while ((lo | hi) !== 0) {
    const path = 128 * target + 2 * firstSquare(lo, hi);
    if (lo !== 0) lo &= lo - 1;
    else hi &= hi - 1;
    const betweenLo = BETWEEN[path] & (sets[0] | sets[16]);
    const betweenHi = BETWEEN[path + 1] & (sets[1] | sets[17]);
    if (!hasMany(betweenLo, betweenHi)) {
      blockersLo |= betweenLo;
      blockersHi |= betweenHi;
    }
  }
  HI[0] = blockersHi;
  return blockersLo;
}

/** Whether the side to move, which has the right, can play this castling move now. */
export function canCastle(board: Board, move: Move): boolean {
  const king = fromSquare(move);
  const rook = toSquare(move);
  const kingTo = castledKingSquare(move);
  const rookTo = castledRookSquare(move);
  const lo = board.occupiedLo() ^ loBit(king) ^ loBit(rook);
  const hi = board.occupiedHi() ^ hiBit(king) ^ hiBit(rook);
  const half = king >> 5;
  const path =
    BETWEEN[128 * king + 2 * kingTo + half] | BETWEEN[128 * rook + 2 * rookTo + half] | (1 << kingTo) | (1 << rookTo);
  if ((path & (half === 0 ? lo : hi)) !== 0 || board.inCheck()) return false;
  const step = kingTo > king ? -1 : 1;
  // With the rook lifted, as in Chess960 it may have been shielding the king's new square.
  for (let square = kingTo; ; square += step) {
    if (board.isAttacked(square, opposite(board.turn), lo, hi)) return false;
    if (square === king || square + step === king) return true;
  }
}

function isPawnMove(board: Board, move: Move): boolean {
  const us = board.turn;
  const from = fromSquare(move);
  const to = toSquare(move);
  const role = promotionRole(move);
  if (relativeRank(us, to) === 7 ? role < KNIGHT || role > QUEEN : move >> 12 !== 0) return false;
  if (board.squares[to] !== EMPTY) {
    return hasSquare(PAWN_ATTACKS[128 * us + 2 * from], PAWN_ATTACKS[128 * us + 2 * from + 1], to);
  }
  const ahead = from + forward(us);
  return to === ahead || (to === ahead + forward(us) && relativeRank(us, from) === 1 && board.squares[ahead] === EMPTY);
}

/** Any 16 bits may be asked about: a move from a hash table can belong to another position. */
export function isLegal(board: Board, move: Move): boolean {
  const us = board.turn;
  const from = fromSquare(move);
  const to = toSquare(move);
  const piece = board.squares[from];
  if (piece === EMPTY || colorOf(piece) !== us) return false;
  if (isCastling(move)) {
    const hasRight = (board.castling & castlingBit(us, fileOf(to))) !== 0;
    return roleOf(piece) === KING && hasRight && rankOf(to) === rankOf(from) && canCastle(board, move);
  }
  if (isEnPassant(move)) {
    return to === board.epSquare && Math.abs(from - (to ^ 8)) === 1 && board.canTakeEnPassant(from, to);
  }
  if (board.squares[to] !== EMPTY && colorOf(board.squares[to]) === us) return false;
  const lo = board.occupiedLo();
  const hi = board.occupiedHi();
  if (roleOf(piece) === PAWN) {
    if (!isPawnMove(board, move)) return false;
  } else if (move >> 12 !== 0 || !hasSquare(pieceAttacks(piece, from, lo, hi), HI[0], to)) {
    return false;
  }
  const king = roleOf(piece) === KING ? to : board.kings[us];
  const checkersLo = board.attackers(
    king,
    opposite(us),
    (lo ^ loBit(from)) | loBit(to),
    (hi ^ hiBit(from)) | hiBit(to),
  );
  return ((checkersLo & ~loBit(to)) | (HI[0] & ~hiBit(to))) === 0;
}
