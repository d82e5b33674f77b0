import { KING } from '../../chess/rules/piece.ts';
import { squaresBetween } from '../../chess/rules/position.ts';
import { captureOf, isDefended, isForcing, type Step, worth } from '../step.ts';
import { type Finding, followUps, prizeOf, takes } from './motif.ts';
import { pinsOf, type Ray } from './rays.ts';

/** What the pin costs its victim: the pinned man, or the one behind if the pinned man runs. */
function toll({ by, front, behind }: Ray, steps: readonly Step[]): number {
  const [, reply, next] = steps;
  if (reply?.from === front.square && [by.square, ...squaresBetween(by.square, behind.square)].includes(reply.to)) {
    return worth(front) > worth(by) && next?.to === reply.to ? worth(front) : 0;
  }
  if (reply?.from === front.square) return next?.from === by.square && takes(next, behind) ? worth(front) : 0;
  // A piece that is pinned to its king by a lesser one can't get away, so its taker may take its time.
  const isHeld = behind.role === KING && worth(front) > worth(by);
  const capture = (isHeld ? steps.slice(1) : followUps(steps)).find((step) => takes(step, front));
  const isStillPinned = capture && capture.before.pieceAt(by.square) === steps[0].after.pieceAt(by.square);
  return isStillPinned && captureOf(front, steps.slice(1)) === capture ? worth(front) : 0;
}

function pinWins(steps: readonly Step[], ray: Ray): Finding | undefined {
  const [{ after, to }] = steps;
  const { by, front, behind } = ray;
  const isMaker = by.square === to;
  // A check would hold the man in place without any pin.
  if (after.isCheck() || !(isMaker || after.attacksFrom(to).includes(front.square))) return undefined;
  const prize = toll(ray, steps);
  const isIgnored = steps[1]?.from === front.square && steps[1].to === to;
  const use = isMaker ? 'makes' : isIgnored ? 'ignores' : 'attacks';
  return prize > 0 ? { kind: 'pin', use, front, behind, prize } : undefined;
}

function pinDisarms(steps: readonly Step[], { by, front, behind }: Ray): Finding | undefined {
  const [step, reply, next] = steps;
  const { after, to, man, them } = step;
  if (by.square === to || (reply?.from === front.square && behind.role !== KING)) return undefined;
  const isMate = after.isCheckmate();
  const posts = isMate ? [to, ...squaresBetween(to, after.kingOf(them))] : [to];
  const reach = after.attacksFrom(front.square);
  const couldStop = reach.includes(to) || (worth(front) > 1 && posts.some((post) => reach.includes(post)));
  const paysAnyway = !!step.victim && worth(step.victim) > worth(man) + 1;
  const wouldCost = isMate || (!paysAnyway && (worth(man) > worth(front) || !isDefended(after, man)));
  const isOnLine = squaresBetween(by.square, behind.square).includes(to);
  if (!couldStop || !wouldCost || isOnLine || reply?.victim?.square === to) return undefined;
  if (behind.role !== KING && (isMate || !step.victim)) return undefined;
  const prize = Math.max(prizeOf(step), next && (isForcing(step) || next.from === to) ? prizeOf(next) : 0);
  return prize > 0 ? { kind: 'pin', use: 'ignores', front, behind, prize } : undefined;
}

export function pin(steps: readonly Step[]): Finding | undefined {
  const [{ after, us }] = steps;
  return pinsOf(after, us)
    .flatMap((ray) => pinWins(steps, ray) ?? pinDisarms(steps, ray) ?? [])
    .sort((a, b) => b.prize - a.prize)[0];
}
