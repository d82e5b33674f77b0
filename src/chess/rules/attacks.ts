/** What each piece attacks. The tables are small, so that they build at start-up and stay in the cache. */
import { registers } from '../registers.ts';
import { addSquare, FILE_A, hiBit, loBit } from './bitboard.ts';
import { BISHOP, colorOf, KING, KNIGHT, PAWN, type Piece, ROOK, roleOf } from './piece.ts';
import { fileOf, isOnBoard, rankOf, type Square, squareAt } from './square.ts';

type Step = readonly [file: number, rank: number];
const bothWays = (steps: Step[]): Step[] =>
  steps.flatMap(([file, rank]): Step[] => [
    [file, rank],
    [-file, -rank],
  ]);
const STRAIGHT = bothWays([
  [1, 0],
  [0, 1],
]);
const RISING = bothWays([[1, 1]]);
const FALLING = bothWays([[1, -1]]);
const ALL_WAYS = [...STRAIGHT, ...RISING, ...FALLING];

function reachTable(steps: readonly Step[], range: number): Int32Array {
  const table = new Int32Array(128);
  for (let square = 0; square < 64; square++) {
    for (const step of steps) {
      for (let n = 1; n <= range; n++) {
        addSquare(table, square, fileOf(square) + n * step[0], rankOf(square) + n * step[1]);
      }
    }
  }
  return table;
}

export const KNIGHT_ATTACKS = reachTable(
  bothWays([
    [1, 2],
    [2, 1],
    [2, -1],
    [1, -2],
  ]),
  1,
);
export const KING_ATTACKS = reachTable(ALL_WAYS, 1);
/** By `64 * color + square`. */
export const PAWN_ATTACKS = Int32Array.of(
  ...reachTable(
    [
      [-1, 1],
      [1, 1],
    ],
    1,
  ),
  ...reachTable(
    [
      [-1, -1],
      [1, -1],
    ],
    1,
  ),
);
/** On an empty board. */
export const ROOK_RAYS = reachTable(STRAIGHT, 7);
const RISING_RAYS = reachTable(RISING, 7);
const FALLING_RAYS = reachTable(FALLING, 7);
export const BISHOP_RAYS = RISING_RAYS.map((bits, index) => bits | FALLING_RAYS[index]);

/** By `64 * a + b`: the squares strictly between two on a line, and the whole ray from `a` through `b`. */
export const BETWEEN = new Int32Array(64 * 128);
export const RAY = new Int32Array(64 * 128);
for (let from = 0; from < 64; from++) {
  for (const step of ALL_WAYS) {
    const ray: Square[] = [];
    let lo = 0;
    let hi = 0;
    let file = fileOf(from) + step[0];
    for (let rank = rankOf(from) + step[1]; isOnBoard(file, rank); file += step[0], rank += step[1]) {
      const to = squareAt(file, rank);
      BETWEEN[128 * from + 2 * to] = lo;
      BETWEEN[128 * from + 2 * to + 1] = hi;
      lo |= loBit(to);
      hi |= hiBit(to);
      ray.push(to);
    }
    for (const to of ray) {
      RAY[128 * from + 2 * to] = lo;
      RAY[128 * from + 2 * to + 1] = hi;
    }
  }
}

/*
 * Sliders, the "kindergarten" way: a multiplication gathers the six inner squares of a line into an index.
 * By `64 * place + index`, FILES_REACHED has every file that a slider at that place on the line gets to, and
 * RANKS_REACHED the squares it gets to on the a-file.
 */
const FILES_REACHED = new Int32Array(512);
const RANKS_REACHED = new Int32Array(1024);
for (let entry = 0; entry < 512; entry++) {
  const blockers = (entry & 63) << 1;
  for (let step = -1; step <= 1; step += 2) {
    for (let place = (entry >> 6) + step; place >= 0 && place < 8; place += step) {
      FILES_REACHED[entry] |= FILE_A << place;
      addSquare(RANKS_REACHED, entry, 0, place);
      if ((blockers >> place) & 1) break;
    }
  }
}

/** The functions that find a set return its `lo` half, and leave the `hi` half here. */
export const HI = registers(1);

export function bishopAttacks(square: Square, occupiedLo: number, occupiedHi: number): number {
  const risingLo = RISING_RAYS[2 * square];
  const risingHi = RISING_RAYS[2 * square + 1];
  const fallingLo = FALLING_RAYS[2 * square];
  const fallingHi = FALLING_RAYS[2 * square + 1];
  const place = (square & 7) << 6;
  const rising =
    FILES_REACHED[place | (Math.imul((occupiedLo & risingLo) | (occupiedHi & risingHi), 0x02020202) >>> 26)];
  const falling =
    FILES_REACHED[place | (Math.imul((occupiedLo & fallingLo) | (occupiedHi & fallingHi), 0x02020202) >>> 26)];
  HI[0] = (rising & risingHi) | (falling & fallingHi);
  return (rising & risingLo) | (falling & fallingLo);
}

export function rookAttacks(square: Square, occupiedLo: number, occupiedHi: number): number {
  const file = square & 7;
  const inHi = 0 - (square >> 5);
  const shift = square & 24;
  const row = ((occupiedLo & ~inHi) | (occupiedHi & inHi)) >>> shift;
  const along = FILES_REACHED[(file << 6) | ((row >> 1) & 63)] & (255 << shift);
  const column = ((occupiedLo >>> file) & FILE_A) | (((occupiedHi >>> file) & FILE_A) << 4);
  const entry = ((square & 56) << 4) | ((Math.imul(column, 0x01020408) >>> 24) & 126);
  HI[0] = (RANKS_REACHED[entry + 1] << file) | (along & inHi);
  return (RANKS_REACHED[entry] << file) | (along & ~inHi);
}

export function queenAttacks(square: Square, occupiedLo: number, occupiedHi: number): number {
  const lo = bishopAttacks(square, occupiedLo, occupiedHi);
  const hi = HI[0];
  const straight = rookAttacks(square, occupiedLo, occupiedHi);
  HI[0] |= hi;
  return lo | straight;
}

export function pieceAttacks(piece: Piece, square: Square, occupiedLo: number, occupiedHi: number): number {
  switch (roleOf(piece)) {
    case PAWN:
      HI[0] = PAWN_ATTACKS[128 * colorOf(piece) + 2 * square + 1];
      return PAWN_ATTACKS[128 * colorOf(piece) + 2 * square];
    case KNIGHT:
      HI[0] = KNIGHT_ATTACKS[2 * square + 1];
      return KNIGHT_ATTACKS[2 * square];
    case BISHOP:
      return bishopAttacks(square, occupiedLo, occupiedHi);
    case ROOK:
      return rookAttacks(square, occupiedLo, occupiedHi);
    case KING:
      HI[0] = KING_ATTACKS[2 * square + 1];
      return KING_ATTACKS[2 * square];
    default:
      return queenAttacks(square, occupiedLo, occupiedHi);
  }
}
