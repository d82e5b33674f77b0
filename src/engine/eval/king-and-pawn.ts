/** King and pawn against king, exactly: worked out backwards from the promotions, the first time it is asked. */
import type { Color } from '../../chess/rules/piece.ts';
import { fileOf, rankOf, relativeSquare, SQUARES, type Square } from '../../chess/rules/square.ts';
import { DISTANCE } from './regions.ts';

const STRONG_TO_MOVE = 1;
const WEAK_TO_MOVE = 2;
const NEIGHBOURS = SQUARES.map((square) => SQUARES.filter((other) => DISTANCE[64 * square + other] === 1));

/** By the pawn's square, then `64 * strong king + weak king`: with whom to move it is won. The pawn is White's. */
const tables: (Uint8Array | undefined)[] = Array(64).fill(undefined);

const pawnAttacks = (pawn: Square, square: Square): boolean =>
  rankOf(square) === rankOf(pawn) + 1 && DISTANCE[64 * pawn + square] === 1 && fileOf(square) !== fileOf(pawn);

function winsByPushing(pawn: Square, strong: Square, weak: Square): boolean {
  const next = pawn + 8;
  if (next === strong || next === weak) return false;
  // A queen that can't be taken wins; where it would stalemate, a rook does.
  if (next >= 56) return DISTANCE[64 * weak + next] > 1 || DISTANCE[64 * strong + next] === 1;
  if (tableFor(next)[64 * strong + weak] & WEAK_TO_MOVE) return true;
  return (
    rankOf(pawn) === 1 &&
    next + 8 !== strong &&
    next + 8 !== weak &&
    (tableFor(next + 8)[64 * strong + weak] & WEAK_TO_MOVE) !== 0
  );
}

function losesAnyway(table: Uint8Array, pawn: Square, strong: Square, weak: Square): boolean {
  let canMove = false;
  for (const to of NEIGHBOURS[weak]) {
    if (DISTANCE[64 * strong + to] <= 1 || pawnAttacks(pawn, to)) continue;
    if (to === pawn || !(table[64 * strong + to] & STRONG_TO_MOVE)) return false;
    canMove = true;
  }
  return canMove;
}

function solve(pawn: Square): Uint8Array {
  const table = new Uint8Array(4096);
  const isPossible = (strong: Square, weak: Square): boolean =>
    DISTANCE[64 * strong + weak] > 1 && strong !== pawn && weak !== pawn;
  const won: number[] = [];
  const markWon = (strong: Square, weak: Square): void => {
    if (table[64 * strong + weak] & STRONG_TO_MOVE || !isPossible(strong, weak) || pawnAttacks(pawn, weak)) return;
    table[64 * strong + weak] |= STRONG_TO_MOVE;
    won.push(64 * strong + weak);
  };
  for (let kings = 0; kings < 4096; kings++) {
    if (winsByPushing(pawn, kings >> 6, kings & 63)) markWon(kings >> 6, kings & 63);
  }
  for (let kings = won.pop(); kings !== undefined; kings = won.pop()) {
    const strong = kings >> 6;
    for (const weak of NEIGHBOURS[kings & 63]) {
      if (
        table[64 * strong + weak] & WEAK_TO_MOVE ||
        !isPossible(strong, weak) ||
        !losesAnyway(table, pawn, strong, weak)
      )
        continue;
      table[64 * strong + weak] |= WEAK_TO_MOVE;
      for (const from of NEIGHBOURS[strong]) markWon(from, weak);
    }
  }
  return table;
}

function tableFor(pawn: Square): Uint8Array {
  tables[pawn] ??= solve(pawn);
  return tables[pawn];
}

/** Whether the side with the pawn, `strong`, wins by best play. */
export function pawnWins(strong: Color, strongKing: Square, pawn: Square, weakKing: Square, turn: Color): boolean {
  const flip = relativeSquare(strong, fileOf(pawn) > 3 ? 7 : 0);
  return (
    (tableFor(pawn ^ flip)[64 * (strongKing ^ flip) + (weakKing ^ flip)] &
      (turn === strong ? STRONG_TO_MOVE : WEAK_TO_MOVE)) !==
    0
  );
}
