/** The material that one line loses, or fails to win, against another. */

import { isPromotion } from '../../chess/rules/move.ts';
import { PAWN, QUEEN } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { flipScore } from '../../chess/score.ts';
import type { Measured } from '../claim.ts';
import { isPiece } from '../facts.ts';
import { cpOf, isMating } from '../judge.ts';
import { captureOf, endOf, isForcing, type Man, menHit, type Step } from '../step.ts';
import { isQuiet } from '../verify/captures.ts';
import { gainOf, isBacked, lastingGain } from '../verify/gain.ts';
import { isGambit, isPieceThrown } from '../verify/offers.ts';
import { isEarned, pointsOf, type Win, winOf } from '../verify/tactic.ts';
import { exchangeUnderWay, restingGame, type Study } from './study.ts';

/** Each point of material has to show as this many centipawns lost, unless the score shows it by itself. */
const CP_PER_POINT = 65;
const PLIES = 11;
const FAR_PLIES = 7;
const [DRAWN_CP, WON_CP] = [15, 300];

export const dropOf = (played: Study, best: Study): number => cpOf(best.score) - cpOf(played.score);

/** Where a win has become a dead draw, a pawn is not what was lost. */
const isPetty = (points: number, played: Study, best: Study): boolean =>
  points === 1 && Math.abs(cpOf(played.score)) < DRAWN_CP && cpOf(best.score) > WON_CP;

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
  const idle = rest.filter((step) => step.us !== first.us && !isForcing(step) && !step.before.isCheck());
  // The other side has had two moves to save its pawns, and has preferred something else.
  if (idle.length >= 2 && !isForcing(first) && gain.won.every((role) => role === PAWN) && !gain.promoted) return true;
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

export function materialAllowed(played: Study, best: Study): Win | undefined {
  const [step, ...rest] = played.steps;
  // A capture may come out ahead on the count and still hand material back.
  const isHandedBack = step.victim !== undefined && rest.length > 0 && rest[0].to !== step.to && isForcing(rest[0]);
  const win = winOf(rest, [step]) ?? (isHandedBack ? winOf(rest, [], step) : undefined);
  if (!win || isFarFetched(win) || isPetty(win.gain.points, played, best)) return undefined;
  const cost = netOf(best) + pointsOf(win) - (step.after.materialLead(step.us) - step.before.materialLead(step.us));
  const isPaid = dropOf(played, best) >= CP_PER_POINT * win.gain.points;
  const isShown = isBacked(win.gain, flipScore(played.score)) || isPaid;
  // The best line may give the same piece, but for something in return.
  const isForNothing = isPaid && win.gain.points >= 3 && !!rest[0].victim && win.steps.length <= 2;
  // What the best line gives up later, and elsewhere, does not excuse what is taken by force at once.
  const isTaken = (square: number): boolean => best.steps.slice(0, 6).some(({ victim }) => victim?.square === square);
  const isOwn =
    isPaid &&
    win.steps.length <= 4 &&
    isForcing(rest[0]) &&
    !win.steps.some(({ victim }) => victim && isTaken(victim.square));
  return (cost > 0 || isForNothing || isOwn || isMating(best.score)) && isShown ? win : undefined;
}

export function materialMissed(played: Study, best: Study): Win | undefined {
  const win = winOf(best.steps, exchangeUnderWay(best), best.prior);
  // A capture that is only put off for a move is not missed.
  const isPutOff = !!best.steps[0].victim && played.steps[2]?.move === best.steps[0].move;
  if (
    !win ||
    isPutOff ||
    isFarFetched(win) ||
    (win.gain.points === 1 && !isEarned(win)) ||
    pointsOf(win) <= Math.max(0, netOf(played))
  )
    return undefined;
  const isShown = isBacked(win.gain, best.score) && dropOf(played, best) >= CP_PER_POINT;
  return isShown ? win : undefined;
}

/** The line up to its last capture within `PLIES`, and the mover's lead where it has come to rest. */
function countOf({ steps }: Study): { lead: number; line: readonly Step[] } | undefined {
  const line = steps.slice(0, steps.findLastIndex(({ after }, ply) => ply < PLIES && isQuiet(after)) + 1);
  if (line.length < Math.min(steps.length, 4)) return undefined;
  return {
    lead: endOf(line).materialLead(line[0].us),
    line: line.slice(0, line.findLastIndex(({ victim }) => victim) + 1),
  };
}

/** The line soon gives a queen for lesser men, or those for a queen, and the score says that it is a bad bargain. */
function badBargain(played: Study, best: Study): Measured | undefined {
  const { us, them } = played.steps[0];
  const queensUp = (position: Position): number => position.count(us, QUEEN) - position.count(them, QUEEN);
  const isChanged = (position: Position): boolean => queensUp(position) !== queensUp(played.game.position);
  const rest = played.steps.findIndex(({ after }, ply) => ply <= FAR_PLIES && isChanged(after) && isQuiet(after));
  const line = played.steps.slice(0, played.steps.findLastIndex(({ victim }, ply) => victim && ply <= rest) + 1);
  const drop = dropOf(played, best);
  const isOwn = line.length > 2 && drop >= 2 * CP_PER_POINT && !isChanged(restingGame(best, line.length).position);
  if (!isOwn || line.some(({ move }) => isPromotion(move)) || !isChanged(endOf(played.steps.slice(0, rest + 5))))
    return undefined;
  return gainOf(line, them).points >= 0 ? { type: 'count', line, size: drop } : undefined;
}

/** A line with no one combination in it may still end up behind the best one on the count, by about what it loses. */
export function countAgainst(played: Study, best: Study): Measured | undefined {
  const bargain = badBargain(played, best);
  if (bargain) return bargain;
  const [got, due] = [countOf(played), countOf(best)];
  if (!got || !due || got.line.length < 2 || got.line.length > FAR_PLIES + 1) return undefined;
  const points = played.game.position.materialLead(played.steps[0].us) - got.lead;
  const isShown =
    points > 0 &&
    !isPetty(points, played, best) &&
    due.lead - got.lead >= points &&
    dropOf(played, best) >= CP_PER_POINT * points;
  const isForced =
    got.line.slice(1, points > 1 ? 4 : 2).some(isForcing) || !!captureOf(played.steps[0].man, got.line.slice(1));
  return isShown && isForced && !isGambit(got.line.slice(1)) && !isPieceThrown(got.line.slice(1))
    ? { type: 'count', line: got.line, size: CP_PER_POINT * points }
    : undefined;
}
