/** To leave check is no merit by itself. What can be taught is why another way out fails. */
import type { Inquiry } from '../inquiry.ts';
import { isMated, lossOf } from '../judge.ts';
import { isForcing, stepOf } from '../step.ts';
import { type Point, point } from '../strategy/point.ts';
import { isWin } from '../verify/tactic.ts';
import { type Study, studyOf, tacticOf } from './study.ts';

const MAX_TRIES = 4;
const MAX_PLIES = 5;
/** In points of winning chances. */
const MIN_LOSS = 15;

export async function pitfallOf(inquiry: Inquiry, { game, steps: [step], score }: Study): Promise<Point | undefined> {
  if (!step.before.isCheck() || step.victim || isMated(score)) return undefined;
  const others = step.before.legalMoves().map((move) => stepOf(step.before, move));
  // Nobody needs telling why another piece is not thrown in the way.
  const alike = others.filter(({ move, role }) => move !== step.move && role === step.role);
  for (const other of alike.slice(0, MAX_TRIES)) {
    const line = await inquiry.glance().after(game, other.move);
    if (line.moves.length < 2 || !(isMated(line.score) || lossOf(score, line.score) >= MIN_LOSS)) continue;
    const next = game.play(other.move);
    const tactic = tacticOf(studyOf(next, await inquiry.glance().best(next)));
    const isPlain = tactic && (isWin(tactic) ? tactic.gain.points > 1 : tactic.moves !== undefined);
    const isDirect = tactic && (isForcing(tactic.steps[0]) || tactic.motifs.some(({ ply }) => ply === 0));
    if (isPlain && isDirect && tactic.steps.length <= MAX_PLIES)
      return point('avoids-pitfall', { steps: [other], tactic });
  }
  return undefined;
}
