/** "Why can't it just be taken?" The engine's line never says, so the capture is tried. */

import { scoreBefore } from '../analyses.ts';
import type { BaitClaim, Claim } from '../claim.ts';
import type { Inquiry } from '../inquiry.ts';
import { worth } from '../step.ts';
import { temptingCapture } from '../verify/captures.ts';
import { isWin } from '../verify/tactic.ts';
import { replyOf, type Study, studyOf, tacticOf } from './study.ts';

/** The punishment has to be this short to be worth telling. */
const MAX_PLIES = 7;

export async function baitOf(inquiry: Inquiry, { game, steps: [step, reply] }: Study): Promise<BaitClaim | undefined> {
  const capture = reply && reply.to !== step.to ? temptingCapture(step.after, step.man) : undefined;
  if (capture === undefined) return undefined;
  if (step.victim && worth(step.victim) > worth(step.man)) return undefined;
  const { moves, score } = await inquiry.glance().after(game.play(step.move), capture);
  const tactic = tacticOf(studyOf(game, { moves: [step.move, ...moves], score: scoreBefore(score) }));
  if (!tactic || tactic.steps.length < 3 || tactic.steps.length > MAX_PLIES) return undefined;
  const isTellable =
    !isWin(tactic) || tactic.motifs.some(({ kind, ply, prize }) => ply <= 2 && prize >= 3 && kind !== 'hanging-piece');
  return isTellable ? { type: 'bait', about: 'move', tactic } : undefined;
}

/** The same question, of the move that an error is said to miss or allow. */
export async function baitBehind(
  inquiry: Inquiry,
  cause: Claim | undefined,
  played: Study,
  best: Study,
): Promise<BaitClaim | undefined> {
  if (cause?.type !== 'point') return undefined;
  if (cause.about === 'better') return baitOf(inquiry, best);
  return cause.steps.length > 1 ? baitOf(inquiry, replyOf(played)) : undefined;
}
