import type { Square } from '../../chess/rules/square.ts';
import type { Man, Step } from '../step.ts';
import type { MatingPattern } from './mating-patterns.ts';

/** What was seen on the board. Men stand where they are after the move, unless a comment says otherwise. */
export type Evidence =
  | ({ readonly kind: 'mate' } & MatingPattern)
  /** `queen` is her move to the rook's file if the king steps back, where that threatens mate. */
  | { readonly kind: 'greek-gift'; readonly queen?: Step }
  | { readonly kind: 'legal-trap'; readonly queen: Man }
  | { readonly kind: 'breakthrough'; readonly runner: Man; readonly given: number; readonly queening: Square };

export type Idea = Evidence & {
  /** The line that shows the idea, from the move on. Where it accepts a sacrifice, it need not be best play. */
  readonly steps: readonly Step[];
  /**
   * The points of Win% that go with the idea: what the move gains on a pass or, for a mate or an ending's
   * technique, the gap between the result that it gets and the one that it avoids.
   */
  readonly size: number;
};

export type IdeaOf<Kind extends Idea['kind']> = Extract<Idea, { kind: Kind }>;
