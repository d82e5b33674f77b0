import { pick, seededRandom } from '../../src/chess/random.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { chooseMove } from '../../src/engine/levels/choose.ts';
import { type Strength, strengthName } from '../../src/engine/levels/strength.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';

/** About a hundredth of what Master searches in its usual second, so that its matches are affordable. */
export const MASTER_NODES = 5000;

export interface Player {
  readonly name: string;
  move(game: Game, seed: number): Move | Promise<Move>;
}

const searcher = new Searcher();

export function levelPlayer(strength: Strength): Player {
  const limits = strength.level === 'master' ? { nodes: MASTER_NODES } : undefined;
  return {
    name: strengthName(strength),
    move: (game, seed) => chooseMove(searcher, { game, ...strength, seed, limits }).move,
  };
}

export const RANDOM_PLAYER: Player = {
  name: 'random moves',
  move: (game, seed) => pick(seededRandom(seed, game.moves.length), game.position.legalMoves()),
};

/** Plays until the game ends, or has `plies` plies. `players` are White and Black. */
export async function playOut(start: Game, players: readonly Player[], seed: number, plies = Infinity): Promise<Game> {
  let game = start;
  while (game.moves.length < plies && !outcomeOf(game)) {
    const { turn } = game.position;
    game = game.play(await players[turn].move(game, 2 * seed + turn));
  }
  return game;
}
