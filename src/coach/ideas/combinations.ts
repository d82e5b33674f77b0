/** Overloading, interference and clearance: the move prepares a blow two plies later, and the line cashes it in. */

import { isPromotion, promotionRole } from '../../chess/rules/move.ts';
import { BISHOP, KING, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { squaresBetween } from '../../chess/rules/position.ts';
import type { Square } from '../../chess/rules/square.ts';
import { isPiece } from '../facts.ts';
import { endOf, isForcing, manAt, menOf, type Step, stepOf, worth } from '../step.ts';
import { isEnPrise } from '../verify/captures.ts';
import { movesTo } from './geometry.ts';
import type { Idea } from './idea.ts';
import { LEVEL, WON } from './results.ts';
import type { Trial, Variation } from './trial.ts';

/** The mate or the material has to come within this many plies. */
const MAX_PLIES = 9;
/** A combination has to gain this many points of Win% on a pass, unless it mates. */
const MIN_GAIN = 8;

/** The line up to its mate, or to the point from which the mover stays ahead of where it started. */
function payoff({ steps, chances }: Variation): readonly Step[] | undefined {
  const [{ us, before }] = steps;
  const line = steps.slice(0, MAX_PLIES);
  if (chances < LEVEL || line.length < 3) return undefined;
  if (endOf(line).isCheckmate()) return line;
  // Material is counted after the opponent's moves, so that a recapture is in the count.
  const isAhead = (step: Step): boolean => step.after.materialLead(us) > before.materialLead(us);
  const counts = steps.slice(0, MAX_PLIES + 1).filter((step) => step.us !== us);
  const first = counts.findLastIndex((step) => !isAhead(step)) + 1;
  return first < counts.length ? line.slice(0, Math.max(3, 2 * first + 1)) : undefined;
}

/** What a combination is worth, if that is enough to name it. */
async function sizeOf(trial: Trial, steps: readonly Step[]): Promise<number | undefined> {
  const isUrgent = endOf(steps).isCheckmate() || trial.step.before.isCheck();
  const size = Math.max(await trial.gain(), isUrgent ? trial.chances - LEVEL : 0);
  return size >= MIN_GAIN ? size : undefined;
}

/** The blow takes something, promotes, or is a check on the way to mate. */
const isBlow = (blow: Step, line: readonly Step[]): boolean =>
  !!blow.victim || isPromotion(blow.move) || (blow.after.isCheck() && endOf(line).isCheckmate());

/** Whether the blow would have won as much at once, in place of the move. */
function workedAtOnce({ before }: Step, blow: Step): boolean {
  if (!before.isLegal(blow.move)) return false;
  if (before.play(blow.move).isCheckmate()) return true;
  return !!blow.victim && before.exchange(blow.move) >= Math.max(1, blow.before.exchange(blow.move));
}

/** The move takes a man, or offers a piece, where the one that would take has a second job and gives that up. */
export async function overloading(trial: Trial): Promise<Idea | undefined> {
  const { step } = trial;
  const { before, after, us, them, to, victim } = step;
  const isOffer = isPiece(step) && !after.isCheck() && isEnPrise(after, step.man);
  const recaptures = victim || isOffer ? movesTo(after, to).map((move) => stepOf(after, move)) : [];
  const reply = recaptures.find(({ move }) => move === trial.steps[1]?.move) ?? recaptures[0];
  if (!reply || reply.role === KING || trial.chances < LEVEL) return undefined;
  const kept = [to, ...reply.after.attacksFrom(to)];
  const dropped = before
    .attacksFrom(reply.from)
    .filter((square) => !kept.includes(square) && after.attackersOf(square, us).length > 0)
    .filter(
      (square) =>
        !victim ||
        before.attackersOf(square, them).every((guard) => [reply.from, to, before.kingOf(them)].includes(guard)),
    );
  const isBlowThere = (blow: Step): boolean =>
    dropped.includes(blow.to) && isForcing(blow) && !workedAtOnce(step, blow);
  const blows = dropped.flatMap((square) => movesTo(reply.after, square)).map((move) => stepOf(reply.after, move));
  if (!blows.some(isBlowThere)) return undefined;
  const steps = payoff(await trial.after(step.move, reply.move));
  const size = steps && isBlowThere(steps[2]) && isBlow(steps[2], steps) && (await sizeOf(trial, steps));
  return size
    ? { kind: 'overloading', defender: manAt(before, reply.from), first: to, second: steps[2].to, steps, size }
    : undefined;
}

/** The move cuts a guard off, and so threatens to mate or to promote. */
async function cutOff(trial: Trial): Promise<Idea | undefined> {
  const { step, chances } = trial;
  const { before, after, them, to } = step;
  const cut = menOf(before, them, BISHOP, ROOK, QUEEN).filter(({ square }) => after.attacksFrom(square).includes(to));
  if (cut.length === 0 || step.victim || chances < WON) return undefined;
  const passed = after.pass();
  const promotion = passed?.legalMoves().find((move) => promotionRole(move) === QUEEN && passed.exchange(move) > 0);
  const threat = passed && promotion !== undefined ? stepOf(passed, promotion) : await trial.secondMove();
  if (!threat || threat.from === to || workedAtOnce(step, threat)) return undefined;
  const defender = cut.find(
    ({ square }) =>
      squaresBetween(square, threat.to).includes(to) &&
      before.attackersOf(threat.to, them, [threat.from]).includes(square),
  );
  const size = defender && (threat.after.isCheckmate() || isPromotion(threat.move)) && chances - LEVEL;
  return size
    ? { kind: 'interference', defender, guarded: threat.to, block: to, threat, steps: [step], size }
    : undefined;
}

/** The move, or the answer that it forces, comes between a bishop, rook or queen and what it guards. */
export async function interference(trial: Trial): Promise<Idea | undefined> {
  const { step } = trial;
  const { before, after, them, to, victim } = step;
  const steps = payoff(trial);
  if (!steps) return cutOff(trial);
  const [, reply, blow] = steps;
  const blocks = [...(victim ? [] : [to]), ...(after.isCheck() && !reply.victim ? [reply.to] : [])];
  for (const defender of menOf(before, them, BISHOP, ROOK, QUEEN)) {
    const block = blocks.find((square) => squaresBetween(defender.square, blow.to).includes(square));
    const isCutOff =
      before.attackersOf(blow.to, them, [blow.from]).includes(defender.square) && reply.from !== defender.square;
    if (block === undefined || !isCutOff || blow.from === block || !isBlow(blow, steps) || workedAtOnce(step, blow))
      continue;
    // To take back what has just taken is no blow.
    if (reply.victim && blow.to === reply.to) continue;
    // A guard matters only if taking back would have paid.
    if (blow.victim && worth(blow.victim) > worth(blow) && !endOf(steps).isCheckmate()) continue;
    const size = await sizeOf(trial, steps);
    return size ? { kind: 'interference', defender, guarded: blow.to, block, steps, size } : undefined;
  }
  return cutOff(trial);
}

/** The move gets out of the way with a check or a sacrifice, and another piece strikes on that square or across it. */
export async function clearance(trial: Trial): Promise<Idea | undefined> {
  const { before, after, us, from, to, role } = trial.step;
  const steps = payoff(trial);
  if (!steps || role === KING || before.isCheck()) return undefined;
  const [, reply, blow] = steps;
  const crosses = (square: Square): boolean => squaresBetween(square, blow.to).includes(from);
  // The piece that is let through makes the blow, or backs up a mate.
  const backers = blow.after.isCheckmate() ? blow.after.attackersOf(blow.to, us).filter(crosses) : [];
  const follower = blow.to === from || crosses(blow.from) ? blow.from : backers[0];
  const gainsTime = after.isCheck() || reply.to === to;
  if (follower === undefined || !gainsTime || blow.from === to || blow.to === to || blow.to === reply.to)
    return undefined;
  // Taking what the move has uncovered is a discovered attack.
  const isDiscovery = !!blow.victim && blow.victim.role !== PAWN && blow.to !== from;
  if (isDiscovery || !isForcing(blow) || blow.role === KING) return undefined;
  const size = await sizeOf(trial, steps);
  return size ? { kind: 'clearance', follower: manAt(after, follower), steps, size } : undefined;
}
