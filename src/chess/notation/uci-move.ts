import { fromSquare, isCastling, landingSquare, type Move, promotionRole, toSquare } from '../rules/move.ts';
import { roleLetter } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { fileOf, isOnRookFile, parseSquare, squareName } from '../rules/square.ts';

/** `e2e4`, `e7e8q`. Castling is `e1g1`; in Chess960, and wherever that form could mislead, it is `e1h1`. */
export function makeUciMove(move: Move, chess960 = false): string {
  const isOrthodox = isCastling(move) && fileOf(fromSquare(move)) === 4 && isOnRookFile(toSquare(move));
  const to = isOrthodox && !chess960 ? landingSquare(move) : toSquare(move);
  const role = promotionRole(move);
  return squareName(fromSquare(move)) + squareName(to) + (role ? roleLetter(role).toLowerCase() : '');
}

/** The legal move that `text` names, with castling in either form. */
export function parseUciMove(position: Position, text: string): Move | undefined {
  const wanted = text.toLowerCase();
  const from = parseSquare(wanted.slice(0, 2));
  const isMeant = (move: Move): boolean =>
    makeUciMove(move) === wanted || (isCastling(move) && makeUciMove(move, true) === wanted);
  return position.legalMoves().find((move) => fromSquare(move) === from && isMeant(move));
}
