import type { Opening } from '../book/opening.ts';
import type { About } from './explanation.ts';
import type { Step } from './step.ts';
import type { Point } from './strategy/point.ts';
import type { Tactic } from './verify/tactic.ts';

/** A line that mates or wins material: the mover's, or for `reply` the opponent's. */
export interface TacticClaim {
  readonly type: 'tactic';
  readonly about: About;
  readonly tactic: Tactic;
}

/** Something that the last of `steps` does. They start with the move in question, or with the better move. */
export interface PointClaim {
  readonly type: 'point';
  readonly about: About;
  readonly point: Point;
  readonly steps: readonly Step[];
}

/** Why the piece that has moved can't be taken: the line in which it is, and the mover mates or wins. */
export interface BaitClaim {
  readonly type: 'bait';
  readonly about: 'move';
  readonly tactic: Tactic;
}

export interface BookClaim {
  readonly type: 'book';
  readonly about: 'move';
  readonly opening?: Opening;
  /** Whether this move gives the opening its name. */
  readonly isNew: boolean;
}

/** A statement about a move that has been checked on the board. Only claims are put into words. */
export type Claim = TacticClaim | PointClaim | BaitClaim | BookClaim;
