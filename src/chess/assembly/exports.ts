/** The rules as `rules/board.ts` calls them. It copies a board to `BOARD`, and finds lists of numbers in `LIST`. */
import { Army } from './army';
import { between, fillAttackTables, pieceAttacks } from './attacks';
import { ARMIES_AT, ARMY_BYTES, BOARD_BYTES, Board, SQUARES_AT } from './board';
import { exchangeGains } from './exchange';
import { isLegal as isLegalOn } from './legality';
import { Move, NO_MOVE } from './move';
import { ALL_MOVES, generateMoves, MAX_MOVES, MoveList } from './movegen';
import { Color, colorOf, opposite, Piece, Role } from './piece';
import { Square } from './square';
import { first, has, rankFor, rest, SquareSet, setOf } from './square-set';
import { fillKeys } from './zobrist';

/** Nobody waits for a deeper count. */
const MAX_PERFT_DEPTH = 64;
const board = changetype<Board>(memory.data(BOARD_BYTES * (MAX_PERFT_DEPTH + 1), 16));
const list = changetype<MoveList>(memory.data(4 * MAX_MOVES * MAX_PERFT_DEPTH));

export const BOARD = changetype<usize>(board);
export const LIST = changetype<usize>(list);
/* Where things stand in a board's bytes. */
export { ARMIES_AT, ARMY_BYTES, BOARD_BYTES, SQUARES_AT };
export const KEY_AT = offsetof<Board>('key');
export const TURN_AT = offsetof<Board>('turn');
export const EP_SQUARE_AT = offsetof<Board>('epSquare');
export const HALFMOVES_AT = offsetof<Board>('halfmoves');
export const GAME_PLY_AT = offsetof<Board>('gamePly');
export const CHECKERS_AT = offsetof<Board>('checkers');
export const COUNTS_AT = offsetof<Army>('pointCount');
export const KING_AT = offsetof<Army>('kingSquare');

fillAttackTables();
fillKeys();

function listSquares(squares: SquareSet): i32 {
  let length = 0;
  for (; squares; squares = rest(squares)) list[length++] = first(squares);
  return length;
}

function listedSquares(length: i32): SquareSet {
  let squares: SquareSet = 0;
  for (let at = 0; at < length; at++) squares |= setOf(list[at]);
  return squares;
}

export function clear(): void {
  board.clear();
}

export function put(piece: Piece, square: Square): void {
  board.put(piece, square);
}

export function allowCastling(rook: Square): void {
  if (!has(board.castlingRooks, rook)) board.toggleCastling(rook);
}

export function begin(turn: Color, epSquare: Square, halfmoves: i32, gamePly: i32): void {
  board.begin(turn, epSquare, halfmoves, gamePly);
}

/** `NO_MOVE` passes. The new board takes the place of the old. */
export function play(move: Move): void {
  memory.copy(BOARD, changetype<usize>(move === NO_MOVE ? board.pass() : board.play(move)), BOARD_BYTES);
}

export function isLegal(move: Move): bool {
  return isLegalOn(board, move);
}

export function givesCheck(move: Move): bool {
  return board.play(move).inCheck;
}

export function listMoves(): i32 {
  return generateMoves(board, ALL_MOVES, list);
}

/** Role 0 stands for all. */
export function listMen(color: Color, role: Role): i32 {
  return listSquares(board.army(color).of(role));
}

export function listCastlingRooks(color: Color): i32 {
  return listSquares(board.castlingRooks & rankFor(color, 0));
}

/** Looks through the first `lifted` squares of the list. */
export function listAttackers(square: Square, color: Color, lifted: i32): i32 {
  const occupied = board.occupied & ~listedSquares(lifted);
  return listSquares(board.attackers(square, color, occupied) & occupied);
}

export function listAttacks(piece: Piece, square: Square): i32 {
  return listSquares(pieceAttacks(piece, square, board.occupied));
}

/** On a board where only the first `blockers` squares of the list are occupied. */
export function listAttacksPast(piece: Piece, square: Square, blockers: i32): i32 {
  return listSquares(pieceAttacks(piece, square, listedSquares(blockers)));
}

export function listBetween(a: Square, b: Square): i32 {
  return listSquares(between(a, b));
}

export function isPinned(square: Square): bool {
  const color = colorOf(board.pieceAt(square));
  return has(board.loneBlockers(board.army(color).king, opposite(color)), square);
}

/** What the exchange that `move` starts gains, in 1/3/3/5/9 points. */
export function exchangePoints(move: Move): i32 {
  let points = 0;
  while (exchangeGains(board, move, 100 * (points + 1))) points++;
  while (!exchangeGains(board, move, 100 * points)) points--;
  return points;
}

function countLeaves(from: Board, depth: i32, moves: MoveList): u64 {
  const length = generateMoves(from, ALL_MOVES, moves);
  if (depth === 1) return length;
  let leaves: u64 = 0;
  for (let at = 0; at < length; at++) leaves += countLeaves(from.play(moves[at]), depth - 1, moves.from(length));
  return leaves;
}

export function perft(depth: i32): f64 {
  return depth < 1 ? 1 : f64(countLeaves(board, min(depth, MAX_PERFT_DEPTH), list));
}
