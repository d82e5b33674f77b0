import type { Role } from '../../chess/rules/piece.ts';
import type { Square } from '../../chess/rules/square.ts';
import { type Man, type Step, worth } from '../step.ts';

export type Evidence =
  | { readonly kind: 'back-rank-mate' | 'smothered-mate'; readonly king: Man }
  | { readonly kind: 'hanging-piece' | 'trapped-piece'; readonly victim: Man }
  | { readonly kind: 'fork'; readonly targets: readonly Man[] }
  | { readonly kind: 'double-attack'; readonly target: Man; readonly mate: Step }
  | {
      readonly kind: 'pin';
      /** The move makes the pin, attacks the pinned man, or goes where the pinned man only seems to guard. */
      readonly use: 'makes' | 'attacks' | 'ignores';
      readonly front: Man;
      readonly behind: Man;
    }
  | { readonly kind: 'skewer'; readonly front: Man; readonly behind: Man }
  | { readonly kind: 'discovered-attack'; readonly by: Man; readonly target: Man }
  | { readonly kind: 'double-check'; readonly checkers: readonly Man[] }
  | { readonly kind: 'remove-defender'; readonly defender: Man; readonly guarded: Square }
  /** The defender is lured away by a check or a capture, or `isChased` by an attack on it. */
  | { readonly kind: 'deflection'; readonly defender: Man; readonly guarded: Square; readonly isChased: boolean }
  | { readonly kind: 'attraction'; readonly lured: Man; readonly follow: Step }
  | { readonly kind: 'intermezzo'; readonly delayed: Step }
  | { readonly kind: 'promotion'; readonly role: Role }
  | { readonly kind: 'sacrifice'; readonly given: Man };

/** What a detector saw, and the points that it brings in. */
export type Finding = Evidence & { readonly prize: number };

/** A finding, and how many plies into the line it comes. */
export type Motif = Finding & { readonly ply: number };

/**
 * Looks at the first of `steps`, a line known to win material or to mate. The rest of the line is the proof:
 * a pattern that it does not cash in is not reported. `prior` is the move before, if known.
 */
export type Detector = (steps: readonly Step[], prior?: Step) => Finding | undefined;

export const MATE_PRIZE = 100;

/** The points that a step takes, promotes to, or mates for. */
export function prizeOf({ after, victim, man, role }: Step): number {
  if (after.isCheckmate()) return MATE_PRIZE;
  return (victim ? worth(victim) : 0) + worth(man) - worth({ role });
}

/** The attacker's next two moves; the second only if the first, or the answer to it, was forcing or a flight. */
export function followUps(steps: readonly Step[]): Step[] {
  const [, reply, next] = steps;
  const isChased = !!next && reply.after.attacksFrom(reply.to).includes(next.from) && worth(next) > worth(reply);
  const isDelayed = isChased || steps.slice(1, 4).some(({ after, victim }) => after.isCheck() || victim);
  return [steps[2], isDelayed ? steps[4] : undefined].filter((step) => step !== undefined);
}

export const takes = ({ victim }: Step, man: Man): boolean => victim?.square === man.square && victim.role === man.role;
