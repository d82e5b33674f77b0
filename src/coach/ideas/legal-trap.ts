import { BISHOP, KNIGHT, QUEEN } from '../../chess/rules/piece.ts';
import { squaresBetween } from '../../chess/rules/position.ts';
import { endOf, menOf, stepOf } from '../step.ts';
import { movesTo } from './geometry.ts';
import type { Idea } from './idea.ts';
import { LEVEL } from './results.ts';
import type { Trial } from './trial.ts';

/** Taking the queen, and mate in three at most. */
const MAX_PLIES = 7;

/** A knight steps out of a bishop's pin on the queen, and the minor pieces mate if she is taken. */
export async function legalTrap(trial: Trial): Promise<Idea | undefined> {
  const { move, after, us, role, from } = trial.step;
  const [queen] = menOf(after, us, QUEEN);
  if (role !== KNIGHT || !queen || trial.chances < LEVEL) return undefined;
  const capture = movesTo(after, queen.square, BISHOP).find((bait) =>
    squaresBetween(stepOf(after, bait).from, queen.square).includes(from),
  );
  if (capture === undefined) return undefined;
  const { steps, chances } = await trial.after(move, capture);
  const last = steps[steps.length - 1];
  const isMate = steps.length <= MAX_PLIES && last.us === us && endOf(steps).isCheckmate();
  if (!isMate || (last.role !== KNIGHT && last.role !== BISHOP)) return undefined;
  return { kind: 'legal-trap', queen, steps, size: chances - LEVEL };
}
