/** How a passed pawn stands with the pieces and kings. That it is passed is counted in `pawns.ts`. */
import { registers } from '../../../chess/registers.ts';
import { HI, rookAttacks } from '../../../chess/rules/attacks.ts';
import { firstSquare, hasSquare } from '../../../chess/rules/bitboard.ts';
import type { Board } from '../../../chess/rules/board.ts';
import { type Color, colorOf, EMPTY, opposite, ROOK } from '../../../chess/rules/piece.ts';
import { fileOf, forward, relativeRank, type Square } from '../../../chess/rules/square.ts';
import { ATTACKED } from '../attack-map.ts';
import * as F from '../features.ts';
import { piecePoints } from '../phase.ts';
import { DISTANCE, FILE_AHEAD } from '../regions.ts';
import { add, addEach } from '../tally.ts';
import { PASSERS } from './pawns.ts';

/** By colour, for the position being evaluated: the plies until its fastest unstoppable pawn queens, and the pawn. */
const RACE_PLIES = registers(2);
const RACER = registers(2);
const NEVER = 99;

/** The rule of the square, for a pawn whose path is empty. */
function enterRace(board: Board, us: Color, square: Square): void {
  const steps = Math.min(5, 7 - relativeRank(us, square));
  const waits = board.turn === us ? 0 : 1;
  const queening = fileOf(square) + 56 * opposite(us);
  if (DISTANCE[64 * board.kings[opposite(us)] + queening] - waits > steps && 2 * steps + waits < RACE_PLIES[us]) {
    RACE_PLIES[us] = 2 * steps + waits;
    RACER[us] = square;
  }
}

function tallyPasser(board: Board, us: Color, square: Square): void {
  const sets = board.sets;
  const them = opposite(us);
  const rank = relativeRank(us, square);
  const stop = square + forward(us);
  const ahead = 128 * us + 2 * square;
  const pathLo = FILE_AHEAD[ahead];
  const pathHi = FILE_AHEAD[ahead + 1];
  add(F.OWN_KING_FROM_PASSER + rank, us, Math.min(5, DISTANCE[64 * board.kings[us] + stop]) - 3, square);
  add(F.ENEMY_KING_FROM_PASSER + rank, us, Math.min(5, DISTANCE[64 * board.kings[them] + stop]) - 3, square);
  if (piecePoints(board, them) === 0 && ((pathLo & board.occupiedLo()) | (pathHi & board.occupiedHi())) === 0) {
    enterRace(board, us, square);
  }
  if (rank < 3) return;

  const behindLo = rookAttacks(square, board.occupiedLo(), board.occupiedHi()) & FILE_AHEAD[ahead ^ 128];
  const behindHi = HI[0] & FILE_AHEAD[(ahead ^ 128) + 1];
  const chaserLo = behindLo & sets[16 * them + 2 * ROOK];
  const chaserHi = behindHi & sets[16 * them + 2 * ROOK + 1];
  addEach(F.ROOK_BEHIND_OWN_PASSER, us, behindLo & sets[16 * us + 2 * ROOK], behindHi & sets[16 * us + 2 * ROOK + 1]);
  addEach(F.ROOK_BEHIND_ENEMY_PASSER, them, chaserLo, chaserHi);
  if (board.squares[stop] !== EMPTY) {
    add(F.BLOCKADED_PASSER + rank, us, 1, square);
    return;
  }
  if (hasSquare(ATTACKED[16 * us], ATTACKED[16 * us + 1], stop)) add(F.PASSER_ESCORTED + rank, us, 1, square);
  if ((chaserLo | chaserHi) !== 0 || hasSquare(ATTACKED[16 * them], ATTACKED[16 * them + 1], stop)) return;
  add(F.PASSER_CAN_ADVANCE + rank, us, 1, square);
  if (
    ((pathLo & (ATTACKED[16 * them] | sets[16 * them])) |
      (pathHi & (ATTACKED[16 * them + 1] | sets[16 * them + 1]))) ===
    0
  ) {
    add(F.PASSER_PATH_CLEAR + rank, us, 1, square);
  }
}

export function tallyPassers(board: Board): void {
  let lo = PASSERS[0];
  let hi = PASSERS[1];
  RACE_PLIES[0] = NEVER;
  RACE_PLIES[1] = NEVER;
  while ((lo | hi) !== 0) {
    const square = firstSquare(lo, hi);
    if (lo !== 0) lo &= lo - 1;
    else hi &= hi - 1;
    tallyPasser(board, colorOf(board.squares[square]), square);
  }
  // A pawn that queens on the very next ply draws the race.
  const first: Color = RACE_PLIES[0] < RACE_PLIES[1] ? 0 : 1;
  if (RACE_PLIES[first] + 1 < RACE_PLIES[opposite(first)]) add(F.UNSTOPPABLE_PASSER, first, 1, RACER[first]);
}
