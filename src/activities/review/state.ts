import type { Step } from '../../app/activity.ts';
import { gameOnBoard, leaveShownLine, type Navigator } from '../../board/navigator.ts';
import { type Answered, type Aside, askCoach, type CoachQuestion, THINKING } from '../../board/questions.ts';
import type { Game } from '../../chess/rules/game.ts';
import { isInVariation } from '../../chess/tree/path.ts';
import type { Review } from '../../coach/review/review.ts';
import type { Subject } from '../../records/subject.ts';

export interface ReviewState {
  readonly subject: Subject;
  /** Undefined until the game has been analysed. */
  readonly review?: Review;
  /** Plies analysed, while the analysis runs. */
  readonly progress?: number;
  readonly page: 'summary' | 'board';
  readonly at: Navigator;
  readonly aside?: Aside;
}

export type ReviewEvent =
  | { readonly type: 'progress'; readonly done: number }
  | { readonly type: 'reviewed'; readonly review: Review }
  | { readonly type: 'stopped'; readonly message: string }
  | { readonly type: 'sided'; readonly subject: Subject; readonly message: string }
  | Answered;

export type Turn = Step<ReviewState, ReviewEvent>;

export const shownGame = ({ at }: ReviewState): Game => gameOnBoard(at);

/** Whether the board is in one of the file's variations, or in a line that is only being shown. */
export const isOffGame = ({ at }: ReviewState): boolean => isInVariation(at.path);

/** Plies of the game on the board or, in a line that is being shown, where the board was before. */
export const plyInGame = ({ at }: ReviewState): number => leaveShownLine(at).path[0];

/** Puts a question to the coach, whose answer takes the place of its comment. */
export const ask = (state: ReviewState, question: CoachQuestion): Turn => ({
  state: { ...state, page: 'board', aside: THINKING },
  effects: [askCoach(question, { you: state.subject.side })],
});
