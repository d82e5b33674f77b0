/** What does the move threaten, and what does it stop? One side passes, and the other's line is searched. */

import type { Game } from '../../chess/rules/game.ts';
import { KING, PAWN, QUEEN } from '../../chess/rules/piece.ts';
import { type Position, squaresBetween } from '../../chess/rules/position.ts';
import type { Score } from '../../chess/score.ts';
import { flipScore } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import type { Measured } from '../claim.ts';
import { isPiece, mayBeInZugzwang, moverOf, newlyCovered } from '../facts.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, isLost, isMated } from '../judge.ts';
import { captureOf, dearestFirst, isDefended, isForcing, type Man, manAt, menOf, type Step, worth } from '../step.ts';
import { captureGain, isEnPrise, mateInOne } from '../verify/captures.ts';
import { isPlain, isWin, type Tactic, winOf } from '../verify/tactic.ts';
import { POSTS } from '../wording/features.ts';
import { leadMotif } from '../wording/tactics.ts';
import { changesOf } from './features.ts';
import { replyOf, type Study, THREAT_CP, tacticOf, threatOf } from './study.ts';

/** What it is worth to make the other side spend a move. */
export const TEMPO_CP = 16;
const [STAKE_SHARE, MAX_STAKE_CP] = [1 / 10, 300];
/** Having to move must cost the other side this much, and leave the mover no better than this with a second move. */
const ZUGZWANG_CP = 150;
const LOST_CP = -300;
const QUIET_MATE_PLIES = 7;
const SECOND_LOOK = 4;

/** A quiet move that only wins some moves later is too far off to be called a threat. */
const isDirect = (threat: Tactic): boolean =>
  isForcing(threat.steps[0]) ||
  (isWin(threat)
    ? threat.motifs.some(({ ply }) => ply === 0) || !!threat.gain.promoted
    : threat.steps.length > 1 && threat.steps.length <= QUIET_MATE_PLIES);

/** Whether the threat is the move's own: its piece takes part, or it opens the way. */
function isMadeBy({ steps }: Tactic, step: Step): boolean {
  const covered = newlyCovered(step);
  const isOpened = !step.before.isCheck() && !step.before.isLegal(steps[0].move);
  const isNewMate = steps[0].after.isCheckmate() && !step.before.isCheck() && mateInOne(step.before) === undefined;
  return (
    isOpened ||
    isNewMate ||
    steps.some(({ us, from, to }) => us === step.us && (from === step.to || covered.includes(to)))
  );
}

/**
 * An attack that is simply parried is worth a tempo, a small share of the `stake` that it forces an answer to, and
 * what the man loses by giving way. One that is carried out is worth half of the man.
 */
function attackOn(men: readonly Man[], study: Study, stake: number): Measured {
  const [, reply, next] = study.steps;
  const taken = men.find(({ square }) => next?.victim?.square === square && next.before.exchange(next.move) > 0);
  const retreat =
    reply && !reply.victim && isPiece(reply) && men.some(({ square }) => square === reply.from) ? reply : undefined;
  const changes = retreat ? changesOf(replyOf(study).game, [retreat]) : [];
  const lost = changes.reduce(
    (sum, { topic, color, cp }) =>
      color === study.steps[0].them && (topic === 'activity' || POSTS.includes(topic)) ? sum - cp : sum,
    0,
  );
  const parried = TEMPO_CP * men.length + STAKE_SHARE * Math.min(stake, MAX_STAKE_CP) + Math.max(0, lost);
  return { type: 'attack', men, retreat, size: Math.max(parried, taken ? 50 * next.before.exchange(next.move) : 0) };
}

/** A side in check can't pass, so what a check also attacks is read from the board. */
function hitWithCheck({ before, after, them, to, man }: Step, next?: Step): Man[] {
  const isHit = (target: Man): boolean =>
    after.attacksFrom(to).includes(target.square) &&
    !isEnPrise(before, target) &&
    (worth(target) > worth(man) || !isDefended(after, target));
  const isPrey = (target: Man): boolean =>
    isPiece(target) || (target.role === PAWN && next?.victim?.square === target.square);
  return dearestFirst(menOf(after, them).filter(isPrey).filter(isHit));
}

/** What a second move would do. A quiet one leaves many defences, which a glance may not find, so it is searched again. */
async function secondMove(inquiry: Inquiry, game: Game, score: Score): Promise<{ second?: Line; tactic?: Tactic }> {
  const first = await inquiry.freeMove(game);
  const seen = threatOf(game, first, score);
  if (!seen || isForcing(seen.steps[0]) || !isDirect(seen)) return { second: first, tactic: seen };
  const second = await inquiry.scaled(SECOND_LOOK).freeMove(game);
  return { second, tactic: threatOf(game, second, score) };
}

