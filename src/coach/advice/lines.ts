import type { Move } from '../../chess/rules/move.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import type { Inquiry } from '../inquiry.ts';
import { lossOf } from '../judge.ts';
import { gameAfter, type Study, studyOf } from '../select/study.ts';
import { movesOf, type Step } from '../step.ts';

/** How much of a line is handed to callers. Further on, it is the engine's guess. */
const SHOWN_PLIES = 8;
/** The share of the effort for each line beside the best. */
const RIVAL_SHARE = 1 / 2;

export const shownLine = (steps: readonly Step[]): Move[] => movesOf(steps.slice(0, SHOWN_PLIES));

/** The plies of checks and captures that the line starts with, up to where the board is calm again. */
export function forcingPlies(steps: readonly Step[]): number {
  const calm = steps.findIndex(
    ({ before, victim, after }, ply) =>
      !before.isCheck() &&
      !victim &&
      !(after.isCheck() && steps[ply + 2]?.victim) &&
      !(ply % 2 === 1 && isDelayed(steps, ply)),
  );
  return calm < 0 ? steps.length : calm;
}

/** Whether the quiet move at `ply` only comes between a capture and the next one. */
const isDelayed = (steps: readonly Step[], ply: number): boolean => !!steps[ply - 1].victim && !!steps[ply + 1]?.victim;

/** The line carried on to `plies`, since the engine's may stop short. */
export async function lengthened(inquiry: Inquiry, study: Study, plies: number): Promise<Study> {
  const end = gameAfter(study.game, study.steps);
  if (study.steps.length >= plies || outcomeOf(end)) return study;
  const { moves } = await inquiry.glance().best(end);
  return lengthened(
    inquiry,
    studyOf(study.game, { moves: [...movesOf(study.steps), ...moves], score: study.score }),
    plies,
  );
}

/** Other lines that leave `study` at `ply` and are as good, give or take `slack` points of Win%. */
export async function rivalLines(
  inquiry: Inquiry,
  study: Study,
  ply: number,
  count: number,
  slack: number,
): Promise<Study[]> {
  const lead = study.steps.slice(0, ply);
  const [fork, tried, rivals] = [gameAfter(study.game, lead), [study.steps[ply].move], [] as Study[]];
  while (rivals.length < count) {
    const line = await inquiry.scaled(RIVAL_SHARE).except(fork, ...tried);
    if (!line || lossOf(study.score, line.score) > slack) break;
    tried.push(line.moves[0]);
    rivals.push(studyOf(study.game, { moves: [...movesOf(lead), ...line.moves], score: line.score }));
  }
  return rivals;
}
