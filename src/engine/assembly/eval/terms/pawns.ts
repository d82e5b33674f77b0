/** What depends on pawns and kings alone, and so can be cached. */
import { attacksOfPawns, pawnAttacks } from '../../../../chess/assembly/attacks';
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
  rankFor,
  rankThrough,
  rest,
  SquareSet,
} from '../../../../chess/assembly/square-set';
import {
  CENTRE,
  centrality,
  fileAhead,
  fileFromEdge,
  halfBoardPost,
  MIDDLE_FILES,
  postView,
  ranksAhead,
  stepsToReach,
} from '../regions';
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
  const file = fileFromEdge(square);

  let worth = when(isDoubled, F.DOUBLED_PAWN + file, us, square);
  worth += when(isIsolated, F.ISOLATED_PAWN + file, us, square);
  worth += when(isIsolated && isDoubled, F.DOUBLED_ISOLATED_PAWN, us, square);
  worth += when(isBackward, F.BACKWARD_PAWN + file, us, square);
  worth += when((isIsolated || isBackward) && !isOpposed, F.EXPOSED_WEAK_PAWN + file, us, square);
  worth += times(F.SUPPORTED_PAWN + rank, us, supporters, square);
  worth += when(abreast > 0, F.PAWNS_ABREAST + rank, us, square);
  worth += when(supporters + abreast > 0 && !isOpposed, F.MOBILE_PAWN_CHAIN + rank, us, square);
  worth += when(has(theirs, stop), F.FIXED_PAWN + rank, us, square);
  worth += when((pawnAttacks(us, square) & theirs) !== 0, F.PAWN_LEVER + rank, us, square);
  if (!has(passers, square)) {
    const isCandidate = !isOpposed && !isDoubled && supporters + abreast >= count(beside(ahead) & theirs);
    return worth + when(isCandidate, F.CANDIDATE_PASSER + rank, us, square);
  }
  worth += once(F.PASSED_PAWN + rank, us, square) + times(F.OUTSIDE_PASSER, us, 3 - file, square);
  worth += when(supporters > 0, F.PROTECTED_PASSER + rank, us, square);
  return worth + when((neighbours & passers) !== 0, F.CONNECTED_PASSER + rank, us, square);
}

export function tallyStructure(board: Board, us: Color, passers: SquareSet): Worth {
  const ours = board.army(us).pawns;
  const guardable = fillForward(us, attacksOfPawns(us, ours));
  let worth = onEach(F.CENTRE_PAWN, us, ours & CENTRE);
  worth += onEach(F.HOLE, us, MIDDLE_FILES & (rankFor(us, 2) | rankFor(us, 3)) & ~guardable);
  for (let pawns = ours; pawns; pawns = rest(pawns)) worth += tallyPawn(board, us, first(pawns), passers);
  return worth;
}

/** The rank, as `us` counts, of the rearmost of these pawns; 0 for none. */
function rearmostRank(us: Color, pawns: SquareSet): i32 {
  if (!pawns) return 0;
  return rankOf(i32(us === WHITE ? ctz(pawns) : clz(pawns)));
}

function tallyShelter(board: Board, us: Color): Worth {
  const king = board.army(us).king;
  const front = ~ranksAhead(opposite(us), king);
  const middle = min(6, max(1, fileOf(king)));
  let worth: Worth = 0;
  for (let file = middle - 1; file <= middle + 1; file++) {
    const own = rearmostRank(us, board.army(us).pawns & fileThrough(file) & front);
    const enemy = rearmostRank(us, board.army(opposite(us)).pawns & fileThrough(file) & front);
    const row = 7 * (fileFromEdge(file) + (file === fileOf(king) ? 0 : 4));
    worth += once(F.KING_SHELTER + row + own, us, king);
    worth += once(own > 0 && enemy === own + 1 ? F.BLOCKED_STORM + enemy : F.PAWN_STORM + row + enemy, us, king);
  }
  return worth;
}

export function tallyKingAndPawns(board: Board, us: Color): Worth {
  const them = opposite(us);
  const king = board.army(us).king;
  const targets = board.army(them).pawns & ~attacksOfPawns(them, board.army(them).pawns);
  let worth = tallyShelter(board, us);
  for (let pawns = board.army(us).pawns; pawns; pawns = rest(pawns)) {
    worth += once(F.PAWN_POST + (first(pawns) ^ postView(us, king)), us, first(pawns));
  }
  worth += once(F.KING_POST + halfBoardPost(us, king), us, king);
  worth += once(F.KING_ENDGAME_POST + halfBoardPost(us, king), us, king);
  worth += times(F.KING_CENTRALITY, us, centrality(king), king);
  worth += times(F.KING_FAR_FROM_TARGETS, us, stepsToReach(king, targets), king);
  return worth + times(F.KING_FAR_FROM_PAWNS, us, stepsToReach(king, board.pawns), king);
}
