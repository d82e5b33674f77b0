/** What the search learns as it goes: which moves tend to refute, and where the evaluation tends to be off. */
import { Board } from '../../../chess/assembly/board';
import { fromSquare, Move, toSquare } from '../../../chess/assembly/move';
import { BLACK, Color, roleOf, WHITE } from '../../../chess/assembly/piece';
import { Table } from '../../../chess/assembly/table';
import { reserve } from '../thread-memory';
import { Frame } from './frame';

const LIMIT = 16384;
/** A piece and the square it goes to. 0 stands for no move. */
const ARRIVALS = 15 * 64;
const CORRECTIONS = 1 << 13;
/** Corrections are kept in this many parts of a centipawn. */
const CORRECTION_GRAIN = 256;

/* Where each part starts in the one table. */
/** By whether the two squares are attacked, then side, from and to. */
const QUIETS = 0;
/** By arrival and victim. */
const CAPTURES = QUIETS + 4 * 2 * 4096;
/** The move that answered an arrival. */
const COUNTERS = CAPTURES + ARRIVALS * 8;
/** By side to move, then the pawns, White's pieces or Black's pieces. */
const ERRORS = COUNTERS + ARRIVALS;
/** By an earlier arrival, then this one. */
const CONTINUATIONS = ERRORS + 2 * 3 * CORRECTIONS;
const LENGTH = CONTINUATIONS + ARRIVALS * ARRIVALS;

let history = changetype<Table<i16>>(0);

export function setUpHistory(): void {
  history = reserve<Table<i16>>(2 * LENGTH);
}

export function clearHistory(): void {
  history.clear(LENGTH);
}

export function arrivalOf(board: Board, move: Move): i32 {
  return (board.pieceAt(fromSquare(move)) << 6) | toSquare(move);
}

/** Moves an entry toward the limit, the less the nearer it is. */
function nudge(at: i32, bonus: i32): void {
  const value: i32 = history[at];
  history[at] = i16(value + bonus - ((value * abs(bonus)) >> 14));
}

function quietIndex(board: Board, frame: Frame, move: Move): i32 {
  return QUIETS + 4096 * (2 * frame.threats.touching(move) + board.turn) + (move & 4095);
}

function continuationIndex(earlier: Frame, arrival: i32): i32 {
  return CONTINUATIONS + ARRIVALS * earlier.arrival + arrival;
}

export function quietHistory(board: Board, frame: Frame, move: Move): i32 {
  const arrival = arrivalOf(board, move);
  return (
    i32(history[quietIndex(board, frame, move)]) +
    i32(history[continuationIndex(frame.before(1), arrival)]) +
    i32(history[continuationIndex(frame.before(2), arrival)]) +
    (i32(history[continuationIndex(frame.before(4), arrival)]) >> 1)
  );
}

export function rateQuiet(board: Board, frame: Frame, move: Move, bonus: i32): void {
  const arrival = arrivalOf(board, move);
  nudge(quietIndex(board, frame, move), bonus);
  nudge(continuationIndex(frame.before(1), arrival), bonus);
  nudge(continuationIndex(frame.before(2), arrival), bonus);
  nudge(continuationIndex(frame.before(4), arrival), bonus >> 1);
}

/** Like `rateQuiet`, for what holds whatever moves came before. */
export function rateQuietAlone(board: Board, frame: Frame, move: Move, bonus: i32): void {
  nudge(quietIndex(board, frame, move), bonus);
}

/** The move that last refuted the one before this frame's. */
export function counterMove(frame: Frame): Move {
  return u16(history[COUNTERS + frame.before(1).arrival]);
}

export function noteCounterMove(frame: Frame, move: Move): void {
  history[COUNTERS + frame.before(1).arrival] = i16(move);
}

function captureIndex(board: Board, move: Move): i32 {
  return CAPTURES + 8 * arrivalOf(board, move) + roleOf(board.pieceAt(toSquare(move)));
}

export function captureHistory(board: Board, move: Move): i32 {
  return history[captureIndex(board, move)];
}

export function rateCapture(board: Board, move: Move, bonus: i32): void {
  nudge(captureIndex(board, move), bonus);
}

function pawnIndex(board: Board): i32 {
  return ERRORS + 3 * CORRECTIONS * board.turn + (board.pawnKey & (CORRECTIONS - 1));
}

/** The hash is of where one side's pieces stand, pawns aside. */
function piecesIndex(board: Board, color: Color): i32 {
  const pieces = board.army(color).all ^ board.army(color).pawns;
  const hash = (u32(pieces) * 0x9e3779b1) ^ (u32(pieces >> 32) * 0x85ebca6b);
  return ERRORS + (3 * board.turn + 1 + color) * CORRECTIONS + i32(((hash ^ (hash >> 15)) * 0x2c1b3c6d) >> 19);
}

/** By how many centipawns searches have come out above the evaluation in positions like this. */
export function correctionOf(board: Board): i32 {
  const pieces = i32(history[piecesIndex(board, WHITE)]) + i32(history[piecesIndex(board, BLACK)]);
  return (i32(history[pawnIndex(board)]) + ((3 * pieces) >> 2)) / CORRECTION_GRAIN;
}

export function correct(board: Board, depth: i32, error: i32): void {
  const bonus = max(-LIMIT / 4, min(LIMIT / 4, 2 * depth * error));
  nudge(pawnIndex(board), bonus);
  nudge(piecesIndex(board, WHITE), bonus);
  nudge(piecesIndex(board, BLACK), bonus);
}
