/** Why a sound move is sound. */

import { isPromotion } from '../../chess/rules/move.ts';
import { clampedCp } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import type { Claim, PointClaim } from '../claim.ts';
import { isMated } from '../judge.ts';
import type { Step } from '../step.ts';
import { mayBeInZugzwang } from '../strategy/ending.ts';
import { kindOf, type Point, point, type Theme } from '../strategy/point.ts';
import { captureGain, isEnPrise } from '../verify/captures.ts';
import { isEarned, isWin, type Tactic, winOf } from '../verify/tactic.ts';
import { drawForced, drawMade } from './draws.ts';
import { type Study, tacticOf, threatOf } from './study.ts';
import { weighedMerits } from './weigh.ts';

/** The worst score at which giving up material still counts as a sacrifice that works. */
const SOUND_CP = -40;
/** Zugzwang: the score is at least this, and falls by at least this if the other side may pass. */
const ZUGZWANG_CP = 150;
const LONG_WON_CP = 1200;
const MAX_MERITS = 3;
/** What can be said of a move without praising it. */
export const PLAIN_THEMES: readonly Theme[] = [
  'meets-check',
  'stops-mate',
  'recaptures',
  'captures',
  'takes-dearer',
  'gives-dearer',
  'trades',
  'escapes',
  'checks',
];

/** What searches with a free move found, where they were made. */
export interface Probes {
  /** The opponent's threat before the move. */
  readonly threat?: Tactic;
  /** The mover's line with a second move. */
  readonly second?: Line;
  /** Another way out of check, which fails. */
  readonly pitfall?: Point;
}

/** With no game to show it, a capture that only evens the count is taken for a recapture. */
function evensCount({ prior }: Study, tactic: Tactic): boolean {
  const [{ before, after, us }] = tactic.steps;
  return !prior && tactic.steps.length === 1 && before.halfmoves === 0 && after.materialLead(us) === 0 && isWin(tactic);
}

export function earnedTactic(study: Study): Tactic | undefined {
  const tactic = tacticOf(study);
  return tactic && isEarned(tactic) && !evensCount(study, tactic) ? tactic : undefined;
}

function sacrifice({ steps, score }: Study): Point | undefined {
  const [step, reply, next] = steps;
  if (!next || reply.victim?.square !== step.to || step.before.isCheck() || isPromotion(step.move)) return undefined;
  const lead = step.before.materialLead(step.us);
  const cost = Math.min(lead - next.after.materialLead(step.us), -captureGain(step.before, step.move));
  const isPaidFor = clampedCp(score) >= Math.max(SOUND_CP, 100 * (lead - cost / 2));
  return cost >= 2 && isPaidFor ? point('sacrifices', { men: [step.man] }) : undefined;
}

function zugzwang({ steps: [{ after }], score }: Study, second?: Line): Point | undefined {
  if (!second || !mayBeInZugzwang(after)) return undefined;
  const [moving, passing] = [clampedCp(score), clampedCp(second.score)];
  return passing < ZUGZWANG_CP && moving - passing >= ZUGZWANG_CP && moving >= ZUGZWANG_CP
    ? point('zugzwang')
    : undefined;
}

/** Plain captures and mates in one are seen on the board, without a search. */
const isDeep = (tactic: Tactic): boolean =>
  isWin(tactic) ? !tactic.steps[0].victim || tactic.steps.length > 3 : tactic.steps.length > 1;
const isClear = (tactic: Tactic): boolean =>
  isWin(tactic) ? tactic.motifs.some(({ ply }) => ply === 0) : tactic.steps.length <= 5;

export function threatens({ game, steps: [step], score }: Study, second?: Line): Point | undefined {
  const tactic = threatOf(game.play(step.move), second, { cp: -clampedCp(score) });
  const isNew =
    tactic &&
    (tactic.steps.some(({ from }) => from === step.to) ||
      !(step.before.isCheck() || step.before.isLegal(tactic.steps[0].move)));
  const isTold = tactic && isNew && isDeep(tactic) && isClear(tactic) && !isEnPrise(step.after, step.man);
  return isTold ? point('threatens', { tactic }) : undefined;
}

/** The threatened move can no longer be played, loses its piece, or misses its prey. */
function isSpoilt(threat: Tactic, { after, from }: Step): boolean {
  const [{ move, before }] = threat.steps;
  if (!after.isLegal(move)) return true;
  const hasFled = threat.steps.some(({ victim, us }) => us === after.turn && victim?.square === from);
  return hasFled || captureGain(after, move) < Math.min(0, captureGain(before, move));
}

export function parries({ steps, score }: Study, threat?: Tactic): Point | undefined {
  const [step] = steps;
  if (!threat || !isDeep(threat) || !isClear(threat) || step.after.isCheck() || isMated(score)) return undefined;
  return isSpoilt(threat, step) && !winOf(steps.slice(1), [step]) ? point('parries', { tactic: threat }) : undefined;
}

/** What is to be said for a move that neither mates nor wins material, the weightiest first. */
export function pointsFor(study: Study, { threat, second, pitfall }: Probes = {}): Point[] {
  const draw = drawMade(study) ?? drawForced(study, 0);
  if (draw) return [draw];
  const found = [sacrifice(study), zugzwang(study, second), threatens(study, second), parries(study, threat), pitfall];
  const merits = weighedMerits(
    study,
    found.filter((merit) => merit !== undefined),
  );
  // With mate on the way, nothing counts but putting it off.
  const putsItOff = ({ theme }: Point): boolean => PLAIN_THEMES.includes(theme) && theme !== 'escapes';
  const telling = isMated(study.score) ? merits.filter(putsItOff) : merits;
  return telling.filter((merit, nth) => telling.findIndex((other) => kindOf(other) === kindOf(merit)) === nth);
}

export function merits(study: Study, probes?: Probes): PointClaim[] {
  const steps = study.steps.slice(0, 1);
  return pointsFor(study, probes)
    .slice(0, MAX_MERITS)
    .map((merit) => ({ type: 'point', about: 'move', point: merit, steps }));
}

/** A pawn or two, some moves off, in a game that is long won. */
export const isPetty = ({ score }: Study, tactic: Tactic): boolean =>
  isWin(tactic) && tactic.gain.points <= 2 && tactic.steps.length > 2 && 'cp' in score && score.cp >= LONG_WON_CP;

/** What the move mates or wins, or else its merits. In an ending, the zugzwang or the race is why it wins. */
export function praise(study: Study, probes?: Probes): Claim[] {
  const [tactic, found] = [earnedTactic(study), merits(study, probes)];
  if (!tactic || (isPetty(study, tactic) && found.length > 0)) return found;
  const causes = found.filter((claim) => ['zugzwang', 'pawn-race'].includes(kindOf(claim.point)));
  const claim = { type: 'tactic', about: 'move', tactic } as const;
  return isWin(tactic) && tactic.steps.length > 1 ? [...causes, claim] : [claim, ...causes];
}
