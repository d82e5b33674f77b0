/** Legal move generation, into a buffer of the caller's. */
import { BETWEEN, bishopAttacks, HI, KING_ATTACKS, KNIGHT_ATTACKS, RAY, rookAttacks } from './attacks.ts';
import { countSquares, FILE_A, FILE_H, firstSquare, hasMany, hasSquare, hiBit, loBit, lowestBit } from './bitboard.ts';
import { type Board, castlingRookSquare } from './board.ts';
import { canCastle, loneBlockers } from './legality.ts';
import { CASTLING, EN_PASSANT, type Move, plainMove, promotionMove } from './move.ts';
import { BISHOP, KNIGHT, opposite, PAWN, QUEEN, ROOK, WHITE } from './piece.ts';
import { NO_SQUARE, type Square } from './square.ts';

/** Captures and promotions. */
export const NOISY = 1;
export const QUIET = 2;
export const ALL_MOVES = NOISY | QUIET;
/** With this flag `generateMoves` only counts, and the buffer's contents mean nothing. */
const COUNT_ONLY = 4;
/** More than any position has. */
export const MAX_MOVES = 256;

const FIRST_RANK = 0xff;
const LAST_RANK = 0xff << 24;

function addMoves(kinds: number, moves: Int32Array, start: number, from: Square, lo: number, hi: number): number {
  if ((kinds & COUNT_ONLY) !== 0) return start + countSquares(lo, hi);
  let end = start;
  for (let bits = lo; bits !== 0; bits &= bits - 1) moves[end++] = plainMove(from, lowestBit(bits));
  for (let bits = hi; bits !== 0; bits &= bits - 1) moves[end++] = plainMove(from, 32 + lowestBit(bits));
  return end;
}

/** Adds the pawn moves that arrive on a set of squares by adding `step` to the pawn's. */
function addPawnMoves(
  kinds: number,
  moves: Int32Array,
  start: number,
  step: number,
  targetsLo: number,
  targetsHi: number,
): number {
  if ((kinds & COUNT_ONLY) !== 0 && ((targetsLo & FIRST_RANK) | (targetsHi & LAST_RANK)) === 0) {
    return start + countSquares(targetsLo, targetsHi);
  }
  let end = start;
  let lo = targetsLo;
  let hi = targetsHi;
  while ((lo | hi) !== 0) {
    const to = firstSquare(lo, hi);
    if (lo !== 0) lo &= lo - 1;
    else hi &= hi - 1;
    if (to >= 8 && to < 56) {
      moves[end++] = plainMove(to - step, to);
    } else {
      for (let role = QUEEN; role >= KNIGHT; role--) moves[end++] = promotionMove(to - step, to, role as typeof QUEEN);
    }
  }
  return end;
}

/** The moves of the given pawns that end on the allowed squares, en passant aside. */
function generatePawnMoves(
  board: Board,
  kinds: number,
  moves: Int32Array,
  start: number,
  pawnsLo: number,
  pawnsHi: number,
  allowedLo: number,
  allowedHi: number,
): number {
  const isWhite = board.turn === WHITE;
  const step = isWhite ? 8 : -8;
  const aheadLo = isWhite ? pawnsLo << 8 : (pawnsLo >>> 8) | (pawnsHi << 24);
  const aheadHi = isWhite ? (pawnsHi << 8) | (pawnsLo >>> 24) : pawnsHi >> 8;
  const emptyLo = ~board.occupiedLo();
  const emptyHi = ~board.occupiedHi();
  let pushLo = aheadLo & emptyLo;
  let pushHi = aheadHi & emptyHi;
  let end = start;
  if ((kinds & QUIET) !== 0) {
    const twiceLo = isWhite ? (pushLo << 8) & LAST_RANK & emptyLo & allowedLo : 0;
    const twiceHi = isWhite ? 0 : (pushHi >> 8) & FIRST_RANK & emptyHi & allowedHi;
    end = addPawnMoves(kinds, moves, end, 2 * step, twiceLo, twiceHi);
  } else {
    pushLo &= FIRST_RANK;
    pushHi &= LAST_RANK;
  }
  if ((kinds & NOISY) !== 0) {
    const them = 16 * opposite(board.turn);
    const preyLo = board.sets[them] & allowedLo;
    const preyHi = board.sets[them + 1] & allowedHi;
    const westLo = (aheadLo >> 1) & ~FILE_H & preyLo;
    const westHi = (aheadHi >> 1) & ~FILE_H & preyHi;
    if ((westLo | westHi) !== 0) end = addPawnMoves(kinds, moves, end, step - 1, westLo, westHi);
    const eastLo = (aheadLo << 1) & ~FILE_A & preyLo;
    const eastHi = (aheadHi << 1) & ~FILE_A & preyHi;
    if ((eastLo | eastHi) !== 0) end = addPawnMoves(kinds, moves, end, step + 1, eastLo, eastHi);
  } else {
    pushLo &= ~FIRST_RANK;
    pushHi &= ~LAST_RANK;
  }
  return addPawnMoves(kinds, moves, end, step, pushLo & allowedLo, pushHi & allowedHi);
}

