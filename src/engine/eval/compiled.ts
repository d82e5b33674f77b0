/** What the compiled search and the compiled trace have in common. */
import type { Constants } from '../../chess/rules/compiled.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';

export interface CompiledEvaluation extends Constants<'WEIGHTS_AT' | 'KNOWS_DRAWS_AT'> {
  boardAddress(): number;
  startGame(): void;
  playInGame(move: Move): void;
}

/** Sets the game's position up, by way of its last `plies` moves. */
export function loadGame(memory: WebAssembly.Memory, compiled: CompiledEvaluation, game: Game, plies: number): void {
  const first = Math.max(0, game.moves.length - plies);
  game.positions[first].toBoard().copyTo(memory, compiled.boardAddress());
  compiled.startGame();
  for (const move of game.moves.slice(first)) compiled.playInGame(move);
}
