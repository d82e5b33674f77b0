import type { Opening } from '../../book/opening.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Score } from '../../chess/score.ts';
import type { Limits } from '../analyser.ts';
import type { Plan } from './plan.ts';
import type { Strength } from './strength.ts';

export interface ChoiceRequest extends Strength {
  /** Its position must have a legal move. */
  readonly game: Game;
  /** One for the whole game. Below Master, the game and the seed decide the move. */
  readonly seed: number;
  /** Master thinks within these, or for about a second without any. They can only cut the other levels short. */
  readonly limits?: Limits;
  /** For Master alone. One unless set. */
  readonly threads?: number;
  /** True unless set. */
  readonly useBook?: boolean;
  /** Choose among these legal moves only. */
  readonly only?: readonly Move[];
}

export interface Choice {
  readonly move: Move;
  /** What the level expects, starting with `move`. Below Master it may overlook the best replies. */
  readonly line: readonly Move[];
  /** The level's own opinion, seen by the mover. Level for a book move. */
  readonly score: Score;
  /** Mate in so many moves, this one included. Set only when it is forced against every defence. */
  readonly mate?: number;
  /** Set for a book move: the opening that the game is in after it. */
  readonly book?: Opening;
  /** Club's plan, when it has one. */
  readonly plan?: Plan;
  readonly depth: number;
  readonly nodes: number;
}
