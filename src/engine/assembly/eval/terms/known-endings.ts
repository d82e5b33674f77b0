/**
 * The endings that books give a verdict on. Each test is of where the men stand, for `us` as the side that is ahead,
 * and leaves it to the search to see whether something can just be taken.
 */
import { attacksOfPawns, distance, KING_ATTACKS } from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { Color, opposite, PAWN } from '../../../../chess/assembly/piece';
import { fileOf, isLightSquare, relativeRank, relativeSquare, Square } from '../../../../chess/assembly/square';
import {
  advance,
  beside,
  FILE_A,
  FILE_H,
  fileThrough,
  fillForward,
  first,
  has,
  hasMany,
  LIGHT_SQUARES,
  rankFor,
  setOf,
} from '../../../../chess/assembly/square-set';
import { lonePawnWins } from '../king-and-pawn';
import { fileAhead, fileFromEdge, queeningSquare, RIM, ranksAhead } from '../regions';

/** Only rook's pawns, and no bishop that could drive a king out of their corner. */
function hasWrongCorner(board: Board, us: Color): bool {
  const ours = board.army(us);
  if (ours.knights | ours.rooks | ours.queens || (ours.pawns & ~FILE_A && ours.pawns & ~FILE_H)) return false;
  if (ours.bishops & (isLightSquare(queeningSquare(us, first(ours.pawns))) ? LIGHT_SQUARES : ~LIGHT_SQUARES))
    return false;
  // A pawn on the next file could be made to step forward and be taken, which would bring ours off the edge.
  return !(board.army(opposite(us)).pawns & beside(fillForward(us, advance(us, ours.pawns))));
}

function stepsToCorner(board: Board, us: Color, kingColor: Color): i32 {
  return distance(board.army(kingColor).king, queeningSquare(us, first(board.army(us).pawns)));
}

/** The last pawns are stuck on the sixth rank of a rook's or knight's file, and the king can't be got out from behind. */
function isCornerFortress(board: Board, us: Color): bool {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  const blockers = theirs.pawns & rankFor(us, 6) & advance(us, ours.pawns);
  if (!blockers || ours.piecePoints > 3 || !ours.bishops) return false;
  const blocker = first(blockers);
  const isBehind = distance(theirs.king, blocker) === 1 && relativeRank(us, theirs.king) === 7;
  return isBehind && fileFromEdge(blocker) <= 1 && !(ours.pawns & ~fileThrough(blocker));
}

/** For a knight or bishop with one pawn. */
function holdsAgainstMinorAndPawn(board: Board, us: Color, pawn: Square): bool {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  // A knight can't both guard a rook's pawn on the seventh and drive the king out, and its king would stalemate.
  if (ours.knights && theirs.isBare) {
    return (
      has(RIM & rankFor(us, 6), pawn) &&
      distance(theirs.king, queeningSquare(us, pawn)) <= 1 &&
      relativeRank(us, theirs.king) + fileFromEdge(theirs.king) === 7
    );
  }
  const kingShade = has(LIGHT_SQUARES, theirs.king) ? LIGHT_SQUARES : ~LIGHT_SQUARES;
  return (
    ours.bishops !== 0 && theirs.bishops !== 0 && has(fileAhead(us, pawn), theirs.king) && !(ours.bishops & kingShade)
  );
}

/** For rook and pawn against rook. */
function holdsRookEnding(board: Board, us: Color, pawn: Square): bool {
  const them = opposite(us);
  const ours = board.army(us);
  const king = board.army(them).king;
  const rook = first(board.army(them).rooks);
  const rank = relativeRank(us, pawn);
  const path = fileAhead(us, pawn);
  const isInFront = has(path | beside(path), king);
  if (has(RIM, pawn)) {
    if (isInFront && relativeRank(us, king) >= 6) return true;
    // With its rook in front of the pawn, the attacker has no shelter from checks.
    const isTiedDown = rank === 6 && has(ours.rooks, queeningSquare(us, pawn)) && has(fileAhead(them, pawn), rook);
    return isTiedDown && relativeRank(us, king) === 6 && abs(fileOf(king) - fileOf(pawn)) >= 6;
  }
  if (!isInFront) return false;
  // Philidor: the rook keeps the king off the sixth rank, and once the pawn steps there it checks from behind.
  if (rank <= 4 && relativeRank(us, ours.king) <= 4)
    return relativeRank(us, rook) === 5 || (rank <= 3 && has(path, king));
  const checksFromBehind = relativeRank(us, rook) <= 2 && relativeRank(us, ours.king) + i32(board.turn === us) <= 5;
  return rank === 5 && distance(king, queeningSquare(us, pawn)) <= 1 && checksFromBehind;
}

