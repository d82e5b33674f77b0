import { bishopAttacks, KNIGHT_ATTACKS, queenAttacks, rookAttacks } from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { BISHOP, Color, KNIGHT, opposite, PAWN, QUEEN, ROOK, Role } from '../../../../chess/assembly/piece';
import { fileOf, NO_SQUARE, Square } from '../../../../chess/assembly/square';
import { count, FILE_A, first, hasMany, rankFor, rest, SquareSet } from '../../../../chess/assembly/square-set';
import { AttackMap } from '../attack-map';
import { farHalf } from '../regions';
import * as F from '../slots';
import { once, times, Worth, when } from '../tally';

/** By the king's file, a byte each: the files of its wing. */
const FLANKS: u64 = 0xe0f0f03c3c0f0f07;

/** The files of a king's wing, on its first five ranks. */
function flankOf(color: Color, king: Square): SquareSet {
  const files = ((FLANKS >> u64(8 * fileOf(king))) & 255) * FILE_A;
  return files & (farHalf(opposite(color)) | rankFor(color, 4));
}

/** How the pieces of `us` look after their own king. Its pawn cover is in `pawns.ts`. */
export function tallyOwnKing(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  const king = ours.king;
  const zone = attacks.kingZone;
  let worth = times(F.FLANK_COVER, us, count(attacks.any & flankOf(us, king)) - 10, king);
  worth += once(F.FLIGHT_SQUARES + min(4, count(attacks.byKing & ~ours.all & ~enemy.any)), us, king);
  worth += times(F.KING_ZONE_DEFENCE + KNIGHT - 1, us, count(attacks.byKnights & zone), king);
  worth += times(F.KING_ZONE_DEFENCE + BISHOP - 1, us, count(attacks.byBishops & zone), king);
  worth += times(F.KING_ZONE_DEFENCE + QUEEN - 1, us, count(attacks.byQueens & zone), king);
  if (!theirs.queens) return worth;
  return worth + times(F.EXPOSED_KING, us, count(queenAttacks(king, ours.all | theirs.pawns)) - 6, king);
}

/** `checks` are the squares that a piece of this role could check from. */
function tallyChecks(us: Color, role: Role, checks: SquareSet, safe: SquareSet, king: Square): Worth {
  const safeChecks = checks & safe;
  return (
    when(safeChecks !== 0, F.SAFE_CHECK + role - 1, us, first(safeChecks)) +
    when(hasMany(safeChecks), F.SECOND_SAFE_CHECK + role - 1, us, first(rest(safeChecks))) +
    when((checks & ~safe) !== 0, F.GUARDED_CHECK + role - 1, us, king)
  );
}

/** The attack by `us` on the other king. */
export function tallyKingAttack(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const them = opposite(us);
  const ours = board.army(us);
  const king = board.army(them).king;
  const zone = enemy.kingZone;
  const flank = flankOf(them, king);
  // Weak squares are attacked, and defended by nothing but the king or the queen.
  const weak = attacks.any & ~enemy.twice & (~enemy.any | enemy.byKing | enemy.byQueens);
  let worth = when(!ours.queens, F.ATTACK_WITHOUT_QUEEN, us, king);
  worth += times(F.WEAK_KING_SQUARE, us, count(weak & zone), king);
  worth += times(F.KING_ZONE_ATTACK + PAWN - 1, us, count(attacks.byPawns & zone), NO_SQUARE);
  worth += times(F.FLANK_PRESSURE, us, count(attacks.any & flank) + count(attacks.twice & flank), king);

  const safe = ~enemy.any | (weak & attacks.twice);
  const diagonals = bishopAttacks(king, board.occupied) & ~ours.all;
  const lines = rookAttacks(king, board.occupied) & ~ours.all;
  const byKnights = KNIGHT_ATTACKS[king] & ~ours.all & attacks.byKnights;
  const byBishops = diagonals & attacks.byBishops;
  const byRooks = lines & attacks.byRooks;
  // A queen that the other queen could take only offers a trade.
  const byQueens = (diagonals | lines) & attacks.byQueens & ~enemy.byQueens;
  const checks = byKnights | byBishops | byRooks | byQueens;
  if (!checks) return worth;
  worth += tallyChecks(us, KNIGHT, byKnights, safe, king) + tallyChecks(us, BISHOP, byBishops, safe, king);
  worth += tallyChecks(us, ROOK, byRooks, safe, king) + tallyChecks(us, QUEEN, byQueens, safe, king);
  worth += when((byQueens & safe & enemy.byKing) !== 0, F.CONTACT_CHECK, us, king);
  return worth + when(us === board.turn && (checks & safe) !== 0, F.CHECK_ON_MOVE, us, king);
}