export async function threatMade(inquiry: Inquiry, study: Study): Promise<Measured | undefined> {
  const { game, steps, score } = study;
  const [step, reply] = steps;
  if (!reply || reply.victim?.square === step.to || (step.victim && isEnPrise(step.after, step.man))) return undefined;
  // In a lost game, a threat that is swept aside by force is no merit, unless it is to take the queen in return.
  const isCounter = steps[2]?.victim?.role === QUEEN && steps[2].from === step.to;
  if (isForcing(reply) && cpOf(score) < LOST_CP && !isCounter) return undefined;
  if (step.after.isCheck()) {
    const men = hitWithCheck(step, steps[2]);
    return men.length > 0 ? { type: 'attack', men, size: TEMPO_CP * (3 + men.length) } : undefined;
  }
  const next = game.play(step.move);
  const { second, tactic } = await secondMove(inquiry, next, flipScore(score));
  const attackers = (position: Position, { square }: Man): number => position.attackersOf(square, step.us).length;
  // A side in check could take nothing, whatever it attacked.
  const wasAttacked = (man: Man): boolean =>
    step.before.isCheck() ? attackers(step.before, man) >= attackers(step.after, man) : isEnPrise(step.before, man);
  const isLever = ({ role, square }: Man): boolean =>
    role === PAWN && step.role === PAWN && step.after.attacksFrom(square).includes(step.to);
  const men = dearestFirst(menOf(step.after, step.them)).filter(
    (man) => isEnPrise(step.after, man) && !wasAttacked(man) && !isLever(man),
  );
  // The engine may put a check before the capture of a man that simply hangs, or go for a pawn instead.
  const isRoundabout =
    tactic &&
    isWin(tactic) &&
    men.some(
      (man) =>
        isPiece(man) &&
        (tactic.gain.points === 1 || (worth(man) >= tactic.gain.points && captureOf(man, tactic.steps))),
    );
  if (second && tactic && !isPlain(tactic) && !isRoundabout && isDirect(tactic) && isMadeBy(tactic, step)) {
    return { type: 'threat', tactic, size: cpOf(second.score) - cpOf(score) };
  }
  const win = tacticOf(study);
  const doomed =
    win &&
    isWin(win) &&
    men.find((man) => win.gain.won.includes(man.role) && captureOf(man, win.steps)?.to === man.square);
  const left = men.find(
    (man) => isPiece(man) && steps[2]?.victim?.square === man.square && worth(man) > worth(steps[2]),
  );
  const isAhead = steps[3]?.after.materialLead(step.us) > step.before.materialLead(step.us);
  if (left && isAhead && !doomed)
    return { type: 'attack', men: [left], falls: true, size: (100 * (worth(left) - worth(steps[2]))) / 2 };
  if (doomed) return { type: 'attack', men: [doomed], falls: true, size: (100 * worth(doomed)) / 2 };
  const stake = second ? cpOf(second.score) - cpOf(score) : 0;
  const isTaken = men.some(({ square }) => steps[2]?.victim?.square === square);
  return men.length > 0 && (stake >= THREAT_CP || isTaken) ? attackOn(men.slice(0, 2), study, stake) : undefined;
}

/** Where a quiet move wins by no motif, what it threatens is why the other side has to give something up. */
export async function threatBehind(inquiry: Inquiry, study: Study, tactic?: Tactic): Promise<Measured | undefined> {
  const [step] = study.steps;
  if (!tactic || !isWin(tactic) || tactic.gain.promoted || isForcing(step) || leadMotif(tactic)) return undefined;
  const threat = await threatMade(inquiry, study);
  return threat?.type === 'attack' ? { ...threat, retreat: undefined, size: 0 } : threat && { ...threat, size: 0 };
}

function wayOf({ steps }: Tactic, step: Step): Extract<Measured, { type: 'defence' }>['way'] {
  const [blow] = steps;
  if (blow.victim?.square === step.from) return 'moves';
  if (step.victim?.square === blow.from) return 'takes';
  if (squaresBetween(blow.from, blow.to).includes(step.to)) return 'blocks';
  const guardsOf = (position: Position): number => position.attackersOf(blow.to, step.us).length;
  return guardsOf(step.after) > guardsOf(step.before) ? 'guards' : 'other';
}