/** Lucena: a pawn on the seventh, not a rook's, with its king in front and the other king cut off by the rook. */
export function isLucena(board: Board, us: Color): bool {
  const ours = board.army(us);
  if (ours.count(PAWN) !== 1 || !(ours.pawns & rankFor(us, 6) & ~RIM)) return false;
  const pawn = first(ours.pawns);
  const rookFile = fileOf(first(ours.rooks));
  const isCutOff = (rookFile - fileOf(pawn)) * (fileOf(board.army(opposite(us)).king) - rookFile) > 0;
  return ours.king === queeningSquare(us, pawn) && isCutOff;
}

/** Against a queen: a rook's or bishop's pawn on the seventh, with its king at hand, has a stalemate to fall back on. */
function hasStalemateTrick(board: Board, us: Color): bool {
  const them = opposite(us);
  const theirs = board.army(them);
  if (board.army(us).piecePoints !== 9 || theirs.piecePoints > 0 || theirs.count(PAWN) !== 1) return false;
  const pawn = first(theirs.pawns);
  const queening = queeningSquare(them, pawn);
  if (relativeRank(them, pawn) !== 6 || fileFromEdge(pawn) & 1 || !(board.army(us).queens & ~setOf(queening)))
    return false;
  return distance(theirs.king, queening) <= (has(RIM, pawn) ? 1 : 2);
}

/** A queen wins against any other lone pawn, by checks that make its king step in front of it. */
export function queenBeatsPawn(board: Board, us: Color): bool {
  const theirs = board.army(opposite(us));
  return (
    theirs.piecePoints === 0 && theirs.count(PAWN) === 1 && board.army(us).queens !== 0 && !hasStalemateTrick(board, us)
  );
}

/** A pawn with its king beside it costs the rook, unless the other king gets back in time. */
function holdsAgainstRook(board: Board, us: Color, pawn: Square): bool {
  const them = opposite(us);
  const king = board.army(them).king;
  const queening = queeningSquare(them, pawn);
  if (distance(king, pawn) > 1 || relativeRank(them, king) < 4 || has(RIM, king) || has(board.army(us).rooks, queening))
    return false;
  const movesToQueen = 7 - relativeRank(them, pawn) + max(0, distance(king, queening) - 1);
  return distance(board.army(us).king, queening) - i32(board.turn === us) > movesToQueen;
}

/** A rook on the third rank, held by a pawn at home with the king beside it, keeps the other king out. */
function isRookFortress(board: Board, us: Color): bool {
  const them = opposite(us);
  const theirs = board.army(them);
  const anchors = theirs.pawns & rankFor(them, 1) & ~RIM & KING_ATTACKS[theirs.king];
  return (
    relativeRank(them, theirs.king) <= 1 &&
    relativeRank(them, board.army(us).king) >= 3 &&
    (attacksOfPawns(them, anchors) & theirs.rooks) !== 0
  );
}

export function isKnownDraw(board: Board, us: Color): bool {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  if (!ours.pawns) {
    if (ours.queens && theirs.piecePoints === 5) return isRookFortress(board, us);
    if (theirs.piecePoints > 0 || theirs.count(PAWN) !== 1) return false;
    if (ours.queens) return hasStalemateTrick(board, us) && distance(ours.king, first(theirs.pawns)) >= 5;
    return ours.piecePoints === 5 && holdsAgainstRook(board, us, first(theirs.pawns));
  }
  if (ours.piecePoints === 0 && ours.count(PAWN) === 1 && theirs.isBare) return !lonePawnWins(board, us);
  if ((hasWrongCorner(board, us) && stepsToCorner(board, us, opposite(us)) <= 1) || isCornerFortress(board, us))
    return true;
  if (hasMany(ours.pawns)) return false;
  if (ours.piecePoints === 3) return holdsAgainstMinorAndPawn(board, us, first(ours.pawns));
  return ours.piecePoints === 5 && theirs.piecePoints === 5 && holdsRookEnding(board, us, first(ours.pawns));
}

/** A drawn ending is in sight, and it takes a search to tell whether it can be stopped. */
export function isLikelyDraw(board: Board, us: Color): bool {
  const ours = board.army(us);
  if (!ours.pawns) return hasStalemateTrick(board, us) && distance(ours.king, first(board.pawns)) >= 3;
  if (!ours.bishops || !hasWrongCorner(board, us)) return false;
  const steps = stepsToCorner(board, us, opposite(us));
  return steps <= stepsToCorner(board, us, us) && !(ours.pawns & ranksAhead(us, relativeSquare(us, 8 * (8 - steps))));
}
