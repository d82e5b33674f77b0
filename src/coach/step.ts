import { makeSan } from '../chess/notation/san.ts';
import { fromSquare, isPromotion, landingSquare, type Move, victimSquare } from '../chess/rules/move.ts';
import { type Color, colorOf, EMPTY, KING, opposite, POINTS, type Role, roleOf } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import type { Square } from '../chess/rules/square.ts';

/** A piece or pawn where it stands. */
export interface Man {
  readonly color: Color;
  readonly role: Role;
  readonly square: Square;
}

/** One move of a line, with the boards on either side of it. */
export interface Step {
  readonly before: Position;
  readonly after: Position;
  readonly move: Move;
  readonly us: Color;
  readonly them: Color;
  readonly from: Square;
  readonly to: Square;
  /** The role that moved: a pawn, for a promotion. */
  readonly role: Role;
  /** The mover, where it lands. */
  readonly man: Man;
  readonly victim?: Man;
}

/** The square must be occupied. */
export function manAt(position: Position, square: Square): Man {
  const piece = position.pieceAt(square);
  return { color: colorOf(piece), role: roleOf(piece), square };
}

export function menOf(position: Position, color: Color, ...roles: Role[]): Man[] {
  const men = position.squaresOf(color).map((square) => manAt(position, square));
  return roles.length === 0 ? men : men.filter(({ role }) => roles.includes(role));
}

export const kingOf = (position: Position, color: Color): Man => manAt(position, position.kingOf(color));

/** Points, with the king above everything. */
export const worth = ({ role }: Pick<Man, 'role'>): number => (role === KING ? 100 : POINTS[role]);
export const dearestFirst = (men: readonly Man[]): Man[] => men.toSorted((a, b) => worth(b) - worth(a));

export function stepOf(before: Position, move: Move): Step {
  const after = before.play(move);
  const [from, to] = [fromSquare(move), landingSquare(move)];
  const victim = before.victimOf(move) === EMPTY ? undefined : manAt(before, victimSquare(move));
  const role = roleOf(before.pieceAt(from));
  return { before, after, move, us: before.turn, them: after.turn, from, to, role, man: manAt(after, to), victim };
}

/** Throws on a move that is not legal. */
export function stepsOf(start: Position, moves: readonly Move[]): Step[] {
  const steps: Step[] = [];
  for (const move of moves) steps.push(stepOf(steps.at(-1)?.after ?? start, move));
  return steps;
}

/** The board after a line, which must not be empty. */
export const endOf = (steps: readonly Step[]): Position => steps[steps.length - 1].after;
export const movesOf = (steps: readonly Step[]): Move[] => steps.map(({ move }) => move);
export const sanOf = ({ before, move }: Step): string => makeSan(before, move);
export const isForcing = ({ victim, after, move }: Step): boolean => !!victim || after.isCheck() || isPromotion(move);
export const isRecapture = (step: Step, prior?: Step): boolean => !!prior?.victim && prior.to === step.victim?.square;

/** The men of `color` that the one on `square` attacks or defends. */
export function menHit(position: Position, square: Square, color: Color): Man[] {
  const own = position.squaresOf(color);
  return position
    .attacksFrom(square)
    .filter((target) => own.includes(target))
    .map((target) => manAt(position, target));
}

export const isDefended = (position: Position, man: Man): boolean =>
  position.attackersOf(man.square, man.color).length > 0;

export const isAttacked = (position: Position, man: Man): boolean =>
  position.attackersOf(man.square, opposite(man.color)).length > 0;

/** Follows a man along a line, to the step that takes it. */
export function captureOf(man: Man, steps: readonly Step[]): Step | undefined {
  let square = man.square;
  for (const step of steps) {
    if (step.victim?.square === square) return step;
    if (step.from === square) square = step.to;
  }
  return undefined;
}
