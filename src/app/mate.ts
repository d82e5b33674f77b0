/** Why a mate is mate: what gives the check, and what takes each flight square from the king. */
import { colorOf, EMPTY, opposite, roleName, roleOf } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { type Square, squareName } from '../chess/rules/square.ts';
import { listInWords } from '../chess/text.ts';
import type { Shape } from './view.ts';

/** The squares beside the king that none of its own pieces is on, each with a piece that guards it. */
function flightsOf(position: Position): { square: Square; guard: Square }[] {
  const king = position.kingOf(position.turn);
  return position
    .attacksFrom(king)
    .filter((square) => position.pieceAt(square) === EMPTY || colorOf(position.pieceAt(square)) !== position.turn)
    .map((square) => ({ square, guard: position.attackersOf(square, opposite(position.turn), [king])[0] }));
}

/** The checking piece's own squares go without an arrow, or the board would be all arrows. */
export function mateShapes(position: Position): Shape[] {
  const checkers = position.checkers();
  return [
    ...flightsOf(position).flatMap(({ square, guard }): Shape[] => [
      { role: 'danger', from: square },
      ...(checkers.includes(guard) ? [] : [{ role: 'target', from: guard, to: square } as const]),
    ]),
    ...checkers.map((from): Shape => ({ role: 'danger', from, to: position.kingOf(position.turn) })),
  ];
}

export function flightsInWords(position: Position): string {
  const flights = flightsOf(position);
  if (flights.length === 0) return "The king's own pieces stand on every square beside it.";
  const guards = [...new Set(flights.map(({ guard }) => guard))].map((guard) => {
    const squares = flights.filter((flight) => flight.guard === guard).map(({ square }) => squareName(square));
    return `the ${roleName(roleOf(position.pieceAt(guard)))} on ${squareName(guard)} guards ${listInWords(squares)}`;
  });
  return `The king has no way out: ${guards.join('; ')}.`;
}
