/** Where each piece stands and what it reaches. These terms also fill in the attack map. */
import { Army } from '../../../../chess/assembly/army';
import {
  BISHOP_RAYS,
  bishopAttacks,
  distance,
  KNIGHT_ATTACKS,
  queenAttacks,
  ray,
  rookAttacks,
} from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { BISHOP, Color, KNIGHT, opposite, QUEEN, ROOK, Role } from '../../../../chess/assembly/piece';
import { fileOf, Square } from '../../../../chess/assembly/square';
import {
  advance,
  count,
  fileThrough,
  fillForward,
  first,
  has,
  hasMany,
  LIGHT_SQUARES,
  NO_SQUARES,
  rankFor,
  rest,
  SquareSet,
} from '../../../../chess/assembly/square-set';
import { AttackMap } from '../attack-map';
import { CENTRE, farHalf, OFFSETS, postView } from '../regions';
import * as F from '../slots';
import { once, onEach, times, Worth, when } from '../tally';

/** A pinned piece keeps to the line of its pin. */
function withinPin(ours: Army, square: Square, reach: SquareSet, attacks: AttackMap): SquareSet {
  return has(attacks.blockers, square) ? reach & ray(ours.king, square) : reach;
}

/** What any piece does for the two kings, and in the other half of the board. */
function tallyReach(
  board: Board,
  us: Color,
  role: Role,
  square: Square,
  reach: SquareSet,
  attacks: AttackMap,
  enemy: AttackMap,
): Worth {
  const king = board.army(opposite(us)).king;
  const inZone = reach & enemy.kingZone;
  attacks.add(reach);
  return (
    times(F.DISTANT_ATTACKER + role - 1, us, distance(king, square) - 5, square) +
    once(F.ATTACKING_POST + 64 * (role - KNIGHT) + i32(OFFSETS[64 * king + square]), us, square) +
    when(inZone !== 0, F.KING_ATTACKER + role - 1, us, square) +
    times(F.KING_ZONE_ATTACK + role - 1, us, count(inZone), square) +
    times(F.FORWARD_REACH + role - 1, us, count(reach & attacks.free & farHalf(us)), square)
  );
}

function tallyKnights(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  let worth: Worth = 0;
  let byKnights = NO_SQUARES;
  for (let knights = ours.knights; knights; knights = rest(knights)) {
    const square = first(knights);
    const reach = withinPin(ours, square, KNIGHT_ATTACKS[square], attacks);
    byKnights |= reach;
    worth += tallyReach(board, us, KNIGHT, square, reach, attacks, enemy);
    worth += once(F.KNIGHT_MOBILITY + count(reach & attacks.free), us, square);
    worth += once(F.KNIGHT_POST + (square ^ postView(us, ours.king)), us, square);
    worth += times(F.DISTANT_DEFENDER, us, distance(ours.king, square) - 3, square);
  }
  attacks.byKnights = byKnights;
  return worth;
}

function tallyBishops(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  let worth: Worth = 0;
  let byBishops = NO_SQUARES;
  for (let bishops = ours.bishops; bishops; bishops = rest(bishops)) {
    const square = first(bishops);
    const reach = withinPin(ours, square, bishopAttacks(square, board.occupied ^ ours.queens ^ theirs.queens), attacks);
    const shade = has(LIGHT_SQUARES, square) ? LIGHT_SQUARES : ~LIGHT_SQUARES;
    byBishops |= reach;
    worth += tallyReach(board, us, BISHOP, square, reach, attacks, enemy);
    worth += once(F.BISHOP_MOBILITY + count(reach & attacks.free), us, square);
    worth += once(F.BISHOP_POST + (square ^ postView(us, ours.king)), us, square);
    worth += times(F.DISTANT_DEFENDER, us, distance(ours.king, square) - 3, square);
    worth += when(hasMany(reach & CENTRE), F.LONG_DIAGONAL, us, square);
    worth += times(F.BAD_BISHOP, us, count(ours.pawns & shade) - 3, square);
    worth += times(F.BLOCKED_BAD_BISHOP, us, count(attacks.blockedPawns & shade), square);
    worth += times(F.BISHOP_ON_GRANITE, us, count(BISHOP_RAYS[square] & theirs.pawns & enemy.byPawns), square);
  }
  attacks.byBishops = byBishops;
  return worth;
}

