/** Pawn structure as the rules alone show it. The predicates on a pawn take the square it stands on. */
import { type Color, colorOf, opposite, PAWN, roleOf } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, forward, relativeRank, type Square } from '../../chess/rules/square.ts';

export const pawnsOnFile = (position: Position, color: Color, file: number): Square[] =>
  position.squaresOf(color, PAWN).filter((pawn) => fileOf(pawn) === file);

const pawnsBeside = (position: Position, color: Color, square: Square): Square[] =>
  position.squaresOf(color, PAWN).filter((pawn) => Math.abs(fileOf(pawn) - fileOf(square)) === 1);

const ownerOf = (position: Position, pawn: Square): Color => colorOf(position.pieceAt(pawn));

export const pawnGuards = (position: Position, color: Color, square: Square): boolean =>
  position.attackersOf(square, color).some((from) => roleOf(position.pieceAt(from)) === PAWN);

/** Whether no pawn of the side facing `forColor` defends the square, or could by advancing. */
export function isHole(position: Position, square: Square, forColor: Color): boolean {
  const owner = opposite(forColor);
  return pawnsBeside(position, owner, square).every((pawn) => relativeRank(owner, pawn) >= relativeRank(owner, square));
}

export const isIsolated = (position: Position, pawn: Square): boolean =>
  pawnsBeside(position, ownerOf(position, pawn), pawn).length === 0;

export const isDoubled = (position: Position, pawn: Square): boolean =>
  pawnsOnFile(position, ownerOf(position, pawn), fileOf(pawn)).length > 1;

/** Behind all its neighbours, with an enemy pawn guarding the square in front of it. */
export function isBackward(position: Position, pawn: Square): boolean {
  const owner = ownerOf(position, pawn);
  const neighbours = pawnsBeside(position, owner, pawn);
  return (
    neighbours.length > 0 &&
    neighbours.every((other) => relativeRank(owner, other) > relativeRank(owner, pawn)) &&
    pawnGuards(position, opposite(owner), pawn + forward(owner))
  );
}

/** No enemy pawn is ahead of it on its own file or the two beside it. */
export function isPassed(position: Position, pawn: Square): boolean {
  const owner = ownerOf(position, pawn);
  return position
    .squaresOf(opposite(owner), PAWN)
    .every(
      (other) => Math.abs(fileOf(other) - fileOf(pawn)) > 1 || relativeRank(owner, other) <= relativeRank(owner, pawn),
    );
}
