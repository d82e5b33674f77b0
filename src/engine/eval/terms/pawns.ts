import { registers } from '../../../chess/registers.ts';
import { PAWN_ATTACKS } from '../../../chess/rules/attacks.ts';
import { countSquares, FILE_A, firstSquare, hiBit, loBit } from '../../../chess/rules/bitboard.ts';
import type { Board } from '../../../chess/rules/board.ts';
import { BLACK, type Color, opposite, PAWN, WHITE } from '../../../chess/rules/piece.ts';
import { fileOf, forward, relativeRank, type Square } from '../../../chess/rules/square.ts';
import * as F from '../features.ts';
import { beside, CENTRE_HI, CENTRE_LO, DISTANCE, FILE_AHEAD, fileFromEdge, postOf, SIDES_AHEAD } from '../regions.ts';
import { add, addEach, isTracing, TOTAL } from '../tally.ts';

/** The passed pawns of both sides in the position being evaluated. */
export const PASSERS = registers(2);

function tallyPawn(board: Board, us: Color, square: Square): void {
  const oursLo = board.sets[16 * us + 2 * PAWN];
  const oursHi = board.sets[16 * us + 2 * PAWN + 1];
  const theirsLo = board.sets[16 * opposite(us) + 2 * PAWN];
  const theirsHi = board.sets[16 * opposite(us) + 2 * PAWN + 1];
  const rank = relativeRank(us, square);
  const at = 128 * us + 2 * square;
  const behind = at ^ 128;
  const stop = at + 2 * forward(us);

  const isOpposed = ((FILE_AHEAD[at] & theirsLo) | (FILE_AHEAD[at + 1] & theirsHi)) !== 0;
  const isDoubled = ((FILE_AHEAD[at] & oursLo) | (FILE_AHEAD[at + 1] & oursHi)) !== 0;
  const supporters = countSquares(PAWN_ATTACKS[behind] & oursLo, PAWN_ATTACKS[behind + 1] & oursHi);
  const abreast = countSquares(beside(loBit(square)) & oursLo, beside(hiBit(square)) & oursHi);
  const isIsolated = (beside(FILE_A << fileOf(square)) & (oursLo | oursHi)) === 0;
  const hasHelp = abreast > 0 || ((SIDES_AHEAD[behind] & oursLo) | (SIDES_AHEAD[behind + 1] & oursHi)) !== 0;
  const stoppers = countSquares(PAWN_ATTACKS[stop] & theirsLo, PAWN_ATTACKS[stop + 1] & theirsHi);
  const isBackward = !isIsolated && !hasHelp && stoppers > 0;

  add(F.PAWN_POST + postOf(us, square), us, 1, square);
  if (isDoubled) add(F.DOUBLED_PAWN, us, 1, square);
  if (isIsolated) add(F.ISOLATED_PAWN, us, 1, square);
  if (isBackward) add(F.BACKWARD_PAWN, us, 1, square);
  if ((isIsolated || isBackward) && !isOpposed) add(F.EXPOSED_WEAK_PAWN, us, 1, square);
  add(F.SUPPORTED_PAWN + rank, us, supporters, square);
  if (abreast > 0) add(F.PAWNS_ABREAST + rank, us, 1, square);
  if (board.squares[square + forward(us)] === 8 * opposite(us) + PAWN) add(F.FIXED_PAWN + rank, us, 1, square);
  if (((PAWN_ATTACKS[at] & theirsLo) | (PAWN_ATTACKS[at + 1] & theirsHi)) !== 0)
    add(F.PAWN_LEVER + rank, us, 1, square);
  if (isOpposed || isDoubled) return;

  const guards = countSquares(SIDES_AHEAD[at] & theirsLo, SIDES_AHEAD[at + 1] & theirsHi);
  if (guards === 0) {
    PASSERS[square >> 5] |= 1 << square;
    add(F.PASSED_PAWN + rank, us, 1, square);
    add(F.OUTSIDE_PASSER, us, 3 - fileFromEdge(square), square);
  } else if (supporters + abreast >= guards) {
    add(F.CANDIDATE_PASSER + rank, us, 1, square);
  }
}

