import { BISHOP, EMPTY, KNIGHT, opposite, pieceOf, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, relativeRank, type Square } from '../../chess/rules/square.ts';
import { type Man, manAt, menOf, worth } from '../step.ts';
import { freedom, isMinor, isOpenFile, isOutpost } from '../strategy/features.ts';

/** The squares that a well-placed piece reaches, by role. */
const USUAL_FREEDOM = [0, 0, 6, 8, 9];
/** A new home must be this much better, as a share of the usual freedom. */
const MIN_GAIN = 0.3;
const POST_BONUS = 0.5;
const DETOUR_COST = 0.2;

/** A piece with little to do, and the one or two moves that take it somewhere better. */
export interface Rehoming {
  readonly man: Man;
  readonly route: readonly Square[];
}

function activityOf(position: Position, man: Man): number {
  const hasPost = isMinor(man) ? isOutpost(position, man.color, man.square) : isOpenFile(position, fileOf(man.square));
  return freedom(position, man).length / USUAL_FREEDOM[man.role] + (hasPost ? POST_BONUS : 0);
}

function isSafe(position: Position, man: Man, square: Square): boolean {
  const enemies = position.attackersOf(square, opposite(man.color), [man.square]);
  const friends = position.attackersOf(square, man.color, [man.square]);
  return friends.length >= enemies.length && enemies.every((enemy) => worth(manAt(position, enemy)) >= worth(man));
}

function routesOf(position: Position, man: Man): Square[][] {
  const hops = (from: Square): Square[] =>
    position
      .attacksFrom(from, pieceOf(man.color, man.role))
      .filter((square) => position.pieceAt(square) === EMPTY && isSafe(position, man, square));
  // While minor pieces are about, a rook's home is on a file, not out among them.
  const isHome = (square: Square): boolean => man.role !== ROOK || relativeRank(man.color, square) % 6 === 0;
  const routes = hops(man.square).flatMap((first) => [[first], ...hops(first).map((second) => [first, second])]);
  return routes.filter((route) => isHome(route[route.length - 1]));
}

/** The least active piece of the side to move that has a clearly better square in reach. */
export function worstPiece(position: Position): Rehoming | undefined {
  const pieces = menOf(position, position.turn, KNIGHT, BISHOP, ROOK)
    .filter(({ square }) => position.pinnerOf(square) === undefined)
    .sort((a, b) => activityOf(position, a) - activityOf(position, b));
  for (const man of pieces.filter((piece) => activityOf(position, piece) < 0.8)) {
    const merit = (route: readonly Square[]): number =>
      activityOf(position, { ...man, square: route[route.length - 1] }) - DETOUR_COST * (route.length - 1);
    const [route] = routesOf(position, man).sort((a, b) => merit(b) - merit(a));
    if (route && merit(route) >= activityOf(position, man) + MIN_GAIN) return { man, route };
  }
  return undefined;
}
