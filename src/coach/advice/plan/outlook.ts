import { type Color, opposite } from '../../../chess/rules/piece.ts';
import type { Position } from '../../../chess/rules/position.ts';
import type { Square } from '../../../chess/rules/square.ts';
import type { Score } from '../../../chess/score.ts';
import type { Weakness } from '../../edges.ts';
import { seenOf } from '../../ideas/geometry.ts';
import type { Idea } from '../../ideas/ideas.ts';
import type { Kind } from '../../kinds.ts';
import type { Study } from '../../select/study.ts';
import { isRecapture, type Man, type Step } from '../../step.ts';
import { forcingPlies } from '../lines.ts';

/** How many of a side's moves make up its plan. */
export const PLAN_MOVES = 5;

type Goal =
  | { readonly type: 'develop'; readonly men: readonly Man[]; readonly castles: boolean }
  | { readonly type: 'centre' | 'seventh' | 'trade' | 'keep-pieces' }
  | { readonly type: 'target'; readonly pawn: Man; readonly weakness?: Weakness }
  | { readonly type: 'outpost' | 'regroup'; readonly man: Man; readonly route: readonly Square[] }
  | { readonly type: 'file'; readonly square: Square; readonly isOpen: boolean }
  | { readonly type: 'attack'; readonly king: Man; readonly isBare: boolean }
  /** `pawn` is the hunted side's most dangerous one. */
  | { readonly type: 'mate'; readonly king: Man; readonly pawn?: Man }
  | { readonly type: 'push' | 'stop' | 'lever'; readonly pawn: Man }
  | { readonly type: 'majority' | 'space'; readonly square: Square }
  | { readonly type: 'king-walk'; readonly pawn?: Man }
  | { readonly type: 'idea'; readonly idea: Idea };

export type Aim = Goal & {
  readonly kind: Kind;
  /** The moves of the line that serve it. */
  readonly steps: readonly Step[];
};

/** The board once the forced moves are over, and the moves that one side then chooses to make. */
export interface Outlook {
  readonly position: Position;
  readonly us: Color;
  readonly them: Color;
  readonly score: Score;
  readonly own: readonly Step[];
  /** The named ideas of those moves, if they were looked for. */
  readonly ideas: readonly Idea[];
}

export function outlookOf({ game, steps, score }: Study): Outlook {
  const us = game.position.turn;
  const from = forcingPlies(steps);
  const isChosen = (step: Step, ply: number): boolean =>
    ply >= from &&
    ply < from + 2 * PLAN_MOVES &&
    step.us === us &&
    !step.before.isCheck() &&
    !isRecapture(step, steps[ply - 1]);
  return {
    position: steps[from - 1]?.after ?? game.position,
    us,
    them: opposite(us),
    score,
    own: steps.filter(isChosen),
    ideas: [],
  };
}

/** The moves that the man makes, one after another. */
export function movesBy(man: Man, own: readonly Step[]): Step[] {
  const moves: Step[] = [];
  for (const step of own)
    if (step.from === (moves.at(-1)?.to ?? man.square) && step.role === man.role) moves.push(step);
  return moves;
}

export const stands = (position: Position, man: Man): boolean =>
  position.squaresOf(man.color, man.role).includes(man.square);
export const newlyHits = ({ before, after, from, to }: Step, square: Square): boolean =>
  after.attacksFrom(to).includes(square) && !before.attacksFrom(from).includes(square);
export const gains = (step: Step, ...features: string[]): boolean =>
  !!seenOf(step.after, step.man, ...features) && !seenOf(step.before, { ...step.man, square: step.from }, ...features);
