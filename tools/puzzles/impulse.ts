/** The moves that a club player's hand goes to before any calculation, by the habits that our levels have. */

import type { Random } from '../../src/chess/random.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { habitPull } from '../../src/engine/levels/pulls.ts';
import { sceneOf } from '../../src/engine/levels/scene.ts';

const RATING = 1500;

/** How likely each of `moves` is to be played. The chances add up to 1. */
export function appealOf(game: Game, moves: readonly Move[]): number[] {
  const scene = sceneOf(game);
  const weights = moves.map((move) => Math.exp(habitPull(scene, move, RATING) / 100));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** The likeliest first. With `random`, in an order drawn by their chances. */
export function byAppeal(game: Game, moves: readonly Move[], random?: Random): Move[] {
  const ranks = appealOf(game, moves).map((chance) => (random ? -Math.log(random()) : 1) / chance);
  return moves
    .map((move, at) => ({ move, rank: ranks[at] }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ move }) => move);
}
