import PQueue from 'p-queue';
import type { Analyser } from '../../engine/analyser.ts';
import type { Game } from '../../engine/rules/game.ts';
import { type Asking, Coach } from '../coach.ts';
import type { Explanation } from '../explanation.ts';
import { isSerious } from '../judge.ts';
import type { Review } from './review.ts';

/** Nodes for the first look at each position. */
export const REVIEW_EFFORT = 90_000;

export interface ReviewOptions extends Asking {
  onProgress?(done: number, total: number): void;
}

/**
 * Looks at every move quickly, and at each apparent mistake again with the effort of a game, so that the
 * review and a retry agree about it. The result does not depend on `size`, the number of threads.
 */
export async function reviewGame(
  game: Game,
  pool: Analyser & { readonly size: number },
  { onProgress, ...asking }: ReviewOptions = {},
): Promise<Review> {
  const [quick, thorough] = [new Coach(pool, REVIEW_EFFORT), new Coach(pool)];
  let done = 0;
  const explain = async (ply: number): Promise<Explanation> => {
    asking.signal?.throwIfAborted();
    const [before, move] = [game.upTo(ply), game.moves[ply]];
    const first = await quick.explain(before, move, asking);
    const final = isSerious(first.verdict) ? await thorough.explain(before, move, asking) : first;
    onProgress?.(++done, game.moves.length);
    return final;
  };
  // Neighbouring plies wait for the same analysis, so it takes more plies than threads to keep all busy.
  const queue = new PQueue({ concurrency: 2 * pool.size });
  try {
    return { game, you: asking.you, moves: await queue.addAll(game.moves.map((_, ply) => () => explain(ply))) };
  } finally {
    queue.clear();
  }
}
