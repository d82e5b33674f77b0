/** Plain facts about a board or a line that several ideas need. */
import { fromSquare, type Move, toSquare } from '../../chess/rules/move.ts';
import { type Color, KING, PAWN, type Role, roleOf } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, parseSquare, relativeSquare, type Square, squareAt } from '../../chess/rules/square.ts';
import { type Man, menOf, type Step } from '../step.ts';

export const isPiece = ({ role }: Pick<Man, 'role'>): boolean => role !== PAWN && role !== KING;
export const piecesOf = (position: Position, color: Color): Man[] => menOf(position, color).filter(isPiece);
export const queeningSquare = ({ color, square }: Man): Square => relativeSquare(color, squareAt(fileOf(square), 7));

/** Names squares as a book does, for White attacking on the kingside, whichever `color` attacks the wing of `near`. */
export function bookSquares(color: Color, near: Square): (name: string) => Square {
  const mirror = fileOf(near) < 4 ? 7 : 0;
  return (name) => relativeSquare(color, parseSquare(name) as Square) ^ mirror;
}

/** The legal moves to a square: all of them, or those of one role. */
export const movesTo = (position: Position, square: Square, role?: Role): Move[] =>
  position
    .legalMoves()
    .filter((move) => toSquare(move) === square && (!role || roleOf(position.pieceAt(fromSquare(move))) === role));

/** Where the man that makes the last of `steps` stood before the first. */
export const originOf = (steps: readonly Step[]): Square =>
  steps.reduceRight(
    (square, { us, from, to }) => (us === steps[steps.length - 1].us && to === square ? from : square),
    steps[steps.length - 1].to,
  );
