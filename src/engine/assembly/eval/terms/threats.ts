import {
  attacksOfPawns,
  between,
  bishopAttacks,
  KNIGHT_ATTACKS,
  rookAttacks,
} from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { BISHOP, Color, KNIGHT, opposite, QUEEN, ROOK, roleOf } from '../../../../chess/assembly/piece';
import { NO_SQUARE, Square } from '../../../../chess/assembly/square';
import {
  advance,
  BACK_RANKS,
  count,
  fillForward,
  first,
  hasMany,
  NO_SQUARES,
  rankFor,
  rest,
  SquareSet,
} from '../../../../chess/assembly/square-set';
import { AttackMap } from '../attack-map';
import { farHalf, MIDDLE_FILES } from '../regions';
import * as F from '../slots';
import { once, onEach, times, Worth, when } from '../tally';

/** A feature that is indexed by the role of the man on each square. */
function byRoleOfEach(board: Board, slot: i32, us: Color, men: SquareSet): Worth {
  let worth: Worth = 0;
  for (; men; men = rest(men)) worth += once(slot + roleOf(board.pieceAt(first(men))) - 1, us, first(men));
  return worth;
}

function tallyPawnSteps(board: Board, us: Color, pieces: SquareSet, attacks: AttackMap, enemy: AttackMap): Worth {
  const steps = advance(us, board.army(us).pawns) & ~board.occupied;
  const doubleSteps = advance(us, steps & rankFor(us, 2)) & ~board.occupied;
  const safe = (attacks.any | ~enemy.any) & ~BACK_RANKS;
  return (
    times(F.SAFE_PAWN_STEP, us, count(steps & safe), NO_SQUARE) +
    onEach(F.PAWN_PUSH_THREAT, us, attacksOfPawns(us, (steps | doubleSteps) & safe & ~enemy.byPawns) & pieces)
  );
}

/** `safe` are the squares that a piece could go to. */
function tallyQueenHarassment(board: Board, us: Color, safe: SquareSet, attacks: AttackMap): Worth {
  const theirs = board.army(opposite(us));
  const queen = first(theirs.queens);
  const backedUp = safe & attacks.twice;
  const byKnights = KNIGHT_ATTACKS[queen] & attacks.byKnights & safe;
  return (
    onEach(F.QUEEN_HARASSMENT + KNIGHT - 1, us, byKnights) +
    onEach(F.QUEEN_HARASSMENT + BISHOP - 1, us, bishopAttacks(queen, board.occupied) & attacks.byBishops & backedUp) +
    onEach(F.QUEEN_HARASSMENT + ROOK - 1, us, rookAttacks(queen, board.occupied) & attacks.byRooks & backedUp) -
    when(isInLine(board, us, queen), F.QUEEN_IN_LINE, opposite(us), queen)
  );
}

/** Whether a bishop or rook of `us` has just one man between itself and the queen. */
function isInLine(board: Board, us: Color, queen: Square): bool {
  for (let sliders = board.army(us).slidersFacing(queen) & ~board.army(us).queens; sliders; sliders = rest(sliders)) {
    if (count(between(queen, first(sliders)) & board.occupied) === 1) return true;
  }
  return false;
}

function tallyForkSquares(board: Board, us: Color, squares: SquareSet): Worth {
  const theirs = board.army(opposite(us));
  let hit = KNIGHT_ATTACKS[theirs.king];
  let hitTwice = NO_SQUARES;
  for (let majors = theirs.rooks | theirs.queens; majors; majors = rest(majors)) {
    hitTwice |= hit & KNIGHT_ATTACKS[first(majors)];
    hit |= KNIGHT_ATTACKS[first(majors)];
  }
  return onEach(F.FORK_SQUARE, us, hitTwice & squares);
}

/** What `us` could take, and how well it is defended. */
function tallyTargets(board: Board, us: Color, held: SquareSet, attacks: AttackMap, enemy: AttackMap): Worth {
  const theirs = board.army(opposite(us));
  const attacked = (theirs.all ^ theirs.kings) & attacks.any;
  const pieces = attacked & ~theirs.pawns;
  const majors = theirs.rooks | theirs.queens;
  const weak = attacked & ~held;
  const loose = weak & ~enemy.any;
  let worth = byRoleOfEach(board, F.MINOR_THREAT, us, (majors | weak) & attacks.byMinors);
  worth += byRoleOfEach(board, F.ROOK_THREAT, us, (theirs.queens | weak) & attacks.byRooks);
  worth += byRoleOfEach(board, F.QUEEN_THREAT, us, weak & attacks.byQueens);
  worth += byRoleOfEach(board, F.KING_THREAT, us, weak & attacks.byKing);
  worth += onEach(F.HANGING_PAWN, us, loose & theirs.pawns);
  worth += onEach(F.OUTNUMBERED_DEFENDER, us, (weak ^ loose) & attacks.twice & ~enemy.twice);
  if (!pieces) return worth;

  const winnable = pieces & (loose | attacks.byPawns | (majors & attacks.byMinors) | (theirs.queens & attacks.byRooks));
  worth += byRoleOfEach(board, F.PAWN_THREAT, us, pieces & attacks.byPawns);
  worth += byRoleOfEach(board, F.MINOR_TENSION, us, theirs.minors & held & attacks.byMinors);
  worth += onEach(F.HANGING_PIECE, us, loose & pieces);
  return worth + when(us !== board.turn && hasMany(winnable), F.DOUBLE_THREAT, us, NO_SQUARE);
}

export function tallyThreats(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  // Held firmly: by a pawn, or by more than we bring.
  const held = enemy.byPawns | (enemy.twice & ~attacks.twice);
  let worth = tallyTargets(board, us, held, attacks, enemy);
  worth += tallyPawnSteps(board, us, theirs.all ^ theirs.pawns, attacks, enemy);
  if (theirs.count(QUEEN) === 1) worth += tallyQueenHarassment(board, us, ~held & ~ours.all, attacks);
  if (ours.knights) worth += tallyForkSquares(board, us, attacks.byKnights & ~ours.all & ~enemy.any);
  worth += onEach(F.LOOSE_MINOR, us, ours.minors & ~attacks.any);
  worth += byRoleOfEach(board, F.PINNED_PIECE, us, attacks.blockers & (ours.all ^ ours.pawns));
  worth += onEach(F.PINNED_PAWN, us, attacks.blockers & ours.pawns);
  worth += onEach(F.DISCOVERED_CHECK_READY, us, enemy.blockers & (ours.all ^ ours.pawns));
  return worth + times(F.CONTESTED_SQUARE, us, count(enemy.any & attacks.any & ~held), NO_SQUARE);
}

export function tallySpace(board: Board, us: Color, enemy: AttackMap): Worth {
  const them = opposite(us);
  const pawns = board.army(us).pawns;
  const safe = MIDDLE_FILES & farHalf(them) & ~BACK_RANKS & ~pawns & ~enemy.byPawns;
  return times(
    F.ROOM,
    us,
    count(safe) + count(safe & fillForward(them, advance(them, pawns) & farHalf(them))),
    NO_SQUARE,
  );
}
