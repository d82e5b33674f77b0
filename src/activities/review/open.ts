import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import { navigatorOn } from '../../board/navigator.ts';
import { learnFrom } from '../../records/findings.ts';
import type { KeptGame } from '../../records/games.ts';
import { withDeparture } from '../../records/repertoire-check.ts';
import { keptReview } from '../../records/reviewer.ts';
import { subjectOf } from '../../records/subject.ts';
import { reviewActivity } from './review.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    review: {
      readonly game: KeptGame;
      /** Opens on the board after so many plies, and analyses nothing until the player asks. */
      readonly ply?: number;
      /** Analyses again, even where a review is kept. */
      readonly isFresh?: boolean;
      /** The game is one against a person that has just ended. */
      readonly isAfterMatch?: boolean;
    };
  }
}

export async function open({ game, ply, isFresh }: Requests['review'], { store, date }: Services): Promise<Opener> {
  const subject = await withDeparture(subjectOf(game, store), store, date());
  const plies = subject.game.moves.length;
  if (isFresh) store.reviews.delete(subject.game);
  const review = keptReview(store, subject.game, subject.side);
  if (review) learnFrom(store, subject, review, date());
  const page = ply === undefined && plies > 0 ? 'summary' : 'board';
  return reviewActivity({ subject, review, page, at: navigatorOn(subject.tree, Math.min(ply ?? 0, plies)) });
}
