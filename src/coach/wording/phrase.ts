import { roleName } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileName, fileOf, type Square } from '../../chess/rules/square.ts';
import { isPassed } from '../../engine/levels/structure.ts';
import type { Man, Step } from '../step.ts';
import { weaknessOf } from '../strategy/features.ts';
import type { Point, Theme } from '../strategy/point.ts';
import type { Narrator } from './narrator.ts';

/** A predicate in the present tense, whose subject is the move. */
export type Phrase = (say: Narrator, point: Point, step: Step) => string;
export type Phrases = Partial<Record<Theme, Phrase>>;

/** The piece that moves: "the knight". */
export const mover = ({ role }: Step): string => `the ${roleName(role)}`;
export const fileInWords = (square: Square): string => `${fileName(fileOf(square))}-file`;

export function wingOf(square: Square): string {
  if (fileOf(square) <= 2) return 'on the queenside';
  return fileOf(square) >= 5 ? 'on the kingside' : 'in the centre';
}

/** "the isolated pawn on d5". */
export const weakPawn = (say: Narrator, position: Position, pawn: Man): string =>
  say.man(
    pawn,
    isPassed(position, pawn.square)
      ? say.term('passed', '')
      : say.term(weaknessOf(position, pawn.square) ?? 'weak', 'weak'),
  );
