/** Why an error is an error: what it allows that the best move does not, and what it misses. */
import { clampedCp, flipScore } from '../../chess/score.ts';
import type { Claim, TacticClaim } from '../claim.ts';
import { isMated, isMating } from '../judge.ts';
import { captureOf, isForcing, type Man, menHit, type Step } from '../step.ts';
import { isPawnEnding, isPiece } from '../strategy/features.ts';
import { salienceOf } from '../strategy/point.ts';
import { isBacked, lastingGain } from '../verify/gain.ts';
import { isWin, mateOf, pointsOf, type Win, winOf } from '../verify/tactic.ts';
import { drawForced, drawMade } from './draws.ts';
import { DECISIVE_SALIENCE, positionalCauses } from './positional.ts';
import { exchangeUnderWay, type Study } from './study.ts';

/** Each point of material has to show as this many centipawns lost, unless the score shows it by itself. */
const CP_PER_POINT = 65;
/** Beyond this many centipawns for each point, and one more, material is not the whole story. */
const CP_EXPLAINED = 170;
/** A longer mate is told after the material that goes first. */
const SHORT_MATE = 4;
const PLIES = 11;
const FAR_PLIES = 7;

/** A piece is as much lost a queen ahead as anywhere, so only mates are clamped. */
const dropOf = ({ score: played }: Study, { score: best }: Study): number =>
  'cp' in best && 'cp' in played ? best.cp - played.cp : clampedCp(best) - clampedCp(played);

/** The mover's lasting change in points along the line. */
function netOf({ steps }: Study): number {
  const [{ us, them }] = steps;
  const [won, lost] = [lastingGain(steps, us, PLIES), lastingGain(steps, them, PLIES + 1)];
  if (won && lost) return won.steps.length > lost.steps.length ? won.points : -lost.points;
  return won?.points ?? -(lost?.points ?? 0);
}

/** The man has to move, and what it guarded is taken at once. */
const isDrivenOff = ({ square }: Man, [flight, capture]: readonly Step[]): boolean =>
  flight?.from === square && !!capture?.victim && flight.before.attacksFrom(square).includes(capture.to);

/** A pawn that falls some moves after a quiet one, or more that falls long after, whose piece has no part in taking it. */
function isFarFetched({ steps, gain, motifs }: Win): boolean {
  const [first, ...rest] = steps;
  if (
    (gain.points > 1 && steps.length <= FAR_PLIES) ||
    gain.promoted ||
    isForcing(first) ||
    motifs.some(({ ply }) => ply === 0)
  )
    return false;
  const hit = menHit(first.after, first.to, first.them).filter(isPiece);
  if (hit.some((man) => captureOf(man, rest) || isDrivenOff(man, rest))) return false;
  const reach = first.after.attacksFrom(first.to);
  return !rest.some(
    ({ us, from, to, victim }) => us === first.us && victim && (from === first.to || reach.includes(to)),
  );
}

function materialAllowed(played: Study, best: Study): Win | undefined {
  const [step, ...rest] = played.steps;
  // A capture may come out ahead on the count and still hand material back.
  const isHandedBack = step.victim !== undefined && rest.length > 0 && rest[0].to !== step.to && isForcing(rest[0]);
  const win = winOf(rest, [step]) ?? (isHandedBack ? winOf(rest, [], step) : undefined);
  if (!win || isFarFetched(win)) return undefined;
  const cost = netOf(best) + pointsOf(win) - (step.after.materialLead(step.us) - step.before.materialLead(step.us));
  const isPaid = dropOf(played, best) >= CP_PER_POINT * win.gain.points;
  const isShown = isBacked(win.gain, flipScore(played.score)) || isPaid;
  // The best line may give the same piece, but for something in return.
  const isForNothing = isPaid && win.gain.points >= 3 && !!rest[0].victim && win.steps.length <= 2;
  return (cost > 0 || isForNothing || isMating(best.score)) && isShown ? win : undefined;
}

function materialMissed(played: Study, best: Study): Win | undefined {
  const win = winOf(best.steps, exchangeUnderWay(best), best.prior);
  if (!win || isFarFetched(win) || pointsOf(win) <= Math.max(0, netOf(played))) return undefined;
  const isShown = isBacked(win.gain, best.score) && dropOf(played, best) >= CP_PER_POINT;
  return isShown ? win : undefined;
}

const sizeOf = ({ tactic }: TacticClaim): number => {
  if (isWin(tactic)) return tactic.gain.points;
  return tactic.moves !== undefined && tactic.moves <= SHORT_MATE ? 100 - tactic.moves : 2.5;
};

function tacticalCauses(played: Study, best: Study): TacticClaim[] {
  const [step, ...rest] = played.steps;
  const isMateNew = isMated(played.score) && !isMated(best.score);
  const allowed = [isMateNew ? mateOf(rest, flipScore(played.score), step) : undefined, materialAllowed(played, best)];
  const isMateLost = isMating(best.score) && !isMating(played.score);
  const missed = isMateLost ? mateOf(best.steps, best.score, best.prior) : materialMissed(played, best);
  const claims = [
    ...allowed.flatMap((tactic): TacticClaim[] => (tactic ? [{ type: 'tactic', about: 'reply', tactic }] : [])),
    ...(missed ? [{ type: 'tactic', about: 'better', tactic: missed } as const] : []),
  ];
  return claims.sort((a, b) => sizeOf(b) - sizeOf(a));
}

function drawCauses(played: Study, best: Study): Claim[] {
  const [made, allowed, missed] = [drawMade(played), drawForced(played, 1), drawMade(best) ?? drawForced(best, 0)];
  if (made) return [{ type: 'point', about: 'reply', point: made, steps: played.steps.slice(0, 1) }];
  if (allowed) return [{ type: 'point', about: 'reply', point: allowed, steps: played.steps.slice(0, 2) }];
  return missed ? [{ type: 'point', about: 'better', point: missed, steps: best.steps.slice(0, 1) }] : [];
}

/** The causes of an error, the main one first. Empty if none could be shown. */
export function blame(played: Study, best: Study): Claim[] {
  const draws = drawCauses(played, best);
  const tactics = tacticalCauses(played, best);
  const points = tactics.reduce((sum, { tactic }) => sum + (isWin(tactic) ? tactic.gain.points : 100), 0);
  const isExplained =
    draws.length > 0 || (points > 0 && (points >= 3 || dropOf(played, best) <= CP_EXPLAINED * (points + 1)));
  const lasting = draws[0]?.about === 'reply' ? [...draws, ...tactics] : [...tactics, ...draws];
  if (!isExplained) return [...tactics, ...positionalCauses(played, best)];
  // A queen that is several moves off comes from the race or the opposition, and that is the lesson.
  const isFarOff = lasting[0].type === 'tactic' && isWin(lasting[0].tactic) && lasting[0].tactic.steps.length > 3;
  const causes = isFarOff && isPawnEnding(played.steps[0].after) ? positionalCauses(played, best) : [];
  return [...causes.filter(({ point }) => salienceOf(point) >= DECISIVE_SALIENCE).slice(0, 1), ...lasting];
}
