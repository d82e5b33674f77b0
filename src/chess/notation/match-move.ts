import type { Board } from '../rules/board.ts';
import {
  CASTLING,
  EN_PASSANT,
  fromSquare,
  isKingside,
  landingSquare,
  type Move,
  plainMove,
  promotionMove,
  toSquare,
} from '../rules/move.ts';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, type Role, roleOf } from '../rules/piece.ts';
import { distance, fileOf, forward, rankOf, relativeRank, type Square, squareAt } from '../rules/square.ts';
import { type MovePattern, type PiecePattern, startsOn } from './move-pattern.ts';

const PROMOTION_ROLES: readonly Role[] = [QUEEN, ROOK, BISHOP, KNIGHT];

/** Whether a king's move, such as `e1g1`, `e1h1` or `Kg1`, stands for this castling move. */
export function spellsCastling(pattern: PiecePattern, move: Move): boolean {
  const king = fromSquare(move);
  const { role = KING, toFile, toRank } = pattern;
  if (role !== KING || pattern.promotion || !startsOn(pattern, king) || toRank !== rankOf(king)) return false;
  if (toFile === fileOf(toSquare(move)) && (pattern.takes || pattern.fromFile !== undefined)) return true;
  return toFile === fileOf(landingSquare(move)) && distance(king, landingSquare(move)) > 1;
}

function addCastling(board: Board, pattern: MovePattern, moves: Move[]): void {
  for (const rook of board.castlingRooks(board.turn)) {
    const move = plainMove(board.kingOf(board.turn), rook) | CASTLING;
    const fits = pattern.kind === 'castling' ? pattern.isKingside !== !isKingside(move) : spellsCastling(pattern, move);
    if (fits && board.isLegal(move)) moves.push(move);
  }
}

function addMovesFrom(board: Board, pattern: PiecePattern, from: Square, moves: Move[]): void {
  const isPawn = roleOf(board.pieceAt(from)) === PAWN;
  const to = squareAt(pattern.toFile, pattern.toRank ?? rankOf(from + forward(board.turn)));
  if (isPawn && relativeRank(board.turn, to) === 7) {
    const roles = pattern.promotion ? [pattern.promotion] : PROMOTION_ROLES;
    moves.push(...roles.map((role) => promotionMove(from, to, role)).filter((move) => board.isLegal(move)));
  } else if (!pattern.promotion) {
    const move = plainMove(from, to) | (isPawn && to === board.epSquare ? EN_PASSANT : 0);
    if (board.isLegal(move)) moves.push(move);
  }
}

/** The legal moves that a pattern may mean. A wrong or missing `x` does not matter. */
export function movesMatching(board: Board, pattern: MovePattern): Move[] {
  const moves: Move[] = [];
  if (pattern.kind === 'piece') {
    for (const from of board.squaresOf(board.turn, pattern.role)) {
      if (startsOn(pattern, from)) addMovesFrom(board, pattern, from, moves);
    }
  }
  if (moves.length === 0) addCastling(board, pattern, moves);
  return moves;
}
