import { type Step, worth } from '../step.ts';
import { type Finding, takes } from './motif.ts';
import { raysOf } from './rays.ts';

export function skewer([{ after, us, to }, reply, next]: readonly Step[]): Finding | undefined {
  if (next?.from !== to) return undefined;
  const ray = raysOf(after, us).find(
    ({ by, front, behind }) =>
      by.square === to && worth(front) >= worth(behind) && reply.from === front.square && takes(next, behind),
  );
  return ray && { kind: 'skewer', front: ray.front, behind: ray.behind, prize: worth(ray.behind) };
}
