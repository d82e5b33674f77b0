import { constants, registers } from '../../../chess/registers.ts';
import { bishopAttacks, HI, KNIGHT_ATTACKS, queenAttacks, rookAttacks } from '../../../chess/rules/attacks.ts';
import { countSquares, FILE_A } from '../../../chess/rules/bitboard.ts';
import type { Board } from '../../../chess/rules/board.ts';
import { BISHOP, type Color, KING, KNIGHT, opposite, PAWN, QUEEN, ROOK, WHITE } from '../../../chess/rules/piece.ts';
import { fileOf } from '../../../chess/rules/square.ts';
import { ATTACKED, KING_ZONE, TWICE, ZONE_ATTACKERS } from '../attack-map.ts';
import * as F from '../features.ts';
import { centrality, postOf } from '../regions.ts';
import { add, addEach } from '../tally.ts';

const LAST_ATTACK_LEVEL = 23;
/** By the king's file: the files of its wing, in either half. */
const FLANKS = constants(...[0x07, 0x0f, 0x0f, 0x3c, 0x3c, 0xf0, 0xf0, 0xe0].map((files) => files * FILE_A));

export function tallyKing(board: Board, us: Color): void {
  const king = board.kings[us];
  add(F.KING_POST + postOf(us, king), us, 1, king);
  add(F.KING_ENDGAME_POST + postOf(us, king), us, 1, king);
  add(F.KING_CENTRALITY, us, centrality(king), king);
  if (board.counts[8 * opposite(us) + QUEEN] === 0) return;
  const lo = queenAttacks(
    king,
    board.sets[16 * us] | board.sets[16 * opposite(us) + 2 * PAWN],
    board.sets[16 * us + 1] | board.sets[16 * opposite(us) + 2 * PAWN + 1],
  );
  add(F.EXPOSED_KING, us, countSquares(lo, HI[0]) - 6, king);
}

/** For the side being tallied: the squares on which a checking piece can't be taken. */
const SAFE = registers(2);

/** The checks that a role could give from a set of squares. Returns what they add to the level of the attack. */
function tallyChecks(board: Board, us: Color, role: number, fromLo: number, fromHi: number): number {
  const lo = fromLo & ATTACKED[16 * us + 2 * role] & ~board.sets[16 * us];
  const hi = fromHi & ATTACKED[16 * us + 2 * role + 1] & ~board.sets[16 * us + 1];
  if ((lo | hi) === 0) return 0;
  if (((lo & SAFE[0]) | (hi & SAFE[1])) !== 0) {
    addEach(F.SAFE_CHECK + role - 1, us, lo & SAFE[0], hi & SAFE[1]);
    return 3;
  }
  if (role === QUEEN) return 0;
  add(F.GUARDED_CHECK, us, 1, board.kings[opposite(us)]);
  return 1;
}

/** The attack by `us` on the other king. */
export function tallyKingAttack(board: Board, us: Color): void {
  const them = opposite(us);
  const ours = 16 * us;
  const theirs = 16 * them;
  const king = board.kings[them];

  // Weak squares are attacked, and defended by nothing but the king or the queen.
  const weakLo =
    ATTACKED[ours] &
    ~ATTACKED[theirs + TWICE] &
    (~ATTACKED[theirs] | ATTACKED[theirs + 2 * KING] | ATTACKED[theirs + 2 * QUEEN]);
  const weakHi =
    ATTACKED[ours + 1] &
    ~ATTACKED[theirs + TWICE + 1] &
    (~ATTACKED[theirs + 1] | ATTACKED[theirs + 2 * KING + 1] | ATTACKED[theirs + 2 * QUEEN + 1]);
  const diagonalLo = bishopAttacks(king, board.occupiedLo(), board.occupiedHi());
  const diagonalHi = HI[0];
  const straightLo = rookAttacks(king, board.occupiedLo(), board.occupiedHi());
  const straightHi = HI[0];

  SAFE[0] = ~ATTACKED[theirs] | (weakLo & ATTACKED[ours + TWICE]);
  SAFE[1] = ~ATTACKED[theirs + 1] | (weakHi & ATTACKED[ours + TWICE + 1]);
  let level =
    tallyChecks(board, us, KNIGHT, KNIGHT_ATTACKS[2 * king], KNIGHT_ATTACKS[2 * king + 1]) +
    tallyChecks(board, us, BISHOP, diagonalLo, diagonalHi) +
    tallyChecks(board, us, ROOK, straightLo, straightHi) +
    tallyChecks(board, us, QUEEN, diagonalLo | straightLo, diagonalHi | straightHi);
  const zoneLo = KING_ZONE[2 * them];
  const zoneHi = KING_ZONE[2 * them + 1];
  const weak = countSquares(weakLo & zoneLo, weakHi & zoneHi);
  add(F.WEAK_KING_SQUARE, us, weak, king);

  const flankLo = FLANKS[fileOf(king)] & (them === WHITE ? -1 : 0xff << 24);
  const flankHi = FLANKS[fileOf(king)] & (them === WHITE ? 0xff : -1);
  const pressure =
    countSquares(ATTACKED[ours] & flankLo, ATTACKED[ours + 1] & flankHi) +
    countSquares(ATTACKED[ours + TWICE] & flankLo, ATTACKED[ours + TWICE + 1] & flankHi);
  add(F.FLANK_PRESSURE, us, pressure, king);
  add(F.FLANK_COVER, them, countSquares(ATTACKED[theirs] & flankLo, ATTACKED[theirs + 1] & flankHi) - 10, king);

  if (ZONE_ATTACKERS[us] === 0) return;
  level +=
    2 * ZONE_ATTACKERS[us] + weak + countSquares(ATTACKED[ours + TWICE] & zoneLo, ATTACKED[ours + TWICE + 1] & zoneHi);
  if (((ATTACKED[theirs + 2 * KNIGHT] & zoneLo) | (ATTACKED[theirs + 2 * KNIGHT + 1] & zoneHi)) !== 0) level--;
  if (board.counts[8 * us + QUEEN] === 0) level >>= 1;
  add(F.KING_ATTACK + Math.min(level, LAST_ATTACK_LEVEL), us, 1, king);
}
