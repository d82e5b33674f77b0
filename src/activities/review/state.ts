import type { Step } from '../../app/activity.ts';
import type { Message } from '../../app/view.ts';
import type { Branch } from '../../board/branch.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Remark } from '../../coach/explanation.ts';
import type { Review } from '../../coach/review/review.ts';
import type { Subject } from '../../records/subject.ts';

/** What the coach has just said, in place of its comment on the game's move. */
export interface Aside extends Message, Pick<Remark, 'squares'> {
  /** White's winning chances in the position that it is about. */
  readonly chances?: number;
}

export interface ReviewState {
  readonly subject: Subject;
  /** Undefined until the game has been analysed. */
  readonly review?: Review;
  /** Plies analysed, while the analysis runs. */
  readonly progress?: number;
  readonly page: 'summary' | 'board';
  /** Plies of the game played on the board. */
  readonly ply: number;
  readonly branch?: Branch;
  readonly aside?: Aside;
}

export type ReviewEvent =
  | { readonly type: 'progress'; readonly done: number }
  | { readonly type: 'reviewed'; readonly review: Review }
  | { readonly type: 'stopped'; readonly message: string }
  | { readonly type: 'sided'; readonly subject: Subject; readonly message: string }
  | { readonly type: 'answered'; readonly aside: Aside };

export type Turn = Step<ReviewState, ReviewEvent>;

/** The game or the branch, up to the position on the board. */
export function shownGame({ subject, ply, branch }: ReviewState): Game {
  return branch ? branch.game.upTo(branch.at) : subject.game.upTo(ply);
}
