/** Captures and endings of the game, called what they are. */
import { isPromotion } from '../../chess/rules/move.ts';
import { PAWN } from '../../chess/rules/piece.ts';
import { captureOf, isRecapture, worth } from '../step.ts';
import { isTakenAtOnce, moverOf } from './features.ts';
import { type Observer, type Point, point, type Scene } from './point.ts';

function captures(scene: Scene): Point | undefined {
  const { step, prior } = scene;
  const { before, after, us, victim, role } = step;
  if (!victim) return undefined;
  const men = [victim];
  const isTrade = captureOf(step.man, scene.rest.slice(0, 3))?.to === step.to && worth(victim) === worth({ role });
  // After a trade of pawns, to trade the pieces as well is a new choice.
  const isNewTrade = isTrade && prior?.victim?.role === PAWN && role !== PAWN;
  if (isRecapture(step, prior) && !isNewTrade) return point('recaptures', { men });
  if (isTrade) return point('trades', { men });
  if (isTakenAtOnce(scene) && !isPromotion(step.move)) {
    if (worth(victim) > worth({ role })) return point('takes-dearer', { men });
    // The piece that takes back may be taken in turn.
    const [reply, next] = scene.rest;
    const isPaidTwice =
      next && isRecapture(next, reply) && !isTakenAtOnce({ ...scene, step: next, rest: scene.rest.slice(2) });
    return point('gives-dearer', {
      men: isPaidTwice ? [victim, moverOf(reply)] : men,
      steps: isPaidTwice ? [reply, next] : [],
    });
  }
  // With no history, a capture that evens the count just after another is all that shows a recapture.
  const evens = !prior && before.halfmoves === 0 && after.materialLead(us) === 0 && !isTakenAtOnce(scene);
  return point(evens ? 'levels' : 'captures', { men, stake: victim });
}

function promotes({ step }: Scene): Point | undefined {
  return isPromotion(step.move) ? point('promotes') : undefined;
}

export const EXCHANGE_MERITS: readonly Observer[] = [captures, promotes];
