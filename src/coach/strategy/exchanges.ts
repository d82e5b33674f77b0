/** Captures and endings of the game, called what they are. */
import { isPromotion } from '../../engine/rules/move.ts';
import { captureOf, isRecapture, worth } from '../step.ts';
import { isTakenAtOnce } from './features.ts';
import { type Observer, type Point, point, type Scene } from './point.ts';

function captures(scene: Scene): Point | undefined {
  const { step, prior } = scene;
  const { before, after, us, victim, role } = step;
  if (!victim) return undefined;
  const men = [victim];
  if (isRecapture(step, prior)) return point('recaptures', { men });
  const isPaidFor = captureOf(step.man, scene.rest.slice(0, 3))?.to === step.to;
  if (isPaidFor && worth(victim) === worth({ role })) return point('trades', { men });
  if (isTakenAtOnce(scene) && !isPromotion(step.move)) {
    return point(worth(victim) > worth({ role }) ? 'takes-dearer' : 'gives-dearer', { men });
  }
  // With no history, a capture that evens the count just after another is all that shows a recapture.
  const evens = !prior && before.halfmoves === 0 && after.materialLead(us) === 0 && !isTakenAtOnce(scene);
  return point(evens ? 'levels' : 'captures', { men, stake: victim });
}

function promotes({ step }: Scene): Point | undefined {
  return isPromotion(step.move) ? point('promotes') : undefined;
}

export const EXCHANGE_MERITS: readonly Observer[] = [captures, promotes];
