import { roleName } from '../../chess/rules/piece.ts';
import { fileName, fileOf, type Square } from '../../chess/rules/square.ts';
import type { Step } from '../step.ts';

/** The piece that moves: "the knight". */
export const mover = ({ role }: Step): string => `the ${roleName(role)}`;
export const fileInWords = (square: Square): string => `${fileName(fileOf(square))}-file`;

export function wingOf(square: Square): string {
  if (fileOf(square) <= 2) return 'on the queenside';
  return fileOf(square) >= 5 ? 'on the kingside' : 'in the centre';
}
