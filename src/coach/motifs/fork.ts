import { PAWN } from '../../engine/rules/piece.ts';
import { dearestFirst, isDefended, type Man, menHit, type Step, stepOf, worth } from '../step.ts';
import { threatenedMate } from '../verify/captures.ts';
import { type Finding, followUps, takes } from './motif.ts';

/** The man that the mover attacks and goes on to take, from where it landed. */
function catchOf(steps: readonly Step[]): Man | undefined {
  const [{ after, to, them }, reply] = steps;
  if (reply?.victim?.square === to) return undefined;
  const next = followUps(steps).find(({ from }) => from === to);
  return next && menHit(after, to, them).find((target) => takes(next, target));
}

export function fork(steps: readonly Step[]): Finding | undefined {
  const [{ before, after, from, to, them, man }] = steps;
  const caught = catchOf(steps);
  if (!caught || before.attacksFrom(from).includes(caught.square)) return undefined;
  const others = menHit(after, to, them).filter(
    (target) =>
      target.square !== caught.square &&
      target.role !== PAWN &&
      (worth(target) > worth(man) || !isDefended(after, target)),
  );
  if (others.length === 0) return undefined;
  return { kind: 'fork', targets: dearestFirst([dearestFirst(others)[0], caught]), prize: worth(caught) };
}

/** A fork in which one prong is a threat of mate. */
export function doubleAttack(steps: readonly Step[]): Finding | undefined {
  const target = catchOf(steps);
  const passed = steps[0].after.pass();
  const mate = target && threatenedMate(steps[0].after);
  if (!target || !passed || mate === undefined) return undefined;
  return { kind: 'double-attack', target, mate: stepOf(passed, mate), prize: worth(target) };
}
