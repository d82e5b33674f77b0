import { BISHOP, KING, KNIGHT, PAWN, QUEEN } from '../../chess/rules/piece.ts';
import { type Step, stepOf } from '../step.ts';
import { threatenedMate } from '../verify/captures.ts';
import { bookSquares, movesTo } from './geometry.ts';
import type { Idea } from './idea.ts';
import { LEVEL } from './results.ts';
import type { Trial } from './trial.ts';

/** The knight's check may be this many points of Win% short of the best follow-up. */
const SLACK = 8;
const SHOWN_PLIES = 7;

/** After the knight's check: the king steps back, and the queen comes to the rook's file and threatens mate. */
function queenJoins({ after, us, to }: Step): Step | undefined {
  const at = bookSquares(us, to);
  const [retreat] = movesTo(after, at('g8'), KING);
  if (retreat === undefined) return undefined;
  const position = after.play(retreat);
  return ['h5', 'h4', 'h3']
    .flatMap((name) => movesTo(position, at(name), QUEEN))
    .map((move) => stepOf(position, move))
    .find((queen) => position.exchange(queen.move) >= 0 && threatenedMate(queen.after) !== undefined);
}

/** Bxh7+ Kxh7 Ng5+, on either wing, where the attack is worth more than the bishop. */
export async function greekGift(trial: Trial): Promise<Idea | undefined> {
  const { move, after, us, role, to, victim } = trial.step;
  const at = bookSquares(us, to);
  if (role !== BISHOP || to !== at('h7') || victim?.role !== PAWN || !after.isCheck()) return undefined;
  const [capture] = movesTo(after, to, KING);
  if (capture === undefined || after.count(us, QUEEN) === 0 || trial.chances < LEVEL) return undefined;
  for (const check of movesTo(after.play(capture), at('g5'), KNIGHT)) {
    const { steps, chances } = await trial.after(move, capture, check);
    if (chances < Math.max(LEVEL, trial.chances - SLACK)) continue;
    const size = Math.max(await trial.gain(), trial.chances - LEVEL);
    return { kind: 'greek-gift', queen: queenJoins(steps[2]), steps: steps.slice(0, SHOWN_PLIES), size };
  }
  return undefined;
}
