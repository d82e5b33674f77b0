import { bishopAttacks, HI, KNIGHT_ATTACKS, rookAttacks } from '../../../chess/rules/attacks.ts';
import { countSquares, firstSquare } from '../../../chess/rules/bitboard.ts';
import type { Board } from '../../../chess/rules/board.ts';
import { loneBlockers } from '../../../chess/rules/legality.ts';
import {
  BISHOP,
  type Color,
  KING,
  KNIGHT,
  opposite,
  PAWN,
  QUEEN,
  ROOK,
  roleOf,
  WHITE,
} from '../../../chess/rules/piece.ts';
import { NO_SQUARE } from '../../../chess/rules/square.ts';
import { ATTACKED, TWICE } from '../attack-map.ts';
import * as F from '../features.ts';
import { advanceHi, advanceLo, beside } from '../regions.ts';
import { add, addEach } from '../tally.ts';

function addByVictim(board: Board, slot: number, us: Color, victimsLo: number, victimsHi: number): void {
  let lo = victimsLo;
  let hi = victimsHi;
  while ((lo | hi) !== 0) {
    const square = firstSquare(lo, hi);
    if (lo !== 0) lo &= lo - 1;
    else hi &= hi - 1;
    add(slot + roleOf(board.squares[square]) - 1, us, 1, square);
  }
}

function tallyPawnPushThreats(board: Board, us: Color, piecesLo: number, piecesHi: number): void {
  const ours = 16 * us;
  const theirs = ours ^ 16;
  const emptyLo = ~board.occupiedLo();
  const emptyHi = ~board.occupiedHi();
  let lo = advanceLo(us, board.sets[ours + 2 * PAWN], board.sets[ours + 2 * PAWN + 1]) & emptyLo;
  let hi = advanceHi(us, board.sets[ours + 2 * PAWN], board.sets[ours + 2 * PAWN + 1]) & emptyHi;
  if (us === WHITE) lo |= ((lo & 0xff0000) << 8) & emptyLo;
  else hi |= ((hi & 0xff00) >> 8) & emptyHi;
  lo &= ~ATTACKED[theirs + 2 * PAWN] & (ATTACKED[ours] | ~ATTACKED[theirs]);
  hi &= ~ATTACKED[theirs + 2 * PAWN + 1] & (ATTACKED[ours + 1] | ~ATTACKED[theirs + 1]);
  addEach(F.PAWN_PUSH_THREAT, us, beside(advanceLo(us, lo, hi)) & piecesLo, beside(advanceHi(us, lo, hi)) & piecesHi);
}

function tallyQueenHarassment(board: Board, us: Color, safeLo: number, safeHi: number): void {
  const ours = 16 * us;
  const queen = firstSquare(board.sets[(ours ^ 16) + 2 * QUEEN], board.sets[(ours ^ 16) + 2 * QUEEN + 1]);
  let lo = bishopAttacks(queen, board.occupiedLo(), board.occupiedHi()) & ATTACKED[ours + 2 * BISHOP];
  let hi = HI[0] & ATTACKED[ours + 2 * BISHOP + 1];
  lo |= rookAttacks(queen, board.occupiedLo(), board.occupiedHi()) & ATTACKED[ours + 2 * ROOK];
  hi |= HI[0] & ATTACKED[ours + 2 * ROOK + 1];
  lo = (lo & ATTACKED[ours + TWICE]) | (KNIGHT_ATTACKS[2 * queen] & ATTACKED[ours + 2 * KNIGHT]);
  hi = (hi & ATTACKED[ours + TWICE + 1]) | (KNIGHT_ATTACKS[2 * queen + 1] & ATTACKED[ours + 2 * KNIGHT + 1]);
  addEach(F.QUEEN_HARASSMENT, us, lo & safeLo, hi & safeHi);
  if ((loneBlockers(board, queen, us) | HI[0]) !== 0) add(F.QUEEN_IN_LINE, opposite(us), 1, queen);
}

