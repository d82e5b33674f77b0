import { isRecapture, type Step, worth } from '../step.ts';
import { type Finding, takes } from './motif.ts';
import { raysOf } from './rays.ts';

export function skewer([{ after, us, to }, ...rest]: readonly Step[]): Finding | undefined {
  // A trade elsewhere only puts it off.
  const isPutOff = rest.length > 3 && isRecapture(rest[1], rest[0]) && rest[1].from !== to;
  const [reply, next] = rest.slice(isPutOff ? 2 : 0);
  if (next?.from !== to) return undefined;
  const ray = raysOf(after, us).find(
    ({ by, front, behind }) =>
      by.square === to && worth(front) >= worth(behind) && reply.from === front.square && takes(next, behind),
  );
  return ray && { kind: 'skewer', front: ray.front, behind: ray.behind, prize: worth(ray.behind) };
}
