/** For an error whose own line shows no punishment: best play gives way to a threat, so the threat is looked for. */
import { PAWN } from '../../chess/rules/piece.ts';
import { clampedCp } from '../../chess/score.ts';
import type { Claim, PointClaim } from '../claim.ts';
import type { Inquiry } from '../inquiry.ts';
import { type Point, salienceOf } from '../strategy/point.ts';
import { DECISIVE_SALIENCE, replyMerits } from './positional.ts';
import { merits, parries, threatens } from './praise.ts';
import { replyOf, type Study } from './study.ts';

const MIN_SALIENCE = 20;
/** An error that costs this much is not explained by the better move's merit alone, if its answer has one too. */
const COSTLY_CP = 130;

const allowing = (point: Point, { steps }: Study): PointClaim => ({
  type: 'point',
  about: 'reply',
  point,
  steps: steps.slice(0, 2),
});

/** Only an answer that the best move does not meet as well can be held against this one. */
const hasOwnReply = (played: Study, best: Study): boolean =>
  played.steps.length > 1 && played.steps[1].move !== best.steps[1]?.move;

async function threatAllowed(inquiry: Inquiry, played: Study, best: Study): Promise<PointClaim[]> {
  if (!hasOwnReply(played, best)) return [];
  const reply = replyOf(played);
  const threat = threatens(reply, await inquiry.freeMove(reply.game.play(reply.steps[0].move)));
  return threat ? [allowing(threat, played)] : [];
}

/** The best move stops a threat that is still on after this one. */
async function parryMissed(inquiry: Inquiry, played: Study, best: Study): Promise<PointClaim[]> {
  const threat = await inquiry.threat(best.game);
  const point = parries(played, threat) ? undefined : parries(best, threat);
  return point ? [{ type: 'point', about: 'better', point, steps: best.steps.slice(0, 1) }] : [];
}

function meritAllowed(played: Study, best: Study): PointClaim[] {
  if (!hasOwnReply(played, best)) return [];
  return replyMerits(played)
    .filter((merit) => merit.theme !== 'captures')
    .sort((a, b) => salienceOf(b) - salienceOf(a))
    .slice(0, 1)
    .map((merit) => allowing(merit, played));
}

function meritMissed(played: Study, best: Study): PointClaim[] {
  // Out of check, both moves meet it.
  const merit = merits(best).find(({ point }) => point.theme !== 'meets-check');
  if (!merit || salienceOf(merit.point) < MIN_SALIENCE) return [];
  const { theme, stake } = merit.point;
  const isShared = merits(played).some(
    ({ point }) => point.theme === theme && (theme !== 'captures' || point.stake?.role === stake?.role),
  );
  const isIdle = best.steps[0].victim?.role === PAWN && (theme === 'trades' || !!played.steps[0].victim);
  return isShared || isIdle ? [] : [{ ...merit, about: 'better' }];
}

/** A reason for the better move that does not decide a game by itself. */
const isSlight = (claim: Claim): boolean =>
  claim.type === 'point' &&
  claim.about === 'better' &&
  (claim.point.theme === 'captures' || salienceOf(claim.point) < DECISIVE_SALIENCE);

/** `causes`, led by what the reply does where they are slight. With none, the chief merits of the reply and the best move. */
export async function widened(inquiry: Inquiry, causes: Claim[], played: Study, best: Study): Promise<Claim[]> {
  if (causes.length > 0 && !isSlight(causes[0])) return causes;
  const [shown, missed] = [causes.filter((claim) => !isSlight(claim)), causes.filter(isSlight)];
  const threat = shown.length > 0 ? [] : await threatAllowed(inquiry, played, best);
  if (threat.length > 0) return [...threat, ...causes];
  if (causes.length > 0) {
    const isCostly = clampedCp(best.score) - clampedCp(played.score) >= COSTLY_CP;
    return isCostly ? [...(shown.length > 0 ? shown : meritAllowed(played, best)), ...missed] : causes;
  }
  const parry = await parryMissed(inquiry, played, best);
  return parry.length > 0 ? parry : [...meritAllowed(played, best), ...meritMissed(played, best)];
}
