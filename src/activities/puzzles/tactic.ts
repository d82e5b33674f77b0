/** What the coach's verifier finds in a puzzle's line. */

import type { MotifId } from '../../coach/kinds.ts';
import { stepOf } from '../../coach/step.ts';
import { playOut } from '../../coach/verify/gain.ts';
import { isWin, mateOf, type Tactic, winOf } from '../../coach/verify/tactic.ts';
import type { Tactics } from './puzzle.ts';

/** The mate or the gain that the line shows. Taking back is no gain. */
export function tacticOf({ game, solution, followUp }: Tactics): Tactic | undefined {
  const slip = stepOf(game.start, game.moves[0]);
  const steps = playOut(game.position, [...solution, ...followUp]);
  const isMate = steps.length % 2 === 1 && steps[steps.length - 1].after.isCheckmate();
  if (isMate) return mateOf(steps, { mate: (steps.length + 1) / 2 }, slip);
  return winOf(steps, slip.victim ? [slip] : [], slip);
}

/** The most telling first. */
export function motifsIn(tactic: Tactic): MotifId[] {
  const motifs = tactic.motifs.map(({ kind }) => kind);
  if (!isWin(tactic)) return [...motifs, 'mate'];
  return motifs.length > 0 ? motifs : ['wins-material'];
}
