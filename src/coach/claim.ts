import type { Opening } from '../book/opening.ts';
import type { Edge } from './edges.ts';
import type { About } from './explanation.ts';
import type { Idea } from './ideas/ideas.ts';
import type { Motif } from './motifs/motif.ts';
import type { Man, Step } from './step.ts';
import type { Tactic } from './verify/tactic.ts';
import type { Change } from './wording/features.ts';

/** What a move was shown to do. */
export type Cause =
  /** It mates, or wins material. */
  | { readonly type: 'tactic'; readonly tactic: Tactic }
  | { readonly type: 'idea'; readonly idea: Idea }
  /** With a second move it would mate, or win by a combination. */
  | { readonly type: 'threat'; readonly tactic: Tactic }
  /** With a second move it would simply take one of `men`. In the line that man gives way by `retreat`, or `falls`. */
  | { readonly type: 'attack'; readonly men: readonly Man[]; readonly retreat?: Step; readonly falls?: boolean }
  /** The other side's `threat` no longer works. */
  | {
      readonly type: 'defence';
      readonly threat: Tactic;
      /** The other pieces that were hanging, and no longer are. */
      readonly saved: readonly Man[];
      readonly way: 'moves' | 'takes' | 'blocks' | 'guards' | 'other';
    }
  /** It leaves `threat` standing, and the other side carries it out. */
  | { readonly type: 'ignores'; readonly threat: Tactic }
  /** The answer `by` attacks the piece that has just moved, which has to move again. */
  | { readonly type: 'chased'; readonly by: Step }
  /** It leaves `men` at home, where the best move develops or, if `isCentre`, takes the centre. */
  | { readonly type: 'slow'; readonly men: readonly Man[]; readonly isCentre: boolean }
  /** The best move castles. In the line the king stays in the centre, and may get a `check` there. */
  | { readonly type: 'uncastled'; readonly check?: Step }
  /** It forces the answer, and the point is what the third move of `line` does. */
  | { readonly type: 'sequel'; readonly line: readonly Step[]; readonly cause: Cause }
  /** Once the captures in `line` are over, the mover has lost material that the best move keeps. */
  | { readonly type: 'count'; readonly line: readonly Step[] }
  /** `line` comes to rest with an `edge` for one side, of which the other line has much less. */
  | { readonly type: 'outcome'; readonly edge: Edge; readonly line: readonly Step[] }
  /** `idea` was among the other side's best moves, and now is unsound or illegal. */
  | { readonly type: 'prevents'; readonly idea: Step }
  /** `next` was unsound or illegal, and now is the plan. */
  | { readonly type: 'prepares'; readonly next: Step }
  /** The piece goes on by `next` to a better square, which it could not reach at once. */
  | { readonly type: 'manoeuvre'; readonly next: Step; readonly isOutpost: boolean }
  /** A feature of the evaluation changes, and the change lasts. */
  | { readonly type: 'feature'; readonly change: Change }
  /** A capture that wins nothing outright, or the offer of a trade for `victim`. */
  | {
      readonly type: 'capture';
      readonly victim: Man;
      readonly way: 'recaptures' | 'levels' | 'trades' | 'offers' | 'takes';
    }
  /** The line gives `given` up, and either gets it back by `regain`, or scores as if it had not. */
  | { readonly type: 'sacrifice'; readonly given: Man; readonly line: readonly Step[]; readonly regain?: Motif }
  /** Why what it leaves hanging can't be taken: the line in which it is, and the mover mates or wins. */
  | { readonly type: 'bait'; readonly tactic: Tactic }
  /** Why another move fails: the best of the rest, a capture that tempts, or another way out of check. */
  | {
      readonly type: 'alternative';
      readonly why: 'only' | 'tempting' | 'evasion';
      readonly other: Step;
      readonly refutation?: Tactic;
    }
  | { readonly type: 'evasion' }
  /** The man stood to be taken at a profit, though with best play there was something to be had for it. */
  | { readonly type: 'escape'; readonly attacker: Man }
  | { readonly type: 'zugzwang' }
  | {
      readonly type: 'draw';
      readonly way: 'stalemate' | 'repetition' | 'fifty-moves' | 'dead' | 'perpetual' | 'self-stalemate';
      readonly line: readonly Step[];
    }
  /** `isNew` if this move gives the opening its name. */
  | { readonly type: 'book'; readonly opening?: Opening; readonly isNew: boolean }
  /** The man can't be won where it goes: all that a level which knows little sees in a quiet move. */
  | { readonly type: 'safe'; readonly guard?: Man };

/** A cause, and how many centipawns were measured to go with it. */
export type Measured = Cause & { readonly size: number };

/** A statement about a move that has been tested. Only claims are put into words. */
export type Claim = Measured & {
  readonly about: About;
  /** The move that the cause is about: the one in question, that and its answer, or for `better` the better move. */
  readonly steps: readonly Step[];
};

export type ClaimOf<Type extends Cause['type']> = Extract<Claim, { type: Type }>;

export const claimsOf = (causes: readonly Measured[], about: About, steps: readonly Step[]): Claim[] =>
  causes.map((cause) => ({ ...cause, about, steps }));

export const subjectOf = ({ steps }: Claim): Step => steps[steps.length - 1];

export const largestFirst = <T extends Measured>(causes: readonly (T | undefined)[]): T[] =>
  causes.filter((cause) => cause !== undefined).sort((a, b) => b.size - a.size);