export function tallyThreats(board: Board, us: Color): void {
  const sets = board.sets;
  const ours = 16 * us;
  const theirs = ours ^ 16;
  const menLo = sets[theirs] & ~sets[theirs + 2 * KING];
  const menHi = sets[theirs + 1] & ~sets[theirs + 2 * KING + 1];
  const piecesLo = menLo & ~sets[theirs + 2 * PAWN];
  const piecesHi = menHi & ~sets[theirs + 2 * PAWN + 1];
  // Held firmly: by a pawn, or by more than we bring.
  const heldLo = ATTACKED[theirs + 2 * PAWN] | (ATTACKED[theirs + TWICE] & ~ATTACKED[ours + TWICE]);
  const heldHi = ATTACKED[theirs + 2 * PAWN + 1] | (ATTACKED[theirs + TWICE + 1] & ~ATTACKED[ours + TWICE + 1]);
  const weakLo = menLo & ~heldLo & ATTACKED[ours];
  const weakHi = menHi & ~heldHi & ATTACKED[ours + 1];

  const byPawnLo = piecesLo & ATTACKED[ours + 2 * PAWN];
  const byPawnHi = piecesHi & ATTACKED[ours + 2 * PAWN + 1];
  addEach(F.PAWN_THREAT, us, byPawnLo, byPawnHi);
  addByVictim(
    board,
    F.MINOR_THREAT,
    us,
    (piecesLo | weakLo) & (ATTACKED[ours + 2 * KNIGHT] | ATTACKED[ours + 2 * BISHOP]),
    (piecesHi | weakHi) & (ATTACKED[ours + 2 * KNIGHT + 1] | ATTACKED[ours + 2 * BISHOP + 1]),
  );
  addByVictim(
    board,
    F.ROOK_THREAT,
    us,
    (weakLo | sets[theirs + 2 * QUEEN]) & ATTACKED[ours + 2 * ROOK],
    (weakHi | sets[theirs + 2 * QUEEN + 1]) & ATTACKED[ours + 2 * ROOK + 1],
  );
  if ((weakLo | weakHi) !== 0) {
    const looseLo = weakLo & ~ATTACKED[theirs];
    const looseHi = weakHi & ~ATTACKED[theirs + 1];
    addEach(F.KING_THREAT, us, weakLo & ATTACKED[ours + 2 * KING], weakHi & ATTACKED[ours + 2 * KING + 1]);
    addEach(F.HANGING_PIECE, us, looseLo & piecesLo, looseHi & piecesHi);
    addEach(F.HANGING_PAWN, us, looseLo & ~piecesLo, looseHi & ~piecesHi);
    if (us === board.turn) addEach(F.THREAT_ON_MOVE, us, looseLo | byPawnLo, looseHi | byPawnHi);
  }
  tallyPawnPushThreats(board, us, piecesLo, piecesHi);
  if (board.counts[8 * opposite(us) + QUEEN] === 1)
    tallyQueenHarassment(board, us, ~heldLo & ~sets[ours], ~heldHi & ~sets[ours + 1]);

  addEach(
    F.LOOSE_MINOR,
    us,
    (sets[ours + 2 * KNIGHT] | sets[ours + 2 * BISHOP]) & ~ATTACKED[ours],
    (sets[ours + 2 * KNIGHT + 1] | sets[ours + 2 * BISHOP + 1]) & ~ATTACKED[ours + 1],
  );
  const pinnedLo = loneBlockers(board, board.kings[us], opposite(us));
  addEach(F.PINNED_PIECE, us, pinnedLo & ~sets[ours + 2 * PAWN], HI[0] & ~sets[ours + 2 * PAWN + 1]);
  add(
    F.CONTESTED_SQUARE,
    us,
    countSquares(ATTACKED[theirs] & ATTACKED[ours] & ~heldLo, ATTACKED[theirs + 1] & ATTACKED[ours + 1] & ~heldHi),
    NO_SQUARE,
  );
}

export function tallySpace(board: Board, us: Color): void {
  // The c- to f-files of one's own half, less the back rank.
  const half = 17 * us;
  const pawns = board.sets[half + 2 * PAWN];
  const safe = (us === WHITE ? 0x3c3c3c00 : 0x003c3c3c) & ~pawns & ~ATTACKED[(half ^ 16) + 2 * PAWN];
  const beyond = board.sets[(half ^ 1) + 2 * PAWN];
  const nearest = us === WHITE ? (pawns >>> 8) | (beyond << 24) : (pawns << 8) | (beyond >>> 24);
  const behind = nearest | (us === WHITE ? (nearest >>> 8) | (nearest >>> 16) : (nearest << 8) | (nearest << 16));
  add(F.ROOM, us, countSquares(safe, safe & behind), NO_SQUARE);
}
