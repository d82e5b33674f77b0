import { bishopAttacks, KNIGHT_ATTACKS, queenAttacks, rookAttacks } from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { BISHOP, Color, KNIGHT, opposite, QUEEN, ROOK } from '../../../../chess/assembly/piece';
import { fileOf, relativeSquare } from '../../../../chess/assembly/square';
import { count, FILE_A } from '../../../../chess/assembly/square-set';
import { AttackMap } from '../attack-map';
import { centrality, postOf, ranksAhead } from '../regions';
import * as F from '../slots';
import { once, onEach, times, Worth } from '../tally';

const LAST_ATTACK_LEVEL = 23;
/** By the king's file, a byte each: the files of its wing. */
const FLANKS: u64 = 0xe0f0f03c3c0f0f07;

export function tallyKing(board: Board, us: Color): Worth {
  const king = board.army(us).king;
  const theirs = board.army(opposite(us));
  const worth =
    once(F.KING_POST + postOf(us, king), us, king) +
    once(F.KING_ENDGAME_POST + postOf(us, king), us, king) +
    times(F.KING_CENTRALITY, us, centrality(king), king);
  if (!theirs.queens) return worth;
  return worth + times(F.EXPOSED_KING, us, count(queenAttacks(king, board.army(us).all | theirs.pawns)) - 6, king);
}

/** The attack by `us` on the other king. */
export function tallyKingAttack(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const them = opposite(us);
  const ours = board.army(us);
  const king = board.army(them).king;
  // Weak squares are attacked, and defended by nothing but the king or the queen.
  const weak = attacks.any & ~enemy.twice & (~enemy.any | enemy.byKing | enemy.byQueens);
  const safe = ~enemy.any | (weak & attacks.twice);
  const diagonals = bishopAttacks(king, board.occupied) & ~ours.all;
  const lines = rookAttacks(king, board.occupied) & ~ours.all;
  let worth = 0;
  let level = 0;
  for (let role = KNIGHT; role <= QUEEN; role++) {
    const checks =
      role === KNIGHT
        ? KNIGHT_ATTACKS[king] & ~ours.all & attacks.byKnights
        : role === BISHOP
          ? diagonals & attacks.byBishops
          : role === ROOK
            ? lines & attacks.byRooks
            : (diagonals | lines) & attacks.byQueens;
    if (checks & safe) {
      worth += onEach(F.SAFE_CHECK + role - 1, us, checks & safe);
      level += 3;
    } else if (checks && role !== QUEEN) {
      worth += once(F.GUARDED_CHECK, us, king);
      level++;
    }
  }
  const zone = enemy.kingZone;
  const flank = (((FLANKS >> u64(8 * fileOf(king))) & 255) * FILE_A) & ranksAhead(us, relativeSquare(us, 16));
  worth += times(F.WEAK_KING_SQUARE, us, count(weak & zone), king);
  worth += times(F.FLANK_PRESSURE, us, count(attacks.any & flank) + count(attacks.twice & flank), king);
  worth -= times(F.FLANK_COVER, them, count(enemy.any & flank) - 10, king);

  if (attacks.zoneAttackers === 0) return worth;
  level += 2 * attacks.zoneAttackers + count(weak & zone) + count(attacks.twice & zone);
  if (enemy.byKnights & zone) level--;
  if (!ours.queens) level >>= 1;
  return worth + once(F.KING_ATTACK + min(level, LAST_ATTACK_LEVEL), us, king);
}
