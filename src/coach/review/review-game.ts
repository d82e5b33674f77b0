import PQueue from 'p-queue';
import type { Game } from '../../chess/rules/game.ts';
import type { Analyser } from '../../engine/analyser.ts';
import { type Asking, Coach } from '../coach.ts';
import type { Explanation } from '../explanation.ts';
import type { Review } from './review.ts';

export interface ReviewOptions extends Asking {
  readonly nodes?: number;
  onProgress?(done: number, total: number): void;
}

/** It takes the effort of a game, so that it says what `explain` says. The number of threads, `size`, plays no part. */
export async function reviewGame(
  game: Game,
  pool: Analyser & { readonly size: number },
  { onProgress, nodes, ...asking }: ReviewOptions = {},
): Promise<Review> {
  const coach = new Coach(pool, nodes);
  let done = 0;
  const explain = async (ply: number): Promise<Explanation> => {
    asking.signal?.throwIfAborted();
    const explanation = await coach.explain(game.upTo(ply), game.moves[ply], asking);
    onProgress?.(++done, game.moves.length);
    return explanation;
  };
  // Neighbouring plies wait for the same analysis, so it takes more plies than threads to keep all busy.
  const queue = new PQueue({ concurrency: 2 * pool.size });
  try {
    return { game, you: asking.you, moves: await queue.addAll(game.moves.map((_, ply) => () => explain(ply))) };
  } finally {
    queue.clear();
  }
}
