/** Plain facts about a board, shared by the coach's reasons and its advice. */

import { BISHOP, COLORS, type Color, KING, KNIGHT, opposite, PAWN, pieceOf } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, forward, isOnRookFile, rankOf, relativeRank, type Square } from '../../chess/rules/square.ts';
import {
  isBackward,
  isDoubled,
  isHole,
  isIsolated,
  isPassed,
  pawnGuards,
  pawnsOnFile,
} from '../../engine/levels/structure.ts';
import { type Man, menHit, menOf, type Step } from '../step.ts';

/** d4, e4, d5 and e5. */
export const CENTRE: readonly Square[] = [27, 28, 35, 36];

export const isMinor = ({ role }: Pick<Man, 'role'>): boolean => role === KNIGHT || role === BISHOP;
export const isPiece = ({ role }: Pick<Man, 'role'>): boolean => role !== PAWN && role !== KING;
export const piecesOf = (position: Position, color: Color): Man[] => menOf(position, color).filter(isPiece);
export const rankFor = ({ color, square }: Man): number => relativeRank(color, square);
export const isPawnEnding = (position: Position): boolean =>
  COLORS.every((color) => piecesOf(position, color).length === 0);

/** In rook steps from the four centre squares. */
export const centreDistance = (square: Square): number =>
  Math.abs(fileOf(square) - 3.5) + Math.abs(rankOf(square) - 3.5) - 1;

/** Knights and bishops on the back rank, early enough in the game for that to mean "not yet out". */
export const sleepers = (position: Position, color: Color): Man[] =>
  position.fullmoves > 20 ? [] : menOf(position, color, KNIGHT, BISHOP).filter((man) => rankFor(man) === 0);

/** The squares that a piece, standing where `man` says, can go to without an enemy pawn taking it. */
export function freedom(position: Position, man: Man): Square[] {
  const own = position.squaresOf(man.color);
  return position
    .attacksFrom(man.square, pieceOf(man.color, man.role))
    .filter((square) => !own.includes(square) && !pawnGuards(position, opposite(man.color), square));
}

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

export function isOutpost(position: Position, color: Color, square: Square): boolean {
  const rank = relativeRank(color, square);
  const isUseful = rank >= 3 && rank <= 5 && !isOnRookFile(square);
  return isUseful && isHole(position, square, color) && pawnGuards(position, color, square);
}

export type Weakness = 'isolated' | 'backward' | 'doubled';

export function weaknessOf(position: Position, pawn: Square): Weakness | undefined {
  if (isDoubled(position, pawn)) return 'doubled';
  if (isIsolated(position, pawn)) return 'isolated';
  return isBackward(position, pawn) ? 'backward' : undefined;
}

/** A side's passed pawns, the most advanced first. One that can be taken en passant has not got past yet. */
export function passersOf(position: Position, color: Color): Man[] {
  return menOf(position, color, PAWN)
    .filter(({ square }) => isPassed(position, square) && position.epSquare !== square - forward(color))
    .sort((a, b) => rankFor(b) - rankFor(a));
}

/** The pawns on the king's file and beside it, up to two ranks ahead. */
export function shieldOf(position: Position, color: Color): Man[] {
  const king = position.kingOf(color);
  return menOf(position, color, PAWN).filter((pawn) => {
    const ahead = rankFor(pawn) - relativeRank(color, king);
    return Math.abs(fileOf(pawn.square) - fileOf(king)) <= 1 && ahead >= 1 && ahead <= 2;
  });
}

export const kingZone = (position: Position, color: Color): Square[] => position.attacksFrom(position.kingOf(color));

/** On the a- to c-files or the f- to h-files, and no further up than the second rank. */
export function isKingOnWing(position: Position, color: Color): boolean {
  const king = position.kingOf(color);
  return Math.abs(fileOf(king) - 3.5) > 1 && relativeRank(color, king) <= 1;
}
