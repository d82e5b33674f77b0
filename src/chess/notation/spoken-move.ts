import { fromSquare, isCastling, isEnPassant, isKingside, type Move, promotionRole, toSquare } from '../rules/move.ts';
import { EMPTY, PAWN, roleName, roleOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { squareName } from '../rules/square.ts';
import { rivalsOf } from './san.ts';

function actionInWords(position: Position, move: Move): string {
  if (isCastling(move)) return `castles ${isKingside(move) ? 'kingside' : 'queenside'}`;
  const [from, to] = [fromSquare(move), toSquare(move)];
  const piece = position.pieceAt(from);
  const takes = position.victimOf(move) !== EMPTY;
  const needsOrigin = roleOf(piece) === PAWN ? takes : rivalsOf(position.toBoard(), move).length > 0;
  const origin = needsOrigin ? ` from ${squareName(from)}` : '';
  const action = `${roleName(roleOf(piece))}${origin} ${takes ? 'takes' : 'to'} ${squareName(to)}`;
  const promotion = promotionRole(move);
  if (promotion) return `${action}, promotes to ${roleName(promotion)}`;
  return isEnPassant(move) ? `${action} en passant` : action;
}

/** A legal move for a screen reader: "knight takes e5, check". `parseTypedMove` reads it back. */
export function moveInWords(position: Position, move: Move): string {
  const after = position.play(move);
  const action = actionInWords(position, move);
  return after.isCheck() ? `${action}, ${after.isCheckmate() ? 'checkmate' : 'check'}` : action;
}
