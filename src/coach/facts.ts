/** Plain facts about a board, shared by the coach's reasons and its advice. */

import { toSquare } from '../chess/rules/move.ts';
import { BISHOP, COLORS, type Color, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { fileOf, rankOf, relativeRank, type Square } from '../chess/rules/square.ts';
import { pawnsOnFile } from '../engine/levels/structure.ts';
import { type Man, menHit, menOf, type Step, stepOf, worth } from './step.ts';

export const isMinor = ({ role }: Pick<Man, 'role'>): boolean => role === KNIGHT || role === BISHOP;
export const isPiece = ({ role }: Pick<Man, 'role'>): boolean => role !== PAWN && role !== KING;
export const piecesOf = (position: Position, color: Color): Man[] => menOf(position, color).filter(isPiece);
export const rankFor = ({ color, square }: Man): number => relativeRank(color, square);
/** In rook steps from the four centre squares. */
export const centreDistance = (square: Square): number =>
  Math.abs(fileOf(square) - 3.5) + Math.abs(rankOf(square) - 3.5) - 1;

/** The mover, where it stood. */
export const moverOf = ({ us, role, from }: Step): Man => ({ color: us, role, square: from });

/** The squares that the mover attacks now and did not before. */
export function newlyCovered({ before, after, from, to }: Step): Square[] {
  const old = before.attacksFrom(from);
  return after.attacksFrom(to).filter((square) => square !== from && !old.includes(square));
}

export function newlyHit(step: Step, color: Color): Man[] {
  const covered = newlyCovered(step);
  return menHit(step.after, step.to, color).filter(({ square }) => covered.includes(square));
}

export const isOpenFile = (position: Position, file: number): boolean =>
  COLORS.every((color) => pawnsOnFile(position, color, file).length === 0);

/** The pawns on the king's file and beside it, up to two ranks ahead. */
export function shieldOf(position: Position, color: Color): Man[] {
  const king = position.kingOf(color);
  return menOf(position, color, PAWN).filter((pawn) => {
    const ahead = rankFor(pawn) - relativeRank(color, king);
    return Math.abs(fileOf(pawn.square) - fileOf(king)) <= 1 && ahead >= 1 && ahead <= 2;
  });
}

export const kingZone = (position: Position, color: Color): Square[] => position.attacksFrom(position.kingOf(color));

/** A queen and another piece, or four pieces. */
export function canAttackKing(position: Position, attacker: Color): boolean {
  return piecesOf(position, attacker).length >= (position.count(attacker, QUEEN) > 0 ? 2 : 4);
}

/** The side to move has few moves, and one piece at most. */
export const mayBeInZugzwang = (position: Position): boolean =>
  piecesOf(position, position.turn).length <= 1 && position.legalMoves().length <= 12;

/** Whether `next` brings the other rook behind the one that `step` has moved up its file. */
export const isDoubling = (step: Step, next: Step): boolean =>
  [step, next].every(({ role, to }) => role === ROOK && fileOf(to) === fileOf(step.from)) &&
  fileOf(next.from) !== fileOf(step.from) &&
  next.after.attacksFrom(next.to).includes(step.to);

/** Whether a pawn takes back where a piece could as well, so that the damage to the pawns is by choice. */
export const isPawnsChoice = ({ before, role, to, victim }: Step): boolean =>
  role === PAWN &&
  !!victim &&
  before
    .legalMoves()
    .some((move) => toSquare(move) === to && isMinor(stepOf(before, move)) && before.exchange(move) >= worth(victim));
