/** A review with scores and lines but no words, at a thirtieth of the effort, so that thousands of games are affordable. */
import type { Game } from '../../src/chess/rules/game.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { COLORS, type Color } from '../../src/chess/rules/piece.ts';
import { scoreBefore } from '../../src/coach/analyses.ts';
import type { Explanation } from '../../src/coach/explanation.ts';
import { judge, lossOf } from '../../src/coach/judge.ts';
import type { Review } from '../../src/coach/review/review.ts';
import type { Line } from '../../src/engine/analyser.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';

export interface Effort {
  /** Nodes for every position. */
  readonly first: number;
  /** Nodes for the positions before and after a move that seems to lose `DOUBTFUL` points. */
  readonly second: number;
}

export const EFFORT: Effort = { first: 1500, second: 10_000 };
const DOUBTFUL = 7;

const searcher = new Searcher();

/** The best line from each position of a game. The last has none if the game ends there. */
export type Skim = readonly (Line | null)[];

function explanationAt(game: Game, skim: Skim, ply: number): Explanation {
  const [position, move, best, next] = [game.positions[ply], game.moves[ply], skim[ply] as Line, skim[ply + 1]];
  const end = game.positions[ply + 1].isCheckmate() ? { mate: 1 } : { cp: 0 };
  const isBest = move === best.moves[0];
  const score = isBest ? best.score : next ? scoreBefore(next.score) : end;
  const [verdict, loss] = [isBest ? 'best' : judge(best.score, score), lossOf(best.score, score)] as const;
  const line = [move, ...(next?.moves ?? [])];
  return { position, move, verdict, score, loss, line, best, reasons: [], text: '', squares: [] };
}

/** Only the moves of `sides` get a second look. */
export function skimGame(game: Game, sides: readonly Color[] = COLORS, effort = EFFORT): Skim {
  const search = (ply: number, nodes: number): Line | null =>
    ply === game.moves.length && outcomeOf(game)
      ? null
      : searcher.search({ game: game.upTo(ply), limits: { nodes } }).lines[0];
  const skim = game.positions.map((_, ply) => search(ply, effort.first));
  const doubtful = [...game.moves.keys()].filter(
    (ply) => sides.includes(game.positions[ply].turn) && explanationAt(game, skim, ply).loss >= DOUBTFUL,
  );
  for (const ply of new Set(doubtful.flatMap((each) => [each, each + 1]))) skim[ply] = search(ply, effort.second);
  return skim;
}

export const reviewOf = (game: Game, skim: Skim): Review => ({
  game,
  moves: game.moves.map((_, ply) => explanationAt(game, skim, ply)),
});
