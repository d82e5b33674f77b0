import type { Target } from './targets.ts';

export interface Plan {
  /** As it stands before the move. */
  readonly target: Target;
  /** How many of the mover's earlier turns had this plan: 0 when it is new. */
  readonly age: number;
  /** What the move does for the plan, if anything: the moved piece takes, occupies or newly attacks the target, or gets one move from attacking it. */
  readonly step?: 'takes' | 'occupies' | 'attacks' | 'approaches';
}
