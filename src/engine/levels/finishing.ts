/** How a player with no endgame theory still wins a won game: run the pawns, fence the king in, bring one's own. */

import { fromSquare, type Move, toSquare } from '../../chess/rules/move.ts';
import { type Color, KING, opposite, PAWN, pieceOf, QUEEN, roleOf } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, isOnRookFile, rankOf, relativeRank, type Square } from '../../chess/rules/square.ts';

const WINNING_LEAD = 4;
const LAST_PIECE_POINTS = 5;
/* In centipawns. */
const PER_SQUARE_OF_ROOM = 4;
const PER_KING_STEP = 7;
/** Against a king on the edge, one's own king gets nowhere along that edge. */
const KING_ON_EDGE = -17;
const PER_PAWN_RANK = 14;

/** Whether the mover is far ahead, against a king with one piece at most. */
export function isFinishing(position: Position): boolean {
  const { turn } = position;
  return position.materialLead(turn) >= WINNING_LEAD && position.piecePoints(opposite(turn)) <= LAST_PIECE_POINTS;
}

export const isQueenAgainstKing = (position: Position): boolean =>
  position.count(position.turn, QUEEN) > 0 && position.squaresOf(opposite(position.turn)).length === 1;

/** How many squares the king of `color` could walk to if nothing else moved. */
function roomOf(position: Position, color: Color): number {
  const king = position.kingOf(color);
  const room = new Set([king]);
  for (const square of room) {
    for (const next of position.attacksFrom(square, pieceOf(color, KING))) {
      if (!room.has(next) && position.attackersOf(next, opposite(color), [king]).length === 0) room.add(next);
    }
  }
  return room.size;
}

const stepsBetween = (a: Square, b: Square): number =>
  Math.abs(fileOf(a) - fileOf(b)) + Math.abs(rankOf(a) - rankOf(b));

const isOnEdge = (square: Square): boolean => isOnRookFile(square) || rankOf(square) % 7 === 0;

/** In centipawns, to compare with the other moves of the position. */
export function finishingPull(position: Position, move: Move): number {
  const { turn } = position;
  const after = position.play(move);
  const isPawnMove = roleOf(position.pieceAt(fromSquare(move))) === PAWN;
  const roomTaken = roomOf(position, after.turn) - roomOf(after, after.turn);
  const theirKing = position.kingOf(after.turn);
  const stepsCloser = stepsBetween(position.kingOf(turn), theirKing) - stepsBetween(after.kingOf(turn), theirKing);
  return (
    PER_SQUARE_OF_ROOM * roomTaken +
    PER_KING_STEP * stepsCloser +
    (isOnEdge(after.kingOf(turn)) ? KING_ON_EDGE : 0) +
    (isPawnMove ? PER_PAWN_RANK * relativeRank(turn, toSquare(move)) : 0)
  );
}
