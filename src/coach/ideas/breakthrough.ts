import { isPromotion } from '../../chess/rules/move.ts';
import { PAWN } from '../../chess/rules/piece.ts';
import { distance } from '../../chess/rules/square.ts';
import { isPassed } from '../../engine/levels/structure.ts';
import { piecesOf } from '../facts.ts';
import { manAt, stepOf } from '../step.ts';
import { movesTo, originOf } from './geometry.ts';
import type { Idea } from './idea.ts';
import { LEVEL, WON } from './results.ts';
import type { Trial, Variation } from './trial.ts';

/** The new queen has to come within this many plies. */
const MAX_PLIES = 13;

/** The breakthrough in a line that starts with a pawn's offer and its capture. */
async function runIn(trial: Trial, accepted: Variation): Promise<Idea | undefined> {
  const { before, us, them, to } = trial.step;
  if (accepted.chances < WON) return undefined;
  const line = (await trial.extended(accepted, MAX_PLIES)).slice(0, MAX_PLIES);
  const steps = line.slice(0, line.findIndex((step) => step.us === us && isPromotion(step.move)) + 1);
  if (steps.length === 0) return undefined;
  const runner = manAt(before, originOf(steps));
  if (isPassed(before, runner.square) || steps[2].to === to) return undefined;
  // The pawns do it alone, up to the move on which the runner is free.
  const free = steps.findIndex(
    (step, ply) =>
      step.us === us && originOf(steps.slice(0, ply + 1)) === runner.square && isPassed(step.after, step.to),
  );
  const opening = steps.slice(0, free + 1);
  if (opening.slice(1).some((step) => step.us === us && step.role !== PAWN)) return undefined;
  const given = opening.filter((step) => step.us === them && step.victim?.role === PAWN).length;
  const queening = steps[steps.length - 1].to;
  return { kind: 'breakthrough', runner, given, queening, steps, size: trial.chances - LEVEL };
}

/** A pawn is offered to a pawn, or a piece is given for one, and if it is taken another, which was not passed, runs through to queen. */
export async function breakthrough(trial: Trial): Promise<Idea | undefined> {
  const { move, after, them, role, to, victim } = trial.step;
  if ((role !== PAWN && victim?.role !== PAWN) || piecesOf(after, them).length > 1 || trial.chances < WON)
    return undefined;
  const captures = movesTo(after, to, PAWN);
  const capture = captures.find((taking) => taking === trial.steps[1]?.move) ?? captures[0];
  if (capture === undefined) return undefined;
  const accepted = await trial.after(move, capture);
  const found = await runIn(trial, accepted);
  // Where any move wins, the engine may take back or bring its king up, so the pushes nearby are tried too.
  const taken = after.play(capture);
  const isWonOtherwise = !found && accepted.chances >= WON;
  for (const push of isWonOtherwise ? taken.legalMoves().map((next) => stepOf(taken, next)) : []) {
    if (push.role !== PAWN || push.victim || distance(push.to, to) > 2) continue;
    const pushed = await runIn(trial, await trial.after(move, capture, push.move));
    if (pushed) return pushed;
  }
  return found;
}
