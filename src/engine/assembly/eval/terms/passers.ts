/** How a passed pawn stands with the pieces and kings. That it is passed is counted in `pawns.ts`. */
import { distance, fileAttacks } from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { Color, opposite } from '../../../../chess/assembly/piece';
import { forward, NO_SQUARE, relativeRank, Square } from '../../../../chess/assembly/square';
import { first, has, rest, SquareSet } from '../../../../chess/assembly/square-set';
import { AttackMap } from '../attack-map';
import { fileAhead, queeningSquare, ranksAhead } from '../regions';
import * as F from '../slots';
import { once, onEach, times, Worth, when } from '../tally';

const NEVER = 99;

function stepsToQueen(us: Color, pawn: Square): i32 {
  return min(5, 7 - relativeRank(us, pawn));
}

/** The rule of the square. */
function isOutsideSquare(board: Board, us: Color, pawn: Square): bool {
  const kingSteps = distance(board.army(opposite(us)).king, queeningSquare(us, pawn)) - i32(board.turn !== us);
  return kingSteps > stepsToQueen(us, pawn);
}

function tallyPasser(board: Board, us: Color, square: Square, attacks: AttackMap, enemy: AttackMap): Worth {
  const them = opposite(us);
  const ours = board.army(us);
  const theirs = board.army(them);
  const rank = relativeRank(us, square);
  const stop = square + forward(us);
  let worth = times(F.OWN_KING_FROM_PASSER + rank, us, min(5, distance(ours.king, stop)) - 3, square);
  worth += times(F.ENEMY_KING_FROM_PASSER + rank, us, min(5, distance(theirs.king, stop)) - 3, square);
  if (rank < 3) return worth;
  worth += when(isOutsideSquare(board, us, square), F.PASSER_BEYOND_KING + rank, us, square);

  const behind = fileAttacks(square, board.occupied) & ranksAhead(them, square);
  worth += onEach(F.ROOK_BEHIND_OWN_PASSER, us, behind & ours.rooks);
  worth -= onEach(F.ROOK_BEHIND_ENEMY_PASSER, them, behind & theirs.rooks);
  if (has(board.occupied, stop)) {
    return worth + once((has(ours.all, stop) ? F.OBSTRUCTED_PASSER : F.BLOCKADED_PASSER) + rank, us, square);
  }
  worth += when(has(attacks.any, stop), F.PASSER_ESCORTED + rank, us, square);
  if (behind & theirs.rooks || has(enemy.any, stop)) return worth;
  worth += once(F.PASSER_CAN_ADVANCE + rank, us, square);
  return worth + when(!(fileAhead(us, square) & (enemy.any | theirs.all)), F.PASSER_PATH_CLEAR + rank, us, square);
}

/** The plies until a pawn queens, if the other king is outside its square and nothing is in its way. */
function pliesToQueen(board: Board, us: Color, pawn: Square): i32 {
  const isFree = isOutsideSquare(board, us, pawn) && !(fileAhead(us, pawn) & board.occupied);
  return isFree ? 2 * stepsToQueen(us, pawn) + i32(board.turn !== us) : NEVER;
}

/** The passer that queens first where no piece is left to stop it, or `NO_SQUARE`. */
function fastestPasser(board: Board, us: Color, passers: SquareSet): Square {
  if (board.army(opposite(us)).piecePoints > 0) return NO_SQUARE;
  let fastest = NO_SQUARE;
  let fewest = NEVER;
  for (let pawns = passers & board.army(us).pawns; pawns; pawns = rest(pawns)) {
    const plies = pliesToQueen(board, us, first(pawns));
    if (plies < fewest) fastest = first(pawns);
    fewest = min(fewest, plies);
  }
  return fastest;
}

function tallyRace(board: Board, us: Color, passers: SquareSet): Worth {
  const pawn = fastestPasser(board, us, passers);
  if (pawn === NO_SQUARE) return 0;
  const rival = fastestPasser(board, opposite(us), passers);
  // A pawn that queens on the very next ply draws the race.
  const isFirst = rival === NO_SQUARE || pliesToQueen(board, us, pawn) + 1 < pliesToQueen(board, opposite(us), rival);
  return when(isFirst, F.UNSTOPPABLE_PASSER, us, pawn);
}

export function tallyPassers(board: Board, us: Color, passers: SquareSet, attacks: AttackMap, enemy: AttackMap): Worth {
  let worth = board.army(opposite(us)).piecePoints === 0 ? tallyRace(board, us, passers) : 0;
  for (let pawns = passers & board.army(us).pawns; pawns; pawns = rest(pawns)) {
    worth += tallyPasser(board, us, first(pawns), attacks, enemy);
  }
  return worth;
}