/** What the other side threatened before the move, and by how much the move's line is better than letting it happen. */
export async function standingThreat(
  inquiry: Inquiry,
  { game, score }: Study,
): Promise<{ threat: Tactic; size: number } | undefined> {
  const free = await inquiry.freeMove(game);
  const threat = threatOf(game, free, score);
  return free && threat && isDirect(threat) ? { threat, size: cpOf(free.score) + cpOf(score) } : undefined;
}

/** The threat that stood before the move, if the move puts an end to it. */
export async function threatMet(inquiry: Inquiry, study: Study): Promise<Measured | undefined> {
  const [step, ...rest] = study.steps;
  const standing = await standingThreat(inquiry, study);
  if (!standing || (isMated(study.score) && (isWin(standing.threat) || standing.size <= 0))) return undefined;
  const { threat, size } = standing;
  const [blow] = threat.steps;
  const way = wayOf(threat, step);
  // A move that loses as much another way, or only puts the blow off, has met nothing.
  const lost = winOf(rest, [step]);
  if (lost && isWin(threat) && lost.gain.points >= threat.gain.points) return undefined;
  const isPlayedAnyway =
    (isWin(threat) || isLost(study.score)) && rest.slice(0, 3).some(({ move }) => move === blow.move);
  if (isPlayedAnyway && way !== 'moves' && (way !== 'guards' || !isPlain(threat))) return undefined;
  const isHelperTaken = !isPlain(threat) && step.before.attackersOf(blow.to, step.them, [blow.from]).includes(step.to);
  if (way === 'other' && (step.after.isCheck() || (step.victim && !isHelperTaken))) return undefined;
  // Where the blow still wins on its own square, the move answers it with a threat of its own.
  const isStillOn = step.after.isLegal(blow.move) && isPlain(threat) && step.after.exchange(blow.move) > 0;
  if (isStillOn && way !== 'moves' && (way === 'other' || blow.victim?.role !== PAWN)) return undefined;
  // To take the attacker, or something dearer, is told as a capture.
  if (way === 'moves' && step.victim && (step.victim.square === blow.from || !isPlain(threat))) return undefined;
  if (step.victim && step.before.exchange(step.move) >= (isWin(threat) ? Math.min(2, threat.gain.points) : Infinity))
    return undefined;
  const isSaved = (man: Man): boolean =>
    isPiece(man) && man.square !== step.from && isEnPrise(step.before, man) && !isEnPrise(step.after, man);
  return { type: 'defence', threat, way, saved: menOf(step.before, step.us).filter(isSaved), size };
}

/** The mover leaves a square where it could be won for one where it can't. */
function escapeOf({ steps: [step] }: Study): Measured | undefined {
  const { before, after, from, them, victim, man } = step;
  if (victim || !isEnPrise(before, moverOf(step)) || isEnPrise(after, man) || man.role === KING) return undefined;
  const attacker = dearestFirst(before.attackersOf(from, them).map((square) => manAt(before, square))).at(-1);
  const isOut = attacker && !after.attacksFrom(attacker.square).includes(man.square);
  return isOut ? { type: 'escape', attacker, size: man.role === PAWN ? TEMPO_CP / 2 : 2 * TEMPO_CP } : undefined;
}

/** The danger that the move meets. To a piece that simply hangs, the combination that would win it adds nothing. */
export async function safetyOf(inquiry: Inquiry, study: Study): Promise<Measured | undefined> {
  const [met, flight] = [await threatMet(inquiry, study), escapeOf(study)];
  const [step] = study.steps;
  if (met?.type !== 'defence' || !flight || isPlain(met.threat) || !isPiece(step)) return met ?? flight;
  const isPrize = isWin(met.threat) && met.threat.steps.some(({ victim }) => victim?.square === step.from);
  return isPrize ? { ...flight, size: met.size } : met;
}

/** The other side would do better if it could pass. */
export async function zugzwangOf(
  inquiry: Inquiry,
  { game, steps: [step], score }: Study,
): Promise<Measured | undefined> {
  const { after, move } = step;
  const second = mayBeInZugzwang(after) ? await inquiry.freeMove(game.play(move)) : undefined;
  const size = second ? cpOf(score) - cpOf(second.score) : 0;
  if (!second || size < ZUGZWANG_CP || cpOf(second.score) >= ZUGZWANG_CP || cpOf(score) < ZUGZWANG_CP) return undefined;
  return { type: 'zugzwang', size };
}

/** Whether the capture that starts a threat still comes out ahead after `step`. */
export const stillGains = ({ steps: [blow] }: Tactic, { after }: Step): boolean =>
  after.isLegal(blow.move) && captureGain(after, blow.move) > 0;
