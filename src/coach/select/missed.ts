/** For an error whose lines differ in no principle: the chief thing that the best move does and the error does not. */
import { PAWN } from '../../engine/rules/piece.ts';
import type { PointClaim } from '../claim.ts';
import { salienceOf } from '../strategy/point.ts';
import { merits } from './praise.ts';
import type { Study } from './study.ts';

const MIN_SALIENCE = 20;

export function meritMissed(played: Study, best: Study): PointClaim[] {
  const [merit] = merits(best);
  if (!merit || salienceOf(merit.point) < MIN_SALIENCE) return [];
  const { theme, stake } = merit.point;
  const isShared = merits(played).some(
    ({ point }) => point.theme === theme && (theme !== 'captures' || point.stake?.role === stake?.role),
  );
  const isIdle = best.steps[0].victim?.role === PAWN && (theme === 'trades' || !!played.steps[0].victim);
  return isShared || isIdle ? [] : [{ ...merit, about: 'better' }];
}
