/** Exercises in which one piece makes several moves, while the other side stands still. */
import { parseSan } from '../../../chess/notation/san.ts';
import { fromSquare, landingSquare, type Move } from '../../../chess/rules/move.ts';
import type { Position } from '../../../chess/rules/position.ts';
import type { Square } from '../../../chess/rules/square.ts';

export interface Route {
  readonly from: Square;
  readonly to: Square;
  readonly length: number;
}

/** Throws unless each move of `line` is legal once the other side has passed. */
export function routeOf(start: Position, line: string): Route {
  let position: Position | undefined = start;
  const moves = line.split(' ').map((san) => {
    const move = position && parseSan(position, san);
    if (move === undefined) throw new RangeError(`${san} is not a legal move in "${line}"`);
    position = position?.play(move).pass();
    return move;
  });
  return { from: fromSquare(moves[0]), to: landingSquare(moves[moves.length - 1]), length: moves.length };
}

/** The fewest moves that take the piece on `from` to `to`. A check would end the walk, so none is on the way. */
export function shortestWay(start: Position, from: Square, to: Square): Move[] | undefined {
  const seen = new Set([from]);
  const ways = [{ position: start, square: from, moves: [] as Move[] }];
  for (const { position, square, moves } of ways) {
    for (const move of position.legalMoves().filter((legal) => fromSquare(legal) === square)) {
      const next = landingSquare(move);
      if (next === to) return [...moves, move];
      const passed = seen.has(next) ? undefined : position.play(move).pass();
      if (!passed) continue;
      seen.add(next);
      ways.push({ position: passed, square: next, moves: [...moves, move] });
    }
  }
  return undefined;
}
