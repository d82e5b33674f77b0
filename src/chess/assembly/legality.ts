import { between, pawnAttacks, pieceAttacks, ray } from './attacks';
import { Board } from './board';
import {
  castledKingSquare,
  castledRookSquare,
  fromSquare,
  isCastling,
  isEnPassant,
  isPlain,
  Move,
  promotionRole,
  toSquare,
} from './move';
import { EMPTY, KING, KNIGHT, opposite, PAWN, QUEEN, roleOf } from './piece';
import { forward, relativeRank } from './square';
import { ALL_SQUARES, first, has, hasMany, NO_SQUARES, rankFor, rest, SquareSet, setOf } from './square-set';

/** Whether the side to move, which has the right, can play this castling move now. */
export function canCastle(board: Board, move: Move): bool {
  const king = fromSquare(move);
  const rook = toSquare(move);
  // With the rook lifted, as in Chess960 it may have been shielding the king's new square.
  const others = board.occupied ^ setOf(king) ^ setOf(rook);
  const kingsPath = between(king, castledKingSquare(move)) | setOf(castledKingSquare(move));
  const rooksPath = between(rook, castledRookSquare(move)) | setOf(castledRookSquare(move));
  if ((kingsPath | rooksPath) & others || board.inCheck) return false;
  for (let path = kingsPath; path; path = rest(path)) {
    if (board.isAttacked(first(path), opposite(board.turn), others)) return false;
  }
  return true;
}

/** Where a man other than the king may go: in check, only onto the one checker or into its way. */
export function squaresThatMeetCheck(board: Board): SquareSet {
  if (!board.inCheck) return ALL_SQUARES;
  if (hasMany(board.checkers)) return NO_SQUARES;
  return between(board.army(board.turn).king, first(board.checkers)) | board.checkers;
}

function isPawnMove(board: Board, move: Move): bool {
  const us = board.turn;
  const from = fromSquare(move);
  const to = toSquare(move);
  const role = promotionRole(move);
  if (relativeRank(us, to) === 7 ? role < KNIGHT || role > QUEEN : !isPlain(move)) return false;
  if (board.pieceAt(to) !== EMPTY) return has(pawnAttacks(us, from), to);
  const ahead = from + forward(us);
  return to === ahead || (to === ahead + forward(us) && relativeRank(us, from) === 1 && board.pieceAt(ahead) === EMPTY);
}

/** Any 16 bits may be asked about: a move from a hash table can belong to another position. */
export function isLegal(board: Board, move: Move): bool {
  const us = board.turn;
  const ours = board.army(us);
  const from = fromSquare(move);
  const to = toSquare(move);
  if (!has(ours.all, from)) return false;
  if (isCastling(move)) {
    return from === ours.king && has(board.castlingRooks & rankFor(us, 0), to) && canCastle(board, move);
  }
  if (isEnPassant(move)) return to === board.epSquare && has(board.enPassantTakers(to), from);
  if (has(ours.all, to)) return false;
  const piece = board.pieceAt(from);
  if (roleOf(piece) === PAWN) {
    if (!isPawnMove(board, move)) return false;
  } else if (!isPlain(move) || !has(pieceAttacks(piece, from, board.occupied), to)) {
    return false;
  }
  if (roleOf(piece) === KING) return !board.attackers(to, opposite(us), board.occupied ^ setOf(from));
  return has(squaresThatMeetCheck(board), to) && (!has(board.blockers, from) || has(ray(ours.king, from), to));
}
