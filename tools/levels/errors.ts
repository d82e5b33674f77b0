import { startPosition } from '../../src/engine/notation/fen.ts';
import { Game } from '../../src/engine/rules/game.ts';
import type { Judge } from './judge.ts';
import { isCounted, LAST_COUNTED_MOVE } from './people.ts';
import { type Player, playOut } from './players.ts';

const BLUNDER = 15;
const UNDECIDED = { least: 10, most: 90 };

/** A game of the player against itself, as people meet others of their rating, as far as moves are counted. */
export const selfPlay = (player: Player, seed: number): Promise<Game> =>
  playOut(Game.from(startPosition()), [player, player], seed, 2 * LAST_COUNTED_MOVE);

/** The Win% lost by each counted move in an undecided position. */
async function lossesIn(game: Game, judge: Judge): Promise<number[]> {
  const losses: number[] = [];
  for (const [ply, move] of game.moves.entries()) {
    const position = game.positions[ply];
    if (!isCounted(position)) continue;
    const chances = await judge.chances(position);
    if (chances >= UNDECIDED.least && chances <= UNDECIDED.most) losses.push(await judge.loss(position, move));
  }
  return losses;
}

export async function errorProfile(player: Player, judge: Judge, moves: number, firstSeed: number): Promise<string> {
  const losses: number[] = [];
  for (let seed = firstSeed; losses.length < moves; seed++) {
    losses.push(...(await lossesIn(await selfPlay(player, seed), judge)));
  }
  const mean = losses.reduce((sum, loss) => sum + loss) / losses.length;
  const blunders = (100 * losses.filter((loss) => loss >= BLUNDER).length) / losses.length;
  return `${player.name}: ${losses.length} moves, mean loss ${mean.toFixed(2)}, blunders per 100 ${blunders.toFixed(1)}`;
}
