import { outcomeOf } from '../../chess/rules/outcome.ts';
import type { Color } from '../../chess/rules/piece.ts';
import { endOf, type Step } from '../step.ts';
import { type Point, point } from '../strategy/point.ts';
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

/** The draw that the move makes on the spot. */
export function drawMade({ game, steps: [step] }: Study): Point | undefined {
  const cause = outcomeOf(game.play(step.move))?.cause;
  if (!cause || cause === 'checkmate') return undefined;
  if (cause === 'stalemate') return point('stalemates');
  if (cause === 'repetition') return point('repeats');
  return point(cause === 'fifty-moves' ? 'runs-out' : 'ends-drawn');
}

/** The draw that the side moving at `ply` forces from there. */
export function drawForced({ steps, score }: Study, ply: number): Point | undefined {
  const line = steps.slice(ply, MAX_PLIES);
  if (line.length === 0 || !('cp' in score) || Math.abs(score.cp) > DRAWN_CP) return undefined;
  const end = line[line.length - 1].after;
  if (end.isStalemate() && end.turn === line[0].us) return point('seeks-stalemate', { steps: line });
  const checks = perpetualBy(line, line[0].us);
  return checks && isForced(checks) ? point('perpetual', { steps: checks }) : undefined;
}
