import { registers } from '../../chess/registers.ts';
import { KING_ATTACKS } from '../../chess/rules/attacks.ts';
import type { Board } from '../../chess/rules/board.ts';
import { BISHOP, type Color, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { advanceHi, advanceLo, beside, east, west } from './regions.ts';

/**
 * What each side attacks in the position being evaluated, laid out like `Board.sets`: at `16 * color` by
 * anything, `2 * role` further on by that role, and `TWICE` further on by two pieces or more.
 */
export const ATTACKED = new Int32Array(32);
export const TWICE = 14;

/** By `2 * color`: the squares around that side's king. */
export const KING_ZONE = registers(4);
/** By colour: how many of that side's pieces attack the other's king zone. */
export const ZONE_ATTACKERS = registers(2);

export function markAttacks(color: Color, role: number, lo: number, hi: number): void {
  const side = 16 * color;
  ATTACKED[side + TWICE] |= ATTACKED[side] & lo;
  ATTACKED[side + TWICE + 1] |= ATTACKED[side + 1] & hi;
  ATTACKED[side] |= lo;
  ATTACKED[side + 1] |= hi;
  ATTACKED[side + 2 * role] |= lo;
  ATTACKED[side + 2 * role + 1] |= hi;
}

function startHalf(half: number, aheadOfPawns: number, byKing: number): void {
  const byPawns = beside(aheadOfPawns);
  ATTACKED[half] = byPawns | byKing;
  ATTACKED[half + 2 * PAWN] = byPawns;
  ATTACKED[half + 2 * KNIGHT] = 0;
  ATTACKED[half + 2 * BISHOP] = 0;
  ATTACKED[half + 2 * ROOK] = 0;
  ATTACKED[half + 2 * QUEEN] = 0;
  ATTACKED[half + 2 * KING] = byKing;
  ATTACKED[half + TWICE] = (west(aheadOfPawns) & east(aheadOfPawns)) | (byPawns & byKing);
}

/** Starts a side's map with its pawns and king. The piece terms add the rest as they go. */
export function startAttackMap(board: Board, us: Color): void {
  const side = 16 * us;
  const king = board.kings[us];
  const pawnsLo = board.sets[side + 2 * PAWN];
  const pawnsHi = board.sets[side + 2 * PAWN + 1];
  startHalf(side, advanceLo(us, pawnsLo, pawnsHi), KING_ATTACKS[2 * king]);
  startHalf(side + 1, advanceHi(us, pawnsLo, pawnsHi), KING_ATTACKS[2 * king + 1]);

  // A king on the edge has as large a zone as any other, or the corner would look safe for that alone.
  const middle = 8 * Math.min(6, Math.max(1, king >> 3)) + Math.min(6, Math.max(1, king & 7));
  KING_ZONE[2 * us] = KING_ATTACKS[2 * middle] | KING_ATTACKS[2 * king];
  KING_ZONE[2 * us + 1] = KING_ATTACKS[2 * middle + 1] | KING_ATTACKS[2 * king + 1];
  ZONE_ATTACKERS[us] = 0;
}
