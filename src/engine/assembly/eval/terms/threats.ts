import { attacksOfPawns, bishopAttacks, KNIGHT_ATTACKS, rookAttacks } from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { Color, opposite, QUEEN, roleOf } from '../../../../chess/assembly/piece';
import { NO_SQUARE, relativeSquare } from '../../../../chess/assembly/square';
import {
  advance,
  BACK_RANKS,
  count,
  FILE_A,
  fillForward,
  first,
  rankFor,
  rest,
  SquareSet,
} from '../../../../chess/assembly/square-set';
import { AttackMap } from '../attack-map';
import { ranksAhead } from '../regions';
import * as F from '../slots';
import { once, onEach, times, Worth, when } from '../tally';

/** The c- to f-files. */
const MIDDLE_FILES: SquareSet = 0x3c * FILE_A;

/** A feature that is indexed by the role of the man attacked. */
function onEachVictim(board: Board, slot: i32, us: Color, victims: SquareSet): Worth {
  let worth = 0;
  for (; victims; victims = rest(victims))
    worth += once(slot + roleOf(board.pieceAt(first(victims))) - 1, us, first(victims));
  return worth;
}

function safePushes(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): SquareSet {
  const steps = advance(us, board.army(us).pawns) & ~board.occupied;
  const pushes = steps | (advance(us, steps & rankFor(us, 2)) & ~board.occupied);
  return pushes & ~enemy.byPawns & (attacks.any | ~enemy.any) & ~BACK_RANKS;
}

function tallyQueenHarassment(board: Board, us: Color, safe: SquareSet, attacks: AttackMap): Worth {
  const queen = first(board.army(opposite(us)).queens);
  const bySliders =
    (bishopAttacks(queen, board.occupied) & attacks.byBishops) | (rookAttacks(queen, board.occupied) & attacks.byRooks);
  const squares = (bySliders & attacks.twice) | (KNIGHT_ATTACKS[queen] & attacks.byKnights);
  return (
    onEach(F.QUEEN_HARASSMENT, us, squares & safe) -
    when(board.loneBlockers(queen, us) !== 0, F.QUEEN_IN_LINE, opposite(us), queen)
  );
}

export function tallyThreats(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  const men = theirs.all ^ theirs.kings;
  const pieces = men ^ theirs.pawns;
  // Held firmly: by a pawn, or by more than we bring.
  const held = enemy.byPawns | (enemy.twice & ~attacks.twice);
  const weak = men & ~held & attacks.any;
  const byPawns = pieces & attacks.byPawns;

  let worth = onEach(F.PAWN_THREAT, us, byPawns);
  worth += onEachVictim(board, F.MINOR_THREAT, us, (pieces | weak) & (attacks.byKnights | attacks.byBishops));
  worth += onEachVictim(board, F.ROOK_THREAT, us, (weak | theirs.queens) & attacks.byRooks);
  if (weak) {
    const loose = weak & ~enemy.any;
    worth += onEach(F.KING_THREAT, us, weak & attacks.byKing);
    worth += onEach(F.HANGING_PIECE, us, loose & pieces) + onEach(F.HANGING_PAWN, us, loose & theirs.pawns);
    if (us === board.turn) worth += onEach(F.THREAT_ON_MOVE, us, loose | byPawns);
  }
  worth += onEach(F.PAWN_PUSH_THREAT, us, attacksOfPawns(us, safePushes(board, us, attacks, enemy)) & pieces);
  if (theirs.count(QUEEN) === 1) worth += tallyQueenHarassment(board, us, ~held & ~ours.all, attacks);
  worth += onEach(F.LOOSE_MINOR, us, ours.minors & ~attacks.any);
  const blockers = us === board.turn ? board.blockers : board.loneBlockers(ours.king, opposite(us));
  worth += onEach(F.PINNED_PIECE, us, blockers & ~ours.pawns);
  return worth + times(F.CONTESTED_SQUARE, us, count(enemy.any & attacks.any & ~held), NO_SQUARE);
}

export function tallySpace(board: Board, us: Color, enemy: AttackMap): Worth {
  const pawns = board.army(us).pawns;
  const safe = MIDDLE_FILES & (rankFor(us, 1) | rankFor(us, 2) | rankFor(us, 3)) & ~pawns & ~enemy.byPawns;
  const nearest = advance(opposite(us), pawns) & ranksAhead(opposite(us), relativeSquare(us, 32));
  return times(F.ROOM, us, count(safe) + count(safe & fillForward(opposite(us), nearest)), NO_SQUARE);
}