function generateKingMoves(
  board: Board,
  kinds: number,
  moves: Int32Array,
  start: number,
  targetsLo: number,
  targetsHi: number,
): number {
  const us = board.turn;
  const king = board.kings[us];
  const occupiedLo = board.occupiedLo() ^ loBit(king);
  const occupiedHi = board.occupiedHi() ^ hiBit(king);
  let end = start;
  let lo = KING_ATTACKS[2 * king] & targetsLo;
  let hi = KING_ATTACKS[2 * king + 1] & targetsHi;
  while ((lo | hi) !== 0) {
    const to = firstSquare(lo, hi);
    if (lo !== 0) lo &= lo - 1;
    else hi &= hi - 1;
    if ((board.attackers(to, opposite(us), occupiedLo, occupiedHi) | HI[0]) === 0) moves[end++] = plainMove(king, to);
  }
  if ((kinds & QUIET) === 0) return end;
  for (let rights = board.castling & (255 << (8 * us)); rights !== 0; rights &= rights - 1) {
    const move = plainMove(king, castlingRookSquare(rights)) | CASTLING;
    if (canCastle(board, move)) moves[end++] = move;
  }
  return end;
}

/** Knights and sliders. A queen is met twice, as a bishop and as a rook. */
function generatePieceMoves(
  board: Board,
  kinds: number,
  moves: Int32Array,
  start: number,
  targetsLo: number,
  targetsHi: number,
  pinnedLo: number,
  pinnedHi: number,
): number {
  const sets = board.sets;
  const side = 16 * board.turn;
  const occupiedLo = board.occupiedLo();
  const occupiedHi = board.occupiedHi();
  let end = start;
  for (let role = KNIGHT; role <= ROOK; role++) {
    let lo = sets[side + 2 * role] | (role === KNIGHT ? 0 : sets[side + 2 * QUEEN]);
    let hi = sets[side + 2 * role + 1] | (role === KNIGHT ? 0 : sets[side + 2 * QUEEN + 1]);
    while ((lo | hi) !== 0) {
      const from = firstSquare(lo, hi);
      if (lo !== 0) lo &= lo - 1;
      else hi &= hi - 1;
      let toLo: number;
      let toHi: number;
      if (role === KNIGHT) {
        toLo = KNIGHT_ATTACKS[2 * from];
        toHi = KNIGHT_ATTACKS[2 * from + 1];
      } else {
        toLo =
          role === BISHOP ? bishopAttacks(from, occupiedLo, occupiedHi) : rookAttacks(from, occupiedLo, occupiedHi);
        toHi = HI[0];
      }
      if (hasSquare(pinnedLo, pinnedHi, from)) {
        toLo &= RAY[128 * board.kings[board.turn] + 2 * from];
        toHi &= RAY[128 * board.kings[board.turn] + 2 * from + 1];
      }
      end = addMoves(kinds, moves, end, from, toLo & targetsLo, toHi & targetsHi);
    }
  }
  return end;
}

/** Writes the legal moves of the given kinds into `moves` from `start` on, and returns where they end. */
export function generateMoves(board: Board, kinds: number, moves: Int32Array, start: number): number {
  const sets = board.sets;
  const us = board.turn;
  const them = opposite(us);
  const king = board.kings[us];
  const noisy = 0 - (kinds & NOISY);
  const quiet = 0 - ((kinds & QUIET) >> 1);
  const targetsLo = (sets[16 * them] & noisy) | (~board.occupiedLo() & quiet);
  const targetsHi = (sets[16 * them + 1] & noisy) | (~board.occupiedHi() & quiet);
  let end = generateKingMoves(board, kinds, moves, start, targetsLo, targetsHi);

  let allowedLo = -1;
  let allowedHi = -1;
  if (board.inCheck()) {
    if (hasMany(board.checkersLo, board.checkersHi)) return end;
    const path = 128 * king + 2 * firstSquare(board.checkersLo, board.checkersHi);
    allowedLo = BETWEEN[path] | board.checkersLo;
    allowedHi = BETWEEN[path + 1] | board.checkersHi;
  }
  const pinnedLo = loneBlockers(board, king, them);
  const pinnedHi = HI[0];
  end = generatePieceMoves(board, kinds, moves, end, targetsLo & allowedLo, targetsHi & allowedHi, pinnedLo, pinnedHi);

  const pawnsLo = sets[16 * us + 2 * PAWN];
  const pawnsHi = sets[16 * us + 2 * PAWN + 1];
  end = generatePawnMoves(board, kinds, moves, end, pawnsLo & ~pinnedLo, pawnsHi & ~pinnedHi, allowedLo, allowedHi);
  let lo = pawnsLo & pinnedLo;
  let hi = pawnsHi & pinnedHi;
  while ((lo | hi) !== 0) {
    const from = firstSquare(lo, hi);
    if (lo !== 0) lo &= lo - 1;
    else hi &= hi - 1;
    const ray = 128 * king + 2 * from;
    end = generatePawnMoves(
      board,
      kinds,
      moves,
      end,
      loBit(from),
      hiBit(from),
      allowedLo & RAY[ray],
      allowedHi & RAY[ray + 1],
    );
  }
  const ep = board.epSquare;
  if (ep !== NO_SQUARE && noisy !== 0) {
    for (let from = (ep ^ 8) - 1; from <= (ep ^ 8) + 1; from += 2) {
      if (board.canTakeEnPassant(from, ep)) moves[end++] = plainMove(from, ep) | EN_PASSANT;
    }
  }
  return end;
}

const scratch = new Int32Array(MAX_MOVES);

export function countMoves(board: Board): number {
  return generateMoves(board, ALL_MOVES | COUNT_ONLY, scratch, 0);
}

/** Allocates, so not for the search. */
export function listMoves(board: Board, kinds = ALL_MOVES): Move[] {
  const count = generateMoves(board, kinds, scratch, 0);
  const moves: Move[] = [];
  for (let index = 0; index < count; index++) moves.push(scratch[index]);
  return moves;
}
