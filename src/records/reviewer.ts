import type { Game } from '../chess/rules/game.ts';
import type { AnalyserPool } from '../coach/review/analyser-pool.ts';
import type { Review } from '../coach/review/review.ts';
import { type ReviewOptions, reviewGame } from '../coach/review/review-game.ts';
import { learnFrom } from './findings.ts';
import type { Store } from './store.ts';
import type { Subject } from './subject.ts';

export interface AnalysisOptions extends ReviewOptions {
  /** Analyse even if a review is kept. */
  readonly isFresh?: boolean;
}

interface ReviewServices {
  readonly store: Store;
  date(): Date;
  openPool(): Promise<AnalyserPool>;
}

/** One that speaks of White and Black will do for either side. */
export function keptReview(store: Store, game: Game, you?: Subject['side']): Review | undefined {
  return store.reviews.get(game, you) ?? (you === undefined ? undefined : store.reviews.get(game));
}

/** Reviews games on every core, each game once. */
export class Reviewer {
  private pool: Promise<AnalyserPool> | undefined;

  private constructor(private readonly services: ReviewServices) {}

  /** Threads are started when there is first work for them, and stopped when `use` is done. */
  static async run<T>(services: ReviewServices, use: (reviewer: Reviewer) => Promise<T>): Promise<T> {
    const reviewer = new Reviewer(services);
    try {
      return await use(reviewer);
    } finally {
      await (await reviewer.pool)?.close();
    }
  }

  async review(game: Game, { isFresh, ...options }: AnalysisOptions): Promise<Review> {
    const { store } = this.services;
    const kept = isFresh ? undefined : keptReview(store, game, options.you);
    if (kept) return kept;
    this.pool ??= this.services.openPool();
    const review = await reviewGame(game, await this.pool, options);
    store.reviews.put(review);
    return review;
  }

  /** Reviews a game of the library, and if it is the player's, adds it to their drills and progress. */
  async study(subject: Subject, options: AnalysisOptions): Promise<Review> {
    const review = await this.review(subject.game, { you: subject.side, ...options });
    learnFrom(this.services.store, subject, review, this.services.date());
    return review;
  }
}
