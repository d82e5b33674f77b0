import PQueue from 'p-queue';
import type { Game } from '../../chess/rules/game.ts';
import type { Analyser } from '../../engine/analyser.ts';
import { type Asking, Coach, GAME_EFFORT } from '../coach.ts';
import type { Explanation } from '../explanation.ts';
import { isSerious } from '../judge.ts';
import { keyMoments } from './moments.ts';
import type { Review } from './review.ts';

/** The share of a game's effort for the first look at each move. */
const FIRST_LOOK = 1 / 4;

export interface ReviewOptions extends Asking {
  readonly nodes?: number;
  onProgress?(done: number, total: number): void;
}

/**
 * Mistakes, blunders and key moments are looked at again with a game's full effort, so that the review says of them
 * just what `explain` and a retry say. The result does not depend on `size`, the number of threads.
 */
export async function reviewGame(
  game: Game,
  pool: Analyser & { readonly size: number },
  { onProgress, nodes = GAME_EFFORT, ...asking }: ReviewOptions = {},
): Promise<Review> {
  const [quick, full] = [new Coach(pool, Math.ceil(nodes * FIRST_LOOK)), new Coach(pool, nodes)];
  const [moves, settled] = [[] as Explanation[], new Set<number>()];
  const review = { game, you: asking.you, moves };
  const look = async (coach: Coach, ply: number): Promise<void> => {
    asking.signal?.throwIfAborted();
    moves[ply] = await coach.explain(game.upTo(ply), game.moves[ply], asking);
    if (coach === full) settled.add(ply);
  };
  let done = 0;
  const explain = async (ply: number): Promise<void> => {
    await look(quick, ply);
    if (isSerious(moves[ply].verdict)) await look(full, ply);
    onProgress?.(++done, game.moves.length);
  };
  // A second look may take a move off the list, and so bring another onto it.
  const unsettled = (): number[] => keyMoments(review).filter((ply) => !settled.has(ply));
  // Neighbouring plies wait for the same analysis, so it takes more plies than threads to keep all busy.
  const queue = new PQueue({ concurrency: 2 * pool.size });
  try {
    await queue.addAll(game.moves.map((_, ply) => () => explain(ply)));
    while (unsettled().length > 0) await queue.addAll(unsettled().map((ply) => () => look(full, ply)));
    return review;
  } finally {
    queue.clear();
  }
}
