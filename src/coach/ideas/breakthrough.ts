import { isPromotion } from '../../chess/rules/move.ts';
import { PAWN } from '../../chess/rules/piece.ts';
import { isPassed } from '../../engine/levels/structure.ts';
import { manAt } from '../step.ts';
import { movesTo, originOf, piecesOf } from './geometry.ts';
import type { Idea } from './idea.ts';
import { LEVEL, type Trial, WON } from './trial.ts';

/** The new queen has to come within this many plies. */
const MAX_PLIES = 13;

/** A pawn is offered to a pawn, and if it is taken another, which was not passed, runs through to queen. */
export async function breakthrough(trial: Trial): Promise<Idea | undefined> {
  const { move, before, after, us, them, role, to } = trial.step;
  if (role !== PAWN || piecesOf(after, them).length > 1 || trial.chances < WON) return undefined;
  const captures = movesTo(after, to, PAWN);
  const capture = captures.find((taking) => taking === trial.steps[1]?.move) ?? captures[0];
  if (capture === undefined) return undefined;
  const accepted = await trial.after(move, capture);
  if (accepted.chances < WON) return undefined;
  const line = (await trial.extended(accepted, MAX_PLIES)).slice(0, MAX_PLIES);
  const steps = line.slice(0, line.findIndex((step) => step.us === us && isPromotion(step.move)) + 1);
  if (steps.length === 0) return undefined;
  const runner = manAt(before, originOf(steps));
  // The pawns do it alone, up to the move on which the runner is free.
  const free = steps.findIndex(
    (step, ply) =>
      step.us === us && originOf(steps.slice(0, ply + 1)) === runner.square && isPassed(step.after, step.to),
  );
  const opening = steps.slice(0, free + 1);
  const given = opening.filter((step) => step.us === them && step.victim?.role === PAWN).length;
  const isRecapture = steps[2].to === to;
  if (isPassed(before, runner.square) || isRecapture || opening.some((step) => step.us === us && step.role !== PAWN)) {
    return undefined;
  }
  const queening = steps[steps.length - 1].to;
  return { kind: 'breakthrough', runner, given, queening, steps, size: trial.chances - LEVEL };
}
