import { countSquares, FILE_A, firstSquare, lowestBit } from '../../../chess/rules/bitboard.ts';
import type { Board } from '../../../chess/rules/board.ts';
import { fromSquare, isCastling, NO_MOVE, toSquare } from '../../../chess/rules/move.ts';
import {
  BISHOP,
  type Color,
  EMPTY,
  KNIGHT,
  opposite,
  PAWN,
  QUEEN,
  ROOK,
  roleOf,
  WHITE,
} from '../../../chess/rules/piece.ts';
import { fileOf, relativeRank } from '../../../chess/rules/square.ts';
import * as F from '../features.ts';
import { add, addEach } from '../tally.ts';

const OPENING_PLIES = 24;
const RIM = FILE_A | (FILE_A << 7);

/** A side's own half of the board is the half of a set with its colour's number. These are ranks of that half. */
const backRank = (color: Color): number => (color === WHITE ? 0xff : 0xff << 24);
const secondRank = (color: Color): number => (color === WHITE ? 0xff00 : 0xff0000);

function minorsAtHome(board: Board, us: Color): number {
  return countSquares((board.sets[17 * us + 2 * KNIGHT] | board.sets[17 * us + 2 * BISHOP]) & backRank(us), 0);
}

function addInOwnHalf(slot: number, us: Color, bits: number): void {
  addEach(slot, us, us === WHITE ? bits : 0, us === WHITE ? 0 : bits);
}

function tallyCastling(board: Board, us: Color): void {
  const king = board.kings[us];
  const file = fileOf(king);
  const isOnWing = relativeRank(us, king) <= 1 && (file <= 2 || file >= 6);
  const cornerward = (file <= 2 ? (1 << file) - 1 : 0x80) << (24 * us);
  if (isOnWing && (board.sets[17 * us + 2 * ROOK] & cornerward) === 0) add(F.CASTLED_KING, us, 1, king);
  else if (((board.castling >> (8 * us)) & 255) === 0) add(F.STRANDED_KING, us, 1, king);
}

export function tallyOpening(board: Board, us: Color): void {
  const sets = board.sets;
  const home = 17 * us;
  const knightsAtHome = sets[home + 2 * KNIGHT] & backRank(us);
  const bishopsAtHome = sets[home + 2 * BISHOP] & backRank(us);
  addEach(F.KNIGHT_ON_RIM, us, sets[16 * us + 2 * KNIGHT] & RIM, sets[16 * us + 2 * KNIGHT + 1] & RIM);
  tallyCastling(board, us);
  if ((knightsAtHome | bishopsAtHome) === 0) return;

  addInOwnHalf(F.UNDEVELOPED_KNIGHT, us, knightsAtHome);
  addInOwnHalf(F.UNDEVELOPED_BISHOP, us, bishopsAtHome);
  const behindOwn = us === WHITE ? sets[home] >> 8 : sets[home] << 8;
  addInOwnHalf(F.BLOCKED_CENTRE_PAWN, us, sets[home + 2 * PAWN] & secondRank(us) & 0x18181818 & behindOwn);
  if ((knightsAtHome & (knightsAtHome - 1)) !== 0) {
    add(
      F.BISHOP_BEFORE_KNIGHTS,
      us,
      board.counts[8 * us + BISHOP] - countSquares(bishopsAtHome, 0),
      32 * us + lowestBit(knightsAtHome),
    );
  }
  if (board.counts[8 * us + QUEEN] === 1) {
    const queen = firstSquare(sets[16 * us + 2 * QUEEN], sets[16 * us + 2 * QUEEN + 1]);
    if (relativeRank(us, queen) > 1) add(F.EARLY_QUEEN, us, minorsAtHome(board, us), queen);
  }
}

/** The one term that reads the game's history: it judges the move that was just made. */
export function tallyLastMove(board: Board): void {
  const move = board.pastMove(1);
  if (move === NO_MOVE || isCastling(move) || board.gamePly > OPENING_PLIES) return;
  if (board.pastVictim(1) !== EMPTY || board.inCheck()) return;
  const us = opposite(board.turn);
  const role = roleOf(board.squares[toSquare(move)]);
  if ((role !== KNIGHT && role !== BISHOP) || relativeRank(us, fromSquare(move)) === 0) return;
  if (board.isAttacked(fromSquare(move), board.turn, board.occupiedLo(), board.occupiedHi())) return;
  add(F.SAME_PIECE_TWICE, us, minorsAtHome(board, us), toSquare(move));
}
