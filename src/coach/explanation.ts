/** What the coach hands to its callers. */

import type { Move } from '../chess/rules/move.ts';
import type { Color } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import type { Square } from '../chess/rules/square.ts';
import type { Score } from '../chess/score.ts';
import type { Line } from '../engine/analyser.ts';
import type { PrincipleId } from '../engine/eval/principles.ts';
import type { Plan } from '../engine/levels/plan.ts';
import type { Verdict } from './judge.ts';
import type { Kind } from './kinds.ts';

/** Who is being spoken to. */
export interface Voice {
  /** The side called "you". Without it, the sides are White and Black. */
  readonly you?: Color;
  /** For beginners: no jargon, and moves in words. */
  readonly isSimple?: boolean;
  /** Moves in words, for any player. */
  readonly isInWords?: boolean;
}

/** Words, and the squares that they name. */
export interface Remark {
  readonly text: string;
  readonly squares: readonly Square[];
  /** The principle or motif that they are about, if they name one. */
  readonly kind?: Kind;
  /** The move that they advise, or the other side's move that they warn of. */
  readonly advises?: Move;
  readonly warnsOf?: Move;
}

/** What the move achieves, what it allows, or what it missed. */
export type About = 'move' | 'reply' | 'better';

export interface Reason extends Remark {
  readonly kind: Kind;
  readonly about: About;
  /** Legal from the position before the move. It starts with the move, or for `better` with the better move. */
  readonly line: readonly Move[];
  /** The mover's change in 1/3/3/5/9 points, up to the quiet end of `line`. */
  readonly material?: number;
  /** In moves; negative when the mover is mated. */
  readonly mate?: number;
}

/** The coach on one move. Scores are the mover's, and lines start from `position`. */
export interface Explanation extends Remark {
  /** Before the move. */
  readonly position: Position;
  readonly move: Move;
  readonly verdict: Verdict;
  readonly score: Score;
  /** Points of winning chances lost, from 0 to 100. */
  readonly loss: number;
  /** The move and the play expected after it. After an error, this is the punishment, as far as it is worth showing. */
  readonly line: readonly Move[];
  readonly best: Line;
  /** Every other move throws the win or the draw away. */
  readonly isOnly?: boolean;
  /** Most important first. */
  readonly reasons: readonly Reason[];
}

export interface Tip extends Remark {
  readonly kind: Kind;
  /** The same for tips that say the same thing. */
  readonly key: string;
}

/** An answer, and the play that it rests on. */
export interface Advice extends Remark {
  /** For a threat, the other side's moves after a pass, and empty if there is no threat. */
  readonly line: readonly Move[];
}

export interface Hints {
  readonly move: Move;
  /** The move and the play expected after it. */
  readonly line: readonly Move[];
  /** The idea, the piece, then the move with its reason. */
  readonly steps: readonly [Remark, Remark, Remark];
}

/** Who does better by one principle. */
export interface Bar {
  readonly principle: PrincipleId;
  readonly label: string;
  /** From -1 to 1; positive favours White. */
  readonly value: number;
}

export interface Standing {
  /** As White sees it. */
  readonly score: Score;
  readonly bars: readonly Bar[];
}

export interface Assessment extends Advice, Standing {
  /** Its words name a move to play. */
  readonly isHelp: boolean;
}

/** A move that the computer chose, as its level saw it. */
export interface ComputerMove {
  /** The move first. */
  readonly line: readonly Move[];
  /** The level's own score, for the mover. */
  readonly score?: Score;
  /** All of them, if undefined. */
  readonly knows?: readonly PrincipleId[];
  readonly isBook?: boolean;
  /** A mate that is forced against every defence, in moves. */
  readonly mate?: number;
  readonly plan?: Plan;
}