/** Outposts are on the fourth to sixth ranks, held by a pawn, where no enemy pawn can ever attack. */
export function tallyMinors(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  const them = opposite(us);
  const holes = ~fillForward(them, enemy.byPawns) & (rankFor(us, 3) | rankFor(us, 4) | rankFor(us, 5));
  const outposts = holes & attacks.byPawns;
  return (
    tallyKnights(board, us, attacks, enemy) +
    tallyBishops(board, us, attacks, enemy) +
    onEach(F.KNIGHT_OUTPOST, us, outposts & ours.knights) +
    onEach(F.BISHOP_OUTPOST, us, outposts & ours.bishops) +
    onEach(F.MINOR_IN_HOLE, us, (holes ^ outposts) & ours.minors) +
    onEach(F.OUTPOST_IN_REACH, us, outposts & attacks.byKnights & ~ours.all) +
    onEach(F.MINOR_BEHIND_PAWN, us, ours.minors & advance(them, board.pawns)) +
    onEach(F.CENTRE_CONTROL, us, attacks.byMinors & CENTRE)
  );
}

/** A rook between its king and the corner, with castling gone. */
function isShutIn(board: Board, us: Color, rook: Square): bool {
  const king = board.army(us).king;
  const home = rankFor(us, 0);
  return has(home, king) && has(home, rook) && fileOf(king) < 4 === rook < king && !(board.castlingRooks & home);
}

export function tallyRooks(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  let worth: Worth = 0;
  let byRooks = NO_SQUARES;
  for (let rooks = ours.rooks; rooks; rooks = rest(rooks)) {
    const square = first(rooks);
    const seenThrough = ours.rooks | ours.queens | theirs.queens;
    const reach = withinPin(ours, square, rookAttacks(square, board.occupied ^ seenThrough), attacks);
    const mobility = count(reach & attacks.free & ~enemy.byMinors);
    const file = fileThrough(square);
    byRooks |= reach;
    worth += tallyReach(board, us, ROOK, square, reach, attacks, enemy);
    worth += once(F.ROOK_MOBILITY + mobility, us, square);
    worth += once(F.ROOK_POST + (square ^ postView(us, ours.king)), us, square);
    worth += when((theirs.queens & file) !== 0, F.ROOK_FACING_QUEEN, us, square);
    if (!(ours.pawns & file)) {
      worth += once(theirs.pawns & file ? F.ROOK_ON_HALF_OPEN_FILE : F.ROOK_ON_OPEN_FILE, us, square);
      worth += when((reach & ours.rooks & file) !== 0, F.DOUBLED_ROOKS, us, square);
    } else {
      worth += when((attacks.blockedPawns & file) !== 0, F.ROOK_ON_BLOCKED_FILE, us, square);
      worth += when(mobility <= 4 && isShutIn(board, us, square), F.ROOK_SHUT_IN, us, square);
    }
  }
  attacks.byRooks = byRooks;
  const onSeventh = ours.rooks & rankFor(us, 6);
  if (onSeventh && (theirs.pawns & rankFor(us, 6)) | (theirs.kings & rankFor(us, 7))) {
    worth += onEach(F.ROOK_ON_SEVENTH, us, onSeventh);
    if (hasMany(onSeventh)) worth += onEach(F.ROOKS_ON_SEVENTH, us, onSeventh);
  }
  return worth;
}

export function tallyQueens(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  let worth: Worth = 0;
  let byQueens = NO_SQUARES;
  for (let queens = ours.queens; queens; queens = rest(queens)) {
    const square = first(queens);
    const reach = withinPin(ours, square, queenAttacks(square, board.occupied), attacks);
    byQueens |= reach;
    worth += tallyReach(board, us, QUEEN, square, reach, attacks, enemy);
    worth += once(F.QUEEN_MOBILITY + count(reach & attacks.free & ~(enemy.byMinors | enemy.byRooks)), us, square);
    worth += once(F.QUEEN_POST + (square ^ postView(us, ours.king)), us, square);
  }
  attacks.byQueens = byQueens;
  return worth;
}
