import { fromSquare, isCastling, isKingside, type Move, promotionRole, toSquare } from '../rules/move.ts';
import { EMPTY, PAWN, roleLetter, roleOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { fileName, fileOf, rankOf, squareName } from '../rules/square.ts';

function origin(position: Position, move: Move): string {
  const from = fromSquare(move);
  const rivals = position
    .legalMoves()
    .filter((other) => other !== move && toSquare(other) === toSquare(move))
    .map(fromSquare)
    .filter((square) => position.pieceAt(square) === position.pieceAt(from));
  if (rivals.length === 0) return '';
  if (rivals.every((square) => fileOf(square) !== fileOf(from))) return fileName(fileOf(from));
  return rivals.every((square) => rankOf(square) !== rankOf(from)) ? String(rankOf(from) + 1) : squareName(from);
}

function makeBareSan(position: Position, move: Move): string {
  if (isCastling(move)) return isKingside(move) ? 'O-O' : 'O-O-O';
  const role = roleOf(position.pieceAt(fromSquare(move)));
  const takes = position.victimOf(move) === EMPTY ? '' : 'x';
  const to = squareName(toSquare(move));
  if (role !== PAWN) return roleLetter(role) + origin(position, move) + takes + to;
  const promotion = promotionRole(move);
  return (takes && fileName(fileOf(fromSquare(move)))) + takes + to + (promotion ? `=${roleLetter(promotion)}` : '');
}

/** `move` must be legal. */
export function makeSan(position: Position, move: Move): string {
  const after = position.play(move);
  if (!after.isCheck()) return makeBareSan(position, move);
  return makeBareSan(position, move) + (after.isCheckmate() ? '#' : '+');
}

export function makeSanLine(start: Position, moves: readonly Move[]): string[] {
  let position = start;
  return moves.map((move) => {
    const san = makeSan(position, move);
    position = position.play(move);
    return san;
  });
}

/** Exact SAN, check marks aside: for our own data. What people type goes through `parseTypedMove`. */
export function parseSan(position: Position, san: string): Move | undefined {
  const bare = san.replace(/[+#]$/, '');
  return position
    .legalMoves()
    .find(
      (move) => (isCastling(move) || bare.includes(squareName(toSquare(move)))) && makeBareSan(position, move) === bare,
    );
}

/** Reads exact SAN with spaces between. Throws on a move that is not legal. */
export function parseSanLine(start: Position, line: string): Move[] {
  let position = start;
  return (line.match(/\S+/g) ?? []).map((san) => {
    const move = parseSan(position, san);
    if (move === undefined) throw new RangeError(`${san} is not a legal move in "${line}"`);
    position = position.play(move);
    return move;
  });
}
