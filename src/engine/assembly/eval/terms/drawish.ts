/** How much of its lead the side that is ahead can hope to turn into a win. */
import { Army } from '../../../../chess/assembly/army';
import { attacksOfPawns } from '../../../../chess/assembly/attacks';
import { Board } from '../../../../chess/assembly/board';
import { BISHOP, BLACK, Color, opposite, PAWN, roleOf } from '../../../../chess/assembly/piece';
import { NO_SQUARE } from '../../../../chess/assembly/square';
import {
  advance,
  beside,
  count,
  FIRST_RANK,
  fileThrough,
  fillForward,
  first,
  LIGHT_SQUARES,
} from '../../../../chess/assembly/square-set';
import { FULL_BOARD, fullness } from '../phase';
import { ranksAhead } from '../regions';
import * as F from '../slots';
import { endgamePart, once, Worth, when } from '../tally';
import { isKnownDraw, isLikelyDraw } from './known-endings';
import { canForceMate } from './mating-drive';

/* `tools/tune/model.ts` has these two as well. */
export const FULL_SCALE = 128;
const LEAST_SCALE = 8;

function hasOppositeBishops(board: Board): bool {
  const bishops = board.white.bishops | board.black.bishops;
  return board.white.count(BISHOP) === 1 && board.black.count(BISHOP) === 1 && count(bishops & LIGHT_SQUARES) === 1;
}

/** Whether all pawns stand within four files, where the defender has one front to hold. */
function isOnOneWing(board: Board): bool {
  const files = fillForward(BLACK, board.pawns) & FIRST_RANK;
  return files < 16 * (files & -files);
}

/** For a side with pawns, and no more than a knight or bishop ahead. */
function tallyDrawishness(board: Board, us: Color): Worth {
  const them = opposite(us);
  const ours = board.army(us);
  const theirs = board.army(them);
  const pawns = ours.count(PAWN);
  const pawnLead = pawns - theirs.count(PAWN);
  const pieceLead = ours.piecePoints - theirs.piecePoints;
  const pieces = ours.all ^ ours.pawns ^ ours.kings;
  const beforeKing = ranksAhead(them, theirs.king) & (fileThrough(theirs.king) | beside(fileThrough(theirs.king)));
  let worth = once(F.FEW_PAWNS + pawns, us, NO_SQUARE);
  worth += when(isOnOneWing(board), F.PAWNS_ON_ONE_WING, us, NO_SQUARE);
  worth += when(!(ours.pawns & ~beforeKing), F.KING_IN_FRONT, us, NO_SQUARE);
  worth += when(
    !(advance(us, ours.pawns) & ~(board.pawns | attacksOfPawns(them, theirs.pawns))),
    F.LOCKED_PAWNS,
    us,
    NO_SQUARE,
  );
  worth += when(pawns === 1 && theirs.minors !== 0 && pieceLead <= 2, F.LAST_PAWN, us, NO_SQUARE);
  worth += when(pieceLead + pawnLead <= 0, F.LEVEL_MATERIAL, us, NO_SQUARE);
  if (pieceLead !== 0) return worth;
  if (hasOppositeBishops(board)) {
    return (
      worth + once(F.OPPOSITE_BISHOPS + (ours.piecePoints === 3 ? 0 : 4) + min(3, max(0, pawnLead)), us, NO_SQUARE)
    );
  }
  if (count(pieces) !== 1) return worth;
  return worth + once(F.SINGLE_PIECE_ENDING + roleOf(board.pieceAt(first(pieces))) - 1, us, NO_SQUARE);
}

function scaleWithoutPawns(ours: Army, theirs: Army): i32 {
  if (!canForceMate(ours)) return ours.piecePoints === 6 && !theirs.isBare ? 8 : 0;
  if (ours.piecePoints - theirs.piecePoints > 3) return FULL_SCALE;
  // Two bishops beat a knight, though slowly.
  if (ours.piecePoints === 6 && ours.count(BISHOP) === 2 && theirs.knights) return FULL_SCALE / 2;
  return ours.piecePoints > 9 ? 32 : 12;
}

/** Out of `FULL_SCALE`. */
export function winningScale(board: Board, us: Color): i32 {
  const ours = board.army(us);
  const theirs = board.army(opposite(us));
  if (ours.piecePoints <= 9 && isKnownDraw(board, us)) return 0;
  if (ours.piecePoints <= 9 && isLikelyDraw(board, us)) return LEAST_SCALE;
  if (!ours.pawns) return scaleWithoutPawns(ours, theirs);
  if (ours.piecePoints - theirs.piecePoints > 3 || theirs.isBare) return FULL_SCALE;
  const lost = (endgamePart(tallyDrawishness(board, us)) * (FULL_BOARD - fullness(board))) / FULL_BOARD;
  return max(LEAST_SCALE, FULL_SCALE + lost);
}
