/** Where each piece stands and what it reaches. These terms also fill in the attack map. */
import { bishopAttacks, distance, KNIGHT_ATTACKS, queenAttacks, rookAttacks } from '../../../../chess/assembly/attacks';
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
import { CENTRE, postOf } from '../regions';
import * as F from '../slots';
import { once, onEach, times, Worth, when } from '../tally';

/** What a piece does to the other king. */
function tallyAim(board: Board, us: Color, role: Role, square: Square, inZone: SquareSet, attacks: AttackMap): Worth {
  attacks.zoneAttackers += i32(inZone !== 0);
  return (
    times(F.DISTANT_ATTACKER + role - 1, us, distance(board.army(opposite(us)).king, square) - 5, square) +
    times(F.KING_ZONE_ATTACK + role - 1, us, count(inZone), square)
  );
}

function tallyKnights(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  let worth = 0;
  let byKnights = NO_SQUARES;
  for (let knights = ours.knights; knights; knights = rest(knights)) {
    const square = first(knights);
    const reach = KNIGHT_ATTACKS[square];
    byKnights |= reach;
    attacks.add(reach);
    worth += tallyAim(board, us, KNIGHT, square, reach & enemy.kingZone, attacks);
    worth += once(F.KNIGHT_MOBILITY + count(reach & attacks.free), us, square);
    worth += once(F.KNIGHT_POST + postOf(us, square), us, square);
    worth += times(F.DISTANT_DEFENDER, us, distance(ours.king, square) - 3, square);
  }
  attacks.byKnights = byKnights;
  return worth;
}

function tallyBishops(board: Board, us: Color, blocked: SquareSet, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  let worth = 0;
  let byBishops = NO_SQUARES;
  for (let bishops = ours.bishops; bishops; bishops = rest(bishops)) {
    const square = first(bishops);
    const reach = bishopAttacks(square, board.occupied ^ ours.queens);
    const shade = has(LIGHT_SQUARES, square) ? LIGHT_SQUARES : ~LIGHT_SQUARES;
    byBishops |= reach;
    attacks.add(reach);
    worth += tallyAim(board, us, BISHOP, square, reach & enemy.kingZone, attacks);
    worth += once(F.BISHOP_MOBILITY + count(reach & attacks.free), us, square);
    worth += once(F.BISHOP_POST + postOf(us, square), us, square);
    worth += times(F.DISTANT_DEFENDER, us, distance(ours.king, square) - 3, square);
    worth += when(hasMany(reach & CENTRE), F.LONG_DIAGONAL, us, square);
    worth += times(F.BAD_BISHOP, us, count(ours.pawns & shade) - 3, square);
    worth += times(F.BLOCKED_BAD_BISHOP, us, count(blocked & shade), square);
  }
  attacks.byBishops = byBishops;
  return worth;
}

/** A rook between its king and the corner, with castling gone. */
function isShutIn(board: Board, us: Color, rook: Square): bool {
  const king = board.army(us).king;
  const home = rankFor(us, 0);
  return has(home, king) && has(home, rook) && fileOf(king) < 4 === rook < king && !(board.castlingRooks & home);
}

function tallyRooks(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  let worth = 0;
  let byRooks = NO_SQUARES;
  for (let rooks = ours.rooks; rooks; rooks = rest(rooks)) {
    const square = first(rooks);
    const reach = rookAttacks(square, board.occupied ^ ours.rooks ^ ours.queens);
    const mobility = count(reach & attacks.free);
    const file = fileThrough(square);
    byRooks |= reach;
    attacks.add(reach);
    worth += tallyAim(board, us, ROOK, square, reach & enemy.kingZone, attacks);
    worth += once(F.ROOK_MOBILITY + mobility, us, square);
    worth += once(F.ROOK_POST + postOf(us, square), us, square);
    if (!(ours.pawns & file)) {
      worth += once(theirs.pawns & file ? F.ROOK_ON_HALF_OPEN_FILE : F.ROOK_ON_OPEN_FILE, us, square);
      worth += when((reach & ours.rooks & file) !== 0, F.DOUBLED_ROOKS, us, square);
    } else if (mobility <= 4) {
      worth += when(isShutIn(board, us, square), F.ROOK_SHUT_IN, us, square);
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

function tallyQueens(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  let worth = 0;
  let byQueens = NO_SQUARES;
  for (let queens = board.army(us).queens; queens; queens = rest(queens)) {
    const square = first(queens);
    const reach = queenAttacks(square, board.occupied);
    byQueens |= reach;
    attacks.add(reach);
    worth += tallyAim(board, us, QUEEN, square, reach & enemy.kingZone, attacks);
    worth += once(F.QUEEN_MOBILITY + count(reach & attacks.free), us, square);
    worth += once(F.QUEEN_POST + postOf(us, square), us, square);
  }
  attacks.byQueens = byQueens;
  return worth;
}

/** Outposts are on the fourth to sixth ranks, held by a pawn, where no enemy pawn can ever attack. */
function tallyMinorPosts(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  const them = opposite(us);
  const posts =
    attacks.byPawns & ~fillForward(them, enemy.byPawns) & (rankFor(us, 3) | rankFor(us, 4) | rankFor(us, 5));
  return (
    onEach(F.KNIGHT_OUTPOST, us, posts & ours.knights) +
    onEach(F.BISHOP_OUTPOST, us, posts & ours.bishops) +
    onEach(F.OUTPOST_IN_REACH, us, posts & attacks.byKnights & ~ours.all) +
    onEach(F.MINOR_BEHIND_PAWN, us, ours.minors & advance(them, board.pawns)) +
    onEach(F.CENTRE_CONTROL, us, (attacks.byKnights | attacks.byBishops) & CENTRE)
  );
}

export function tallyPieces(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  const blocked = ours.pawns & advance(opposite(us), board.occupied);
  attacks.free = ~(enemy.byPawns | blocked | ours.kings | (ours.pawns & rankFor(us, 1)));
  return (
    tallyKnights(board, us, attacks, enemy) +
    tallyBishops(board, us, blocked, attacks, enemy) +
    tallyRooks(board, us, attacks, enemy) +
    tallyQueens(board, us, attacks, enemy) +
    tallyMinorPosts(board, us, attacks, enemy)
  );
}
