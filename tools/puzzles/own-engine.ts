import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { GAME_EFFORT } from '../../src/coach/coach.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';

/** Most puzzles need only the first. */
const EFFORTS = [3000, 30_000, GAME_EFFORT];
const searcher = new Searcher();

/** Whether our engine chooses `move`, or another mate in one, with no more effort than the coach spends. */
export function ownEngineFinds(game: Game, move: Move): boolean {
  if (game.position.play(move).isCheckmate()) return true;
  return EFFORTS.some((nodes) => searcher.search({ game, limits: { nodes } }).lines[0].moves[0] === move);
}
