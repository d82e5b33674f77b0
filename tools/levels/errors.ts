import { startPosition } from '../../src/chess/notation/fen.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Judge } from './judge.ts';
import { isCounted, LAST_COUNTED_MOVE, type Turn, turnsOf } from './people.ts';
import { type Player, playOut } from './players.ts';

const BLUNDER = 15;
const UNDECIDED = { least: 10, most: 90 };

/** A game of the player against itself, as people meet others of their rating, as far as moves are counted. */
export const selfPlay = (player: Player, seed: number): Promise<Game> =>
  playOut(Game.from(startPosition()), [player, player], seed, 2 * LAST_COUNTED_MOVE);

export async function* ownGames(player: Player, firstSeed: number): AsyncGenerator<Turn[]> {
  for (let seed = firstSeed; ; seed++) yield turnsOf(await selfPlay(player, seed));
}

/** The Win% lost by moves in undecided positions, from whole games until there are `moves` of them. */
export async function errorProfile(
  games: Iterable<Turn[]> | AsyncIterable<Turn[]>,
  judge: Judge,
  moves: number,
): Promise<string> {
  const losses: number[] = [];
  for await (const turns of games) {
    for (const { game, move } of turns.filter(isCounted)) {
      if (await judge.isRout(game.position)) continue;
      const chances = await judge.chances(game.position);
      if (chances >= UNDECIDED.least && chances <= UNDECIDED.most) losses.push(await judge.loss(game.position, move));
    }
    if (losses.length >= moves) break;
  }
  const mean = losses.reduce((sum, loss) => sum + loss) / losses.length;
  const blunders = (100 * losses.filter((loss) => loss >= BLUNDER).length) / losses.length;
  return `${losses.length} moves, mean loss ${mean.toFixed(2)}, blunders per 100 ${blunders.toFixed(1)}`;
}
