import { KING, PAWN } from '../../chess/rules/piece.ts';
import { captureOf, dearestFirst, isDefended, type Man, menHit, type Step, stepOf, worth } from '../step.ts';
import { isEnPrise, threatenedMate } from '../verify/captures.ts';
import { type Finding, followUps, takes } from './motif.ts';

/** The men that the mover attacks and that have to be saved. An equal that could just take the mover is not one. */
function prongsOf({ after, to, us, them, man }: Step): Man[] {
  const isOutnumbered = ({ square }: Man): boolean =>
    after.attackersOf(square, us).length > after.attackersOf(square, them).length;
  const isThreatened = (target: Man): boolean =>
    worth(target) > worth(man) || (isOutnumbered(target) && !after.attacksFrom(target.square).includes(to));
  return dearestFirst(menHit(after, to, them).filter(isThreatened));
}

/** Whether the line wins `target`: where it stands, or wherever it goes to buy the attack off. */
function isCaught(target: Man, steps: readonly Step[]): boolean {
  const [{ before, from, to, man }, reply, next] = steps;
  if (!next || target.role === KING || before.attacksFrom(from).includes(target.square)) return false;
  if (reply.victim?.square === to) return next.to === to && worth(reply) >= worth(target) && worth(target) > worth(man);
  // A second attacker may do the taking, if the target was safe from it until now.
  const isTaker = (step: Step): boolean => step.from === to || !isEnPrise(before, target);
  if (followUps(steps).some((step) => takes(step, target) && isTaker(step))) return true;
  return reply.from === target.square && !isEnPrise(before, target) && !!captureOf(target, steps.slice(1, 5));
}

export function fork(steps: readonly Step[]): Finding | undefined {
  const prongs = prongsOf(steps[0]);
  const besides = (target?: Man): Man | undefined => prongs.find((man) => man !== target && man.role !== PAWN);
  const caught = prongs.find((target) => besides(target) && isCaught(target, steps));
  const other = besides(caught);
  if (!caught || !other) return undefined;
  return { kind: 'fork', targets: dearestFirst([other, caught]), prize: worth(caught) };
}

/** A fork in which one prong is a threat of mate. */
export function doubleAttack(steps: readonly Step[]): Finding | undefined {
  const target = prongsOf(steps[0]).find((man) => isCaught(man, steps));
  const passed = steps[0].after.pass();
  const mate = target && threatenedMate(steps[0].after);
  if (!target || !passed || mate === undefined) return undefined;
  return { kind: 'double-attack', target, mate: stepOf(passed, mate), prize: worth(target) };
}

/** The pieces that a move attacks at once, whether or not the line goes on to take one. */
export function forkedBy({ after, to, them, man }: Step): Man[] | undefined {
  const hit = menHit(after, to, them).filter(
    (target) => target.role !== PAWN && (worth(target) > worth(man) || !isDefended(after, target)),
  );
  return hit.length >= 2 ? dearestFirst(hit) : undefined;
}
