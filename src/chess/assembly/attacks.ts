/** What each piece attacks. The tables are small, so that they fill quickly at start-up and stay in the cache. */
import { BISHOP, Color, colorOf, KING, KNIGHT, PAWN, Piece, ROOK, roleOf } from './piece';
import { fileOf, isOnBoard, rankOf, Square, squareAt } from './square';
import { advance, beside, FILE_A, fileThrough, has, NO_SQUARES, rankThrough, SquareSet, setOf } from './square-set';
import { Table } from './table';

export const KNIGHT_ATTACKS = changetype<Table<SquareSet>>(memory.data(8 * 64));
export const KING_ATTACKS = changetype<Table<SquareSet>>(memory.data(8 * 64));
/* On an empty board. */
export const ROOK_RAYS = changetype<Table<SquareSet>>(memory.data(8 * 64));
export const BISHOP_RAYS = changetype<Table<SquareSet>>(memory.data(8 * 64));
const RISING_RAYS = changetype<Table<SquareSet>>(memory.data(8 * 64));
const FALLING_RAYS = changetype<Table<SquareSet>>(memory.data(8 * 64));
/** By `64 * color + square`. */
const PAWN_ATTACKS = changetype<Table<SquareSet>>(memory.data(8 * 128));
/* By `64 * a + b`. */
const BETWEEN = changetype<Table<SquareSet>>(memory.data(8 * 4096));
const RAYS = changetype<Table<SquareSet>>(memory.data(8 * 4096));
const DISTANCES = changetype<Table<u8>>(memory.data(4096));
/*
 * Sliders, the "kindergarten" way: a multiplication gathers the six inner squares of a line into an index.
 * By `64 * place + index`, FILES_REACHED has every file that a slider at that place on the line gets to, and
 * RANKS_REACHED the squares that it gets to on the a-file.
 */
const FILES_REACHED = changetype<Table<SquareSet>>(memory.data(8 * 512));
const RANKS_REACHED = changetype<Table<SquareSet>>(memory.data(8 * 512));
const GATHERS_FILES: u64 = FILE_A << 1;
const GATHERS_RANKS: u64 = 0x0080402010080400;

/** In king moves. */
export function distance(a: Square, b: Square): i32 {
  return DISTANCES[64 * a + b];
}

/** The squares strictly between two; none unless they share a line. */
export function between(a: Square, b: Square): SquareSet {
  return BETWEEN[64 * a + b];
}

/** The squares from `a` through `b` to the edge, without `a`. */
export function ray(a: Square, b: Square): SquareSet {
  return RAYS[64 * a + b];
}

export function pawnAttacks(color: Color, square: Square): SquareSet {
  return PAWN_ATTACKS[64 * color + square];
}

export function attacksOfPawns(color: Color, pawns: SquareSet): SquareSet {
  return beside(advance(color, pawns));
}

function alongDiagonal(diagonal: SquareSet, square: Square, occupied: SquareSet): SquareSet {
  return diagonal & FILES_REACHED[64 * fileOf(square) + i32(((occupied & diagonal) * GATHERS_FILES) >> 58)];
}

function columnIndex(column: SquareSet): i32 {
  return i32((column * GATHERS_RANKS) >> 58);
}

export function bishopAttacks(square: Square, occupied: SquareSet): SquareSet {
  return alongDiagonal(RISING_RAYS[square], square, occupied) | alongDiagonal(FALLING_RAYS[square], square, occupied);
}

export function fileAttacks(square: Square, occupied: SquareSet): SquareSet {
  const file = u64(fileOf(square));
  return RANKS_REACHED[8 * (square & 56) + columnIndex((occupied >> file) & FILE_A)] << file;
}

export function rookAttacks(square: Square, occupied: SquareSet): SquareSet {
  const row = i32(occupied >> u64((square & 56) + 1)) & 63;
  return (FILES_REACHED[64 * fileOf(square) + row] & rankThrough(square)) | fileAttacks(square, occupied);
}

export function queenAttacks(square: Square, occupied: SquareSet): SquareSet {
  return bishopAttacks(square, occupied) | rookAttacks(square, occupied);
}

export function pieceAttacks(piece: Piece, square: Square, occupied: SquareSet): SquareSet {
  switch (roleOf(piece)) {
    case PAWN:
      return pawnAttacks(colorOf(piece), square);
    case KNIGHT:
      return KNIGHT_ATTACKS[square];
    case BISHOP:
      return bishopAttacks(square, occupied);
    case ROOK:
      return rookAttacks(square, occupied);
    case KING:
      return KING_ATTACKS[square];
    default:
      return queenAttacks(square, occupied);
  }
}

/** Walks from a square to the edge, noting what lies between. Returns the squares passed. */
function walk(from: Square, fileStep: i32, rankStep: i32): SquareSet {
  let passed = NO_SQUARES;
  let steps = 0;
  const step = 8 * rankStep + fileStep;
  while (isOnBoard(fileOf(from) + (steps + 1) * fileStep, rankOf(from) + (steps + 1) * rankStep)) {
    const to = from + ++steps * step;
    BETWEEN[64 * from + to] = passed;
    passed |= setOf(to);
  }
  for (; steps > 0; steps--) RAYS[64 * from + from + steps * step] = passed;
  return passed;
}

function fillSquare(from: Square): void {
  RISING_RAYS[from] = walk(from, 1, 1) | walk(from, -1, -1);
  FALLING_RAYS[from] = walk(from, 1, -1) | walk(from, -1, 1);
  BISHOP_RAYS[from] = RISING_RAYS[from] | FALLING_RAYS[from];
  ROOK_RAYS[from] = walk(from, 1, 0) | walk(from, -1, 0) | walk(from, 0, 1) | walk(from, 0, -1);
  PAWN_ATTACKS[from] = beside(setOf(from) << 8);
  PAWN_ATTACKS[64 + from] = beside(setOf(from) >> 8);
  for (let to = 0; to < 64; to++) {
    const files = abs(fileOf(from) - fileOf(to));
    const ranks = abs(rankOf(from) - rankOf(to));
    DISTANCES[64 * from + to] = u8(max(files, ranks));
    if (max(files, ranks) === 1) KING_ATTACKS[from] |= setOf(to);
    if (files * ranks === 2) KNIGHT_ATTACKS[from] |= setOf(to);
  }
}

/** `blockers` has a bit for each place on the line. */
function fillLine(place: i32, blockers: SquareSet): void {
  let column = NO_SQUARES;
  for (let rank = 1; rank < 7; rank++) if (has(blockers, rank)) column |= setOf(squareAt(0, rank));
  for (let step = -1; step <= 1; step += 2) {
    for (let to = place + step; to >= 0 && to < 8; to += step) {
      FILES_REACHED[64 * place + i32(blockers >> 1)] |= fileThrough(to);
      RANKS_REACHED[64 * place + columnIndex(column)] |= setOf(squareAt(0, to));
      if (has(blockers, to)) break;
    }
  }
}

export function fillAttackTables(): void {
  for (let square = 0; square < 64; square++) fillSquare(square);
  for (let entry = 0; entry < 512; entry++) fillLine(entry >> 6, u64(entry & 63) << 1);
}
