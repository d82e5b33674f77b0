import { startPosition } from '../../src/chess/notation/fen.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { type Player, playOut } from './players.ts';

/** Whole games from the start, colours alternating, and how `player` fared. */
export async function match(player: Player, opponent: Player, games: number, firstSeed: number): Promise<string> {
  const tally = { wins: 0, draws: 0, losses: 0 };
  const distinct = new Set<string>();
  for (let round = 0; round < games; round++) {
    const color = round % 2;
    const players = color === 0 ? [player, opponent] : [opponent, player];
    const game = await playOut(Game.from(startPosition()), players, firstSeed + round);
    const winner = outcomeOf(game)?.winner;
    tally[winner === undefined ? 'draws' : winner === color ? 'wins' : 'losses']++;
    distinct.add(game.moves.join());
  }
  const score = (100 * (tally.wins + tally.draws / 2)) / games;
  const results = `+${tally.wins} =${tally.draws} -${tally.losses}, ${distinct.size} different games`;
  return `${player.name} against ${opponent.name}: ${score.toFixed(1)}% (${results})`;
}
