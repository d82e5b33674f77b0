/** What the coach's verifier finds in a puzzle's line. */

import type { Move } from '../../chess/rules/move.ts';
import type { Position } from '../../chess/rules/position.ts';
import type { MotifId } from '../../coach/kinds.ts';
import { type Step, stepOf } from '../../coach/step.ts';
import { playOut } from '../../coach/verify/gain.ts';
import { isWin, mateOf, type Tactic, winOf } from '../../coach/verify/tactic.ts';
import type { Tactics } from './puzzle.ts';

/** The mate or the gain that `moves` show for their first mover. Taking back what `prior` took is no gain. */
function tacticIn(position: Position, moves: readonly Move[], prior?: Step): Tactic | undefined {
  if (moves.length === 0) return undefined;
  const steps = playOut(position, moves);
  const isMate = steps.length % 2 === 1 && steps[steps.length - 1].after.isCheckmate();
  if (isMate) return mateOf(steps, { mate: (steps.length + 1) / 2 }, prior);
  return winOf(steps, prior?.victim ? [prior] : [], prior);
}

/** What the solution mates or wins with. A defence has none. */
export function tacticOf({ game, solution, followUp, danger }: Tactics): Tactic | undefined {
  return danger ? undefined : tacticIn(game.position, [...solution, ...followUp], stepOf(game.start, game.moves[0]));
}

/** What the opponent threatens as a defence begins. */
export function threatOf({ game, danger }: Tactics): Tactic | undefined {
  const passed = danger && game.position.pass();
  return passed && tacticIn(passed, danger.threat);
}

/** The natural move that fails in a defence, and what it allows, if that is a mate or a loss of material. */
export function failureOf({ game, danger }: Tactics): { tried: Step; punishment?: Tactic } | undefined {
  if (!danger) return undefined;
  const [move, ...rest] = danger.failure;
  const tried = stepOf(game.position, move);
  return { tried, punishment: tacticIn(tried.after, rest, tried) };
}

/** The most telling first. */
export function motifsIn(tactic: Tactic): MotifId[] {
  const motifs = tactic.motifs.map(({ kind }) => kind);
  if (!isWin(tactic)) return [...motifs, 'mate'];
  return motifs.length > 0 ? motifs : ['wins-material'];
}
