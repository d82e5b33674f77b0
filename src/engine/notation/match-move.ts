import {
  fromSquare,
  isCastling,
  isKingside,
  landingSquare,
  type Move,
  promotionRole,
  toSquare,
} from '../rules/move.ts';
import { KING, PAWN, roleOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { distance, fileOf, rankOf, type Square } from '../rules/square.ts';
import { type MovePattern, type PiecePattern, startsOn } from './move-pattern.ts';

function endsOn(pattern: PiecePattern, square: Square): boolean {
  return pattern.toFile === fileOf(square) && (pattern.toRank ?? rankOf(square)) === rankOf(square);
}

/** Whether a king's move, such as `e1g1`, `e1h1` or `Kg1`, stands for this castling move. */
export function spellsCastling(pattern: PiecePattern, move: Move): boolean {
  const king = fromSquare(move);
  if ((pattern.role ?? KING) !== KING || pattern.promotion || !startsOn(pattern, king)) return false;
  if (endsOn(pattern, toSquare(move)) && (pattern.takes || pattern.fromFile !== undefined)) return true;
  return endsOn(pattern, landingSquare(move)) && distance(king, landingSquare(move)) > 1;
}

function fits(position: Position, pattern: MovePattern, move: Move): boolean {
  if (pattern.kind === 'castling') return isCastling(move) && pattern.isKingside !== !isKingside(move);
  if (isCastling(move)) return spellsCastling(pattern, move);
  const from = fromSquare(move);
  const role = roleOf(position.pieceAt(from));
  if (!endsOn(pattern, toSquare(move)) || !startsOn(pattern, from) || role !== (pattern.role ?? role)) return false;
  if (pattern.promotion && pattern.promotion !== promotionRole(move)) return false;
  // A bare square, such as d5, never means a pawn's capture.
  return role !== PAWN || pattern.takes || pattern.fromFile !== undefined || fileOf(from) === pattern.toFile;
}

/** The legal moves that a pattern may mean. A wrong or missing `x` does not matter. */
export function movesMatching(position: Position, pattern: MovePattern): Move[] {
  return position.legalMoves().filter((move) => fits(position, pattern, move));
}
