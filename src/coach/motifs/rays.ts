import { BISHOP, type Color, opposite, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { type Position, squaresBetween } from '../../chess/rules/position.ts';
import { isDefended, type Man, menHit, menOf, type Step, worth } from '../step.ts';

/** A bishop, rook or queen that attacks one enemy man, with another next on the same line. */
export interface Ray {
  readonly by: Man;
  readonly front: Man;
  readonly behind: Man;
}

export function raysOf(position: Position, color: Color): Ray[] {
  const enemies = menOf(position, opposite(color));
  return menOf(position, color, BISHOP, ROOK, QUEEN).flatMap((by) =>
    menHit(position, by.square, opposite(color)).flatMap((front) =>
      enemies
        .filter(({ square }) => squaresBetween(by.square, square).includes(front.square))
        .filter(({ square }) => position.attackersOf(square, color, [front.square]).includes(by.square))
        .map((behind) => ({ by, front, behind })),
    ),
  );
}

/** The pins that `color` holds: the man behind is the dearer, and would be lost. */
export function pinsOf(position: Position, color: Color): Ray[] {
  return raysOf(position, color).filter(
    ({ by, front, behind }) =>
      front.role !== by.role &&
      worth(behind) > worth(front) &&
      (worth(behind) > worth(by) || !isDefended(position, behind)),
  );
}

/** The attacks that a move opens by stepping off a line. */
export function uncovered({ after, us, them, from, to }: Step): { by: Man; target: Man }[] {
  return menOf(after, us, BISHOP, ROOK, QUEEN)
    .filter(({ square }) => square !== to)
    .flatMap((by) =>
      menHit(after, by.square, them)
        .filter(({ square }) => squaresBetween(by.square, square).includes(from))
        .map((target) => ({ by, target })),
    );
}
