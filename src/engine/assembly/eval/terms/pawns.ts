/** What depends on pawns and kings alone, and so can be cached. */
import { KING_ATTACKS, pawnAttacks } from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { Color, opposite, WHITE } from '../../../../chess/assembly/piece';
import { fileOf, forward, rankOf, relativeRank, Square } from '../../../../chess/assembly/square';
import {
  advance,
  beside,
  count,
  fileThrough,
  fillForward,
  first,
  has,
  rankThrough,
  rest,
  SquareSet,
} from '../../../../chess/assembly/square-set';
import { around, CENTRE, fileAhead, fileFromEdge, postOf, ranksAhead } from '../regions';
import * as F from '../slots';
import { once, onEach, times, Worth, when } from '../tally';

/** Of doubled pawns, only the front one is passed. */
export function passersOf(board: Board, us: Color): SquareSet {
  const them = opposite(us);
  const theirs = board.army(them).pawns;
  return board.army(us).pawns & ~fillForward(them, advance(them, board.pawns | beside(theirs)));
}

function tallyPawn(board: Board, us: Color, square: Square, passers: SquareSet): Worth {
  const ours = board.army(us).pawns;
  const theirs = board.army(opposite(us)).pawns;
  const rank = relativeRank(us, square);
  const stop = square + forward(us);
  const ahead = fileAhead(us, square);
  const neighbours = beside(fileThrough(square)) & ours;

  const isOpposed = (ahead & theirs) !== 0;
  const isDoubled = (ahead & ours) !== 0;
  const supporters = count(pawnAttacks(opposite(us), square) & ours);
  const abreast = count(neighbours & rankThrough(square));
  const isIsolated = !neighbours;
  const isBackward = !isIsolated && !(neighbours & ~ranksAhead(us, square)) && (pawnAttacks(us, stop) & theirs) !== 0;

  let worth = once(F.PAWN_POST + postOf(us, square), us, square);
  worth += when(isDoubled, F.DOUBLED_PAWN, us, square);
  worth += when(isIsolated, F.ISOLATED_PAWN, us, square);
  worth += when(isBackward, F.BACKWARD_PAWN, us, square);
  worth += when((isIsolated || isBackward) && !isOpposed, F.EXPOSED_WEAK_PAWN, us, square);
  worth += times(F.SUPPORTED_PAWN + rank, us, supporters, square);
  worth += when(abreast > 0, F.PAWNS_ABREAST + rank, us, square);
  worth += when(has(theirs, stop), F.FIXED_PAWN + rank, us, square);
  worth += when((pawnAttacks(us, square) & theirs) !== 0, F.PAWN_LEVER + rank, us, square);
  if (has(passers, square)) {
    return (
      worth + once(F.PASSED_PAWN + rank, us, square) + times(F.OUTSIDE_PASSER, us, 3 - fileFromEdge(square), square)
    );
  }
  const isCandidate = !isOpposed && !isDoubled && supporters + abreast >= count(beside(ahead) & theirs);
  return worth + when(isCandidate, F.CANDIDATE_PASSER + rank, us, square);
}

export function tallyStructure(board: Board, us: Color, passers: SquareSet): Worth {
  let worth = onEach(F.CENTRE_PAWN, us, board.army(us).pawns & CENTRE);
  for (let pawns = board.army(us).pawns; pawns; pawns = rest(pawns))
    worth += tallyPawn(board, us, first(pawns), passers);
  return worth;
}

/** The rank, as `us` counts, of the rearmost of these pawns; 0 for none. */
function rearmostRank(us: Color, pawns: SquareSet): i32 {
  if (!pawns) return 0;
  return rankOf(i32(us === WHITE ? ctz(pawns) : clz(pawns)));
}

export function tallyKingAndPawns(board: Board, us: Color): Worth {
  const king = board.army(us).king;
  const front = ~ranksAhead(opposite(us), king);
  const middle = min(6, max(1, fileOf(king)));
  let worth = 0;
  for (let file = middle - 1; file <= middle + 1; file++) {
    const own = rearmostRank(us, board.army(us).pawns & fileThrough(file) & front);
    const enemy = rearmostRank(us, board.army(opposite(us)).pawns & fileThrough(file) & front);
    const isBlocked = own > 0 && enemy === own + 1;
    worth += once(F.KING_SHELTER + 7 * fileFromEdge(file) + own, us, king);
    worth += once(isBlocked ? F.BLOCKED_STORM + enemy : F.PAWN_STORM + 7 * fileFromEdge(file) + enemy, us, king);
  }
  let stepsAway = 0;
  for (let near = KING_ATTACKS[king]; board.pawns && !(near & board.pawns); near |= around(near)) stepsAway++;
  return worth + times(F.KING_FAR_FROM_PAWNS, us, stepsAway, king);
}
