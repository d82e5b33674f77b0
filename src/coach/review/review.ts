import type { Game } from '../../chess/rules/game.ts';
import { type Color, WHITE } from '../../chess/rules/piece.ts';
import { type Score, winPercent } from '../../chess/score.ts';
import type { Explanation } from '../explanation.ts';
import { gameAccuracy } from './accuracy.ts';

/** Further on, a line is the engine's guess. */
export const PLIES_OF_A_LINE = 8;

/** The coach on every move of a game. */
export interface Review {
  readonly game: Game;
  /** The side that the words call "you". */
  readonly you?: Color;
  /** By ply. */
  readonly moves: readonly Explanation[];
}

export const moverOf = ({ position }: Explanation): Color => position.turn;

export function whiteChances(score: Score, seenBy: Color): number {
  return seenBy === WHITE ? winPercent(score) : 100 - winPercent(score);
}

/** White's winning chances before the first move, and after each. */
export function chancesOf({ moves }: Review): number[] {
  const before = moves.length > 0 ? whiteChances(moves[0].best.score, moverOf(moves[0])) : 50;
  return [before, ...moves.map((move) => whiteChances(move.score, moverOf(move)))];
}

/** Undefined for a side that made no move. */
export function sideAccuracy(review: Review, color: Color): number | undefined {
  return gameAccuracy(chancesOf(review), review.game.start.turn, color);
}

/** The plies whose move passes a test, in order. */
export function pliesWhere({ moves }: Review, test: (move: Explanation, ply: number) => boolean): number[] {
  return moves.flatMap((move, ply) => (test(move, ply) ? ply : []));
}
