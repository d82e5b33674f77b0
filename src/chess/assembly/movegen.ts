/** Legal move generation. Each function writes at `list`, and returns where the list then ends. */
import { bishopAttacks, KING_ATTACKS, KNIGHT_ATTACKS, ray, rookAttacks } from './attacks';
import { Board } from './board';
import { canCastle, squaresThatMeetCheck } from './legality';
import { CASTLING, EN_PASSANT, Move, plainMove, promotionMove } from './move';
import { KNIGHT, opposite, QUEEN } from './piece';
import { forward, NO_SQUARE, Square } from './square';
import { advance, BACK_RANKS, east, first, has, NO_SQUARES, rankFor, rest, SquareSet, west } from './square-set';
import { Table } from './table';

/** Captures and promotions. */
export const NOISY = 1;
export const QUIET = 2;
export const ALL_MOVES = NOISY | QUIET;
/** More than any position has. */
export const MAX_MOVES = 256;

export type MoveList = Table<Move>;

function add(list: MoveList, move: Move): MoveList {
  list[0] = move;
  return list.from(1);
}

function addMoves(list: MoveList, from: Square, targets: SquareSet): MoveList {
  for (; targets; targets = rest(targets)) list = add(list, plainMove(from, first(targets)));
  return list;
}

/** The pawn moves that arrive on `targets` by adding `step` to the pawn's square. */
function addPawnMoves(list: MoveList, step: i32, targets: SquareSet): MoveList {
  for (; targets; targets = rest(targets)) {
    const to = first(targets);
    if (!has(BACK_RANKS, to)) list = add(list, plainMove(to - step, to));
    else for (let role = QUEEN; role >= KNIGHT; role--) list = add(list, promotionMove(to - step, to, role));
  }
  return list;
}

/** The moves of the given pawns that end on the allowed squares, en passant aside. */
function generatePawnMoves(board: Board, kinds: i32, list: MoveList, pawns: SquareSet, allowed: SquareSet): MoveList {
  const us = board.turn;
  const step = forward(us);
  const ahead = advance(us, pawns);
  let pushes = ahead & ~board.occupied;
  if (kinds & QUIET)
    list = addPawnMoves(list, 2 * step, advance(us, pushes & rankFor(us, 2)) & ~board.occupied & allowed);
  else pushes &= BACK_RANKS;
  if (kinds & NOISY) {
    const prey = board.army(opposite(us)).all & allowed;
    list = addPawnMoves(list, step - 1, west(ahead) & prey);
    list = addPawnMoves(list, step + 1, east(ahead) & prey);
  } else {
    pushes &= ~BACK_RANKS;
  }
  return addPawnMoves(list, step, pushes & allowed);
}

function generateKingMoves(board: Board, kinds: i32, list: MoveList, targets: SquareSet): MoveList {
  const us = board.turn;
  const king = board.army(us).king;
  const withoutKing = board.occupied ^ board.army(us).kings;
  for (let steps = KING_ATTACKS[king] & targets; steps; steps = rest(steps)) {
    if (!board.attackers(first(steps), opposite(us), withoutKing)) list = add(list, plainMove(king, first(steps)));
  }
  if (!(kinds & QUIET)) return list;
  for (let rooks = board.castlingRooks & rankFor(us, 0); rooks; rooks = rest(rooks)) {
    const move = plainMove(king, first(rooks)) | CASTLING;
    if (canCastle(board, move)) list = add(list, move);
  }
  return list;
}

/** Knights and sliders. A queen is met twice, as a bishop and as a rook. */
function generatePieceMoves(board: Board, list: MoveList, targets: SquareSet): MoveList {
  const ours = board.army(board.turn);
  const occupied = board.occupied;
  const pinned = board.blockers;
  for (let knights = ours.knights & ~pinned; knights; knights = rest(knights)) {
    list = addMoves(list, first(knights), KNIGHT_ATTACKS[first(knights)] & targets);
  }
  for (let bishops = ours.bishops | ours.queens; bishops; bishops = rest(bishops)) {
    const from = first(bishops);
    list = addMoves(
      list,
      from,
      bishopAttacks(from, occupied) & (has(pinned, from) ? targets & ray(ours.king, from) : targets),
    );
  }
  for (let rooks = ours.rooks | ours.queens; rooks; rooks = rest(rooks)) {
    const from = first(rooks);
    list = addMoves(
      list,
      from,
      rookAttacks(from, occupied) & (has(pinned, from) ? targets & ray(ours.king, from) : targets),
    );
  }
  return list;
}

/** Writes the legal moves of the given kinds into `start`, and returns how many there are. */
export function generateMoves(board: Board, kinds: i32, start: MoveList): i32 {
  const ours = board.army(board.turn);
  const targets =
    (kinds & NOISY ? board.army(opposite(board.turn)).all : NO_SQUARES) |
    (kinds & QUIET ? ~board.occupied : NO_SQUARES);
  const allowed = squaresThatMeetCheck(board);
  let list = generateKingMoves(board, kinds, start, targets);
  list = generatePieceMoves(board, list, targets & allowed);
  list = generatePawnMoves(board, kinds, list, ours.pawns & ~board.blockers, allowed);
  for (let pinned = ours.pawns & board.blockers; pinned; pinned = rest(pinned)) {
    list = generatePawnMoves(board, kinds, list, pinned & -pinned, allowed & ray(ours.king, first(pinned)));
  }
  if (board.epSquare !== NO_SQUARE && kinds & NOISY) {
    for (let takers = board.enPassantTakers(board.epSquare); takers; takers = rest(takers)) {
      list = add(list, plainMove(first(takers), board.epSquare) | EN_PASSANT);
    }
  }
  return i32(changetype<usize>(list) - changetype<usize>(start)) >> alignof<Move>();
}
