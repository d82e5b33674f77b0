import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { GAME_EFFORT } from '../../src/coach/coach.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';

/** Most puzzles need only the first. */
const EFFORTS = [2000, 20_000, GAME_EFFORT];
const searcher = new Searcher();

function finds(game: Game, move: Move): boolean {
  if (game.position.play(move).isCheckmate()) return true;
  return EFFORTS.some((nodes) => searcher.search({ game, limits: { nodes } }).lines[0].moves[0] === move);
}

/** Whether our engine chooses each of the solver's moves, with no more effort than the coach spends. */
export const ownEngineSolves = ({ game, solution }: Tactics): boolean =>
  solution.every((move, ply) => ply % 2 === 1 || finds(Game.from(game.position, solution.slice(0, ply)), move));
