import { startPosition } from '../../src/chess/notation/fen.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';

/** Every `stride`th position of some random games, each with the moves that led to it. */
export function randomGames(games: number, stride: number) {
  const random = seededRandom(7);
  const found: Game[] = [];
  for (let count = 0; count < games; count++) {
    let game = Game.from(startPosition());
    while (game.moves.length < 240 && game.position.legalMoves().length > 0) {
      if ((game.moves.length + count) % stride === 0) found.push(game);
      game = game.play(pick(random, game.position.legalMoves()));
    }
  }
  return found;
}
