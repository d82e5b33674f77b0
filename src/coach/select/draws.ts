import { outcomeOf } from '../../chess/rules/outcome.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { Cause } from '../claim.ts';
import { endOf, type Step } from '../step.ts';
import type { Study } from './study.ts';

const DRAWN_CP = 15;
const MAX_PLIES = 12;

/** Every move of `color` checks, until a position comes round again. */
function perpetualBy(steps: readonly Step[], color: Color): readonly Step[] | undefined {
  const seen = new Set<number>();
  for (const [ply, { before, after, us }] of steps.entries()) {
    if (us === color && !after.isCheck()) return undefined;
    seen.add(before.key);
    if (seen.has(after.key)) return steps.slice(0, ply + 1);
  }
  return undefined;
}

/** In a level game the engine repeats by choice. A side that is ahead would leave the checks if it could. */
function isForced(checks: readonly Step[]): boolean {
  const [{ us }] = checks;
  const hasNoChoice = checks.every((step) => step.us === us || step.before.legalMoves().length === 1);
  return hasNoChoice || endOf(checks).materialLead(us) < 0;
}

/** The draw that the move makes on the spot, or forces. */
export function drawOf({ game, steps, score }: Study): Cause | undefined {
  const line = steps.slice(0, MAX_PLIES);
  const [{ move, us }] = line;
  const cause = outcomeOf(game.play(move))?.cause;
  if (cause && cause !== 'checkmate') {
    const way = cause === 'stalemate' || cause === 'repetition' || cause === 'fifty-moves' ? cause : 'dead';
    return { type: 'draw', way, line: line.slice(0, 1) };
  }
  if (!('cp' in score) || Math.abs(score.cp) > DRAWN_CP) return undefined;
  if (endOf(line).isStalemate() && endOf(line).turn === us) return { type: 'draw', way: 'self-stalemate', line };
  const checks = perpetualBy(line, us);
  return checks && isForced(checks) ? { type: 'draw', way: 'perpetual', line: checks } : undefined;
}
