import type { Board } from '../rules/board.ts';
import { fromSquare, isCastling, isKingside, type Move, plainMove, promotionRole, toSquare } from '../rules/move.ts';
import { EMPTY, PAWN, roleLetter, roleOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { fileName, fileOf, rankOf, type Square, squareName } from '../rules/square.ts';

/** The other pieces of the same kind that could make a move to the same square. Not for pawns. */
export function rivalsOf(board: Board, move: Move): Square[] {
  const [from, to] = [fromSquare(move), toSquare(move)];
  return board
    .squaresOf(board.turn, roleOf(board.pieceAt(from)))
    .filter((rival) => rival !== from && board.isLegal(plainMove(rival, to)));
}

function origin(board: Board, move: Move): string {
  const from = fromSquare(move);
  const rivals = rivalsOf(board, move);
  if (rivals.length === 0) return '';
  if (rivals.every((square) => fileOf(square) !== fileOf(from))) return fileName(fileOf(from));
  return rivals.every((square) => rankOf(square) !== rankOf(from)) ? String(rankOf(from) + 1) : squareName(from);
}

/** Without the sign for check or mate. `move` must be legal. */
export function makeBareSan(board: Board, move: Move): string {
  if (isCastling(move)) return isKingside(move) ? 'O-O' : 'O-O-O';
  const role = roleOf(board.pieceAt(fromSquare(move)));
  const takes = board.victim(move) === EMPTY ? '' : 'x';
  const to = squareName(toSquare(move));
  if (role !== PAWN) return roleLetter(role) + origin(board, move) + takes + to;
  const promotion = promotionRole(move);
  return (takes && fileName(fileOf(fromSquare(move)))) + takes + to + (promotion ? `=${roleLetter(promotion)}` : '');
}

/** Makes a move on the board, and returns its SAN. Throws unless the move is legal. */
export function playForSan(board: Board, move: Move): string {
  if (!board.isLegal(move)) throw new RangeError(`move ${move} is not legal in this position`);
  const bare = makeBareSan(board, move);
  board.make(move);
  if (!board.inCheck()) return bare;
  return bare + (board.hasLegalMove() ? '+' : '#');
}

export function makeSan(position: Position, move: Move): string {
  return playForSan(position.toBoard(), move);
}

export function makeSanLine(start: Position, moves: readonly Move[]): string[] {
  const board = start.toBoard();
  return moves.map((move) => playForSan(board, move));
}

/** Exact SAN, check marks aside: for our own data. What people type goes through `parseTypedMove`. */
export function parseSan(position: Position, san: string): Move | undefined {
  const bare = san.replace(/[+#]$/, '');
  const board = position.toBoard();
  return position
    .legalMoves()
    .find(
      (move) => (isCastling(move) || bare.includes(squareName(toSquare(move)))) && makeBareSan(board, move) === bare,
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