function tallyStructure(board: Board, us: Color): void {
  let lo = board.sets[16 * us + 2 * PAWN];
  let hi = board.sets[16 * us + 2 * PAWN + 1];
  addEach(F.CENTRE_PAWN, us, lo & CENTRE_LO, hi & CENTRE_HI);
  while ((lo | hi) !== 0) {
    tallyPawn(board, us, firstSquare(lo, hi));
    if (lo !== 0) lo &= lo - 1;
    else hi &= hi - 1;
  }
}

/** The rank, as `us` counts, of the first such pawn on a file from the king's rank on; 0 for none. */
function nearestPawnRank(board: Board, us: Color, file: number, owner: Color): number {
  for (let rank = Math.max(1, relativeRank(us, board.kings[us])); rank < 7; rank++) {
    if (board.squares[(8 * rank + file) ^ (56 * us)] === 8 * owner + PAWN) return rank;
  }
  return 0;
}

function tallyKingAndPawns(board: Board, us: Color): void {
  const king = board.kings[us];
  const middle = Math.min(6, Math.max(1, fileOf(king)));
  for (let file = middle - 1; file <= middle + 1; file++) {
    const own = nearestPawnRank(board, us, file, us);
    const enemy = nearestPawnRank(board, us, file, opposite(us));
    add(F.KING_SHELTER + 7 * fileFromEdge(file) + own, us, 1, king);
    add(
      own > 0 && enemy === own + 1 ? F.BLOCKED_STORM + enemy : F.PAWN_STORM + 7 * fileFromEdge(file) + enemy,
      us,
      1,
      king,
    );
  }
  let lo = board.sets[2 * PAWN] | board.sets[16 + 2 * PAWN];
  let hi = board.sets[2 * PAWN + 1] | board.sets[16 + 2 * PAWN + 1];
  let nearest = (lo | hi) === 0 ? 1 : 7;
  while (nearest > 1 && (lo | hi) !== 0) {
    nearest = Math.min(nearest, DISTANCE[64 * king + firstSquare(lo, hi)]);
    if (lo !== 0) lo &= lo - 1;
    else hi &= hi - 1;
  }
  add(F.KING_FAR_FROM_PAWNS, us, nearest - 1, king);
}

/* Pawns move seldom, so their sums are cached. An entry is known by its pawns, never by a hash alone. */
const ENTRIES = 1 << 14;
const ENTRY = 12;
const STRUCTURE = 4;
const PASSED = 5;
/** For each colour: its king's square plus one, and the sum for the king there. */
const KINGS = 7;
const cache = new Int32Array(ENTRIES * ENTRY);

/** The cached sums hold weights, so they go when those change. */
export function clearPawnCache(): void {
  cache.fill(0);
}

export function tallyPawns(board: Board): void {
  const sets = board.sets;
  const at = (board.pawnKey & (ENTRIES - 1)) * ENTRY;
  const differs =
    (cache[at] ^ sets[2]) | (cache[at + 1] ^ sets[3]) | (cache[at + 2] ^ sets[18]) | (cache[at + 3] ^ sets[19]);
  if (differs !== 0 || isTracing()) {
    const before = TOTAL[0];
    PASSERS[0] = 0;
    PASSERS[1] = 0;
    tallyStructure(board, WHITE);
    tallyStructure(board, BLACK);
    cache[at] = sets[2];
    cache[at + 1] = sets[3];
    cache[at + 2] = sets[18];
    cache[at + 3] = sets[19];
    cache[at + STRUCTURE] = TOTAL[0] - before;
    cache[at + PASSED] = PASSERS[0];
    cache[at + PASSED + 1] = PASSERS[1];
    cache[at + KINGS] = 0;
    cache[at + KINGS + 2] = 0;
  } else {
    TOTAL[0] += cache[at + STRUCTURE];
    PASSERS[0] = cache[at + PASSED];
    PASSERS[1] = cache[at + PASSED + 1];
  }
  for (let color = 0; color < 2; color++) {
    const king = at + KINGS + 2 * color;
    if (cache[king] === board.kings[color] + 1) {
      TOTAL[0] += cache[king + 1];
    } else {
      const before = TOTAL[0];
      tallyKingAndPawns(board, color as Color);
      cache[king] = board.kings[color] + 1;
      cache[king + 1] = TOTAL[0] - before;
    }
  }
}
