import type { MotifId } from '../../coach/kinds.ts';
import { stepOf } from '../../coach/step.ts';
import { playOut } from '../../coach/verify/haul.ts';
import { mateOf, type Tactic, winOf } from '../../coach/verify/tactic.ts';
import type { Tactics } from './puzzle.ts';

/** The mate or the gain that the line shows, as the coach's verifier finds it. */
export function tacticOf({ game, solution, sequel }: Tactics): Tactic | undefined {
  const slip = stepOf(game.start, game.moves[0]);
  const steps = playOut(game.position, [...solution, ...sequel]);
  const isMate = steps.length % 2 === 1 && steps[steps.length - 1].after.isCheckmate();
  return isMate ? mateOf(steps, { mate: (steps.length + 1) / 2 }, slip) : winOf(steps, slip.victim ? [slip] : [], slip);
}

/** The coach's motifs in a line, the most telling first. */
export function themesOf(tactic: Tactic): MotifId[] {
  const motifs = tactic.motifs.map(({ kind }) => kind);
  if (!('haul' in tactic)) return [...motifs, 'mate'];
  return motifs.length > 0 ? motifs : ['wins-material'];
}
