/** What is wrong with a move itself, where its answer is no combination. */

import { isCastling } from '../../chess/rules/move.ts';
import { KING, PAWN, QUEEN } from '../../chess/rules/piece.ts';
import { fileOf } from '../../chess/rules/square.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { largestFirst, type Measured } from '../claim.ts';
import { isPiece } from '../facts.ts';
import { undeveloped } from '../ideas/geometry.ts';
import { faultOf } from '../ideas/ideas.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMating, lossOf } from '../judge.ts';
import type { Step } from '../step.ts';
import { isEnPrise } from '../verify/captures.ts';
import { isPlain, type Tactic } from '../verify/tactic.ts';
import type { Topic } from '../wording/features.ts';
import { hasOwnAnswer } from './answer.ts';
import { gapBetween } from './features.ts';
import { asCauseOfError } from './ideas.ts';
import { countAgainst, dropOf } from './material.ts';
import { ideaCause } from './merits.ts';
import { comesSoon, lineOf, type Study } from './study.ts';
import { standingThreat, stillGains, TEMPO_CP } from './threats.ts';

/** What a move thrown away is worth. */
const MOVE_CP = 3 * TEMPO_CP;
/** The best line has to end this far ahead in the opening's topics for a move to be slow. */
const SLOW_CP = 8;

/** The answer is the threat's first move and, where that simply took something, it still comes out ahead. */
function isCarriedOut(threat: Tactic, { steps: [step, reply] }: Study): boolean {
  // A threat that needs the man just taken is another threat now.
  const isDisarmed = threat.steps.some(({ us, from }) => us === reply.us && from === step.victim?.square);
  const isOnlyCheck = threat.steps[0].after.isCheckmate() && !reply.after.isCheckmate();
  return (
    threat.steps[0].move === reply.move && !isDisarmed && !isOnlyCheck && (!isPlain(threat) || stillGains(threat, step))
  );
}

/** The piece that moved is attacked at once by a move that costs the other side nothing, and gives way. */
function chased({ steps: [step, reply, ...rest] }: Study, best: Study): Measured | undefined {
  if (!isPiece(step) || step.victim || reply.victim || isEnPrise(step.after, step.man) || comesSoon(best, reply))
    return undefined;
  const isHit = reply.after.attacksFrom(reply.to).includes(step.to) && isEnPrise(reply.after, step.man);
  const givesWay = rest.slice(0, 3).some(({ from, victim }) => from === step.to || victim?.square === step.to);
  const takesAttacker = rest[0]?.from === step.to && !!rest[0].victim;
  return isHit && givesWay && !takesAttacker ? { type: 'chased', by: reply, size: MOVE_CP } : undefined;
}

/** By how much the best line ends up ahead in some topics. */
function gapIn(played: Study, best: Study, ...topics: Topic[]): number {
  const gap = gapBetween(best, played, played.steps[0].us);
  return topics.reduce((sum, topic) => sum + gap(topic), 0);
}

function uncastled(played: Study, best: Study): Measured | undefined {
  const [step, ...rest] = played.steps;
  if (!isCastling(best.steps[0].move) || step.role === KING || step.after.count(step.them, QUEEN) === 0)
    return undefined;
  if (isCastling(rest[1]?.move ?? step.move)) return undefined;
  const castled = rest.findIndex(({ us, role }) => us === step.us && role === KING);
  const check = rest
    .slice(0, castled < 0 ? 3 : Math.min(3, castled))
    .find(({ us, after }) => us === step.them && after.isCheck());
  return { type: 'uncastled', check, size: gapIn(played, best, 'castling', 'shelter', 'attack') };
}

/** In the opening, a move that neither develops nor takes the centre, where the best one does and keeps the lead. */
export function slowness(played: Study, best: Study): Measured | undefined {
  const [[step], [better]] = [played.steps, best.steps];
  const men = undeveloped(step.before, step.us);
  const isUseful = ({ from, to, role, move }: Step): boolean =>
    isCastling(move) || men.some(({ square }) => square === from) || (role === PAWN && [3, 4].includes(fileOf(to)));
  const isFree = !step.before.isCheck() && !step.victim && !isEnPrise(step.before, { ...step.man, square: step.from });
  if (phaseOf(step.before) !== 'opening' || men.length < 2 || !isFree || isUseful(step) || !isUseful(better))
    return undefined;
  const gap = gapIn(played, best, 'development', 'castling', 'centrePawn', 'centreControl');
  return gap >= SLOW_CP ? { type: 'slow', men, isCentre: better.role === PAWN, size: TEMPO_CP + gap } : undefined;
}

export async function ownFaults(inquiry: Inquiry, played: Study, best: Study): Promise<Measured[]> {
  const standing = await standingThreat(inquiry, best);
  if (standing && isCarriedOut(standing.threat, played) && hasOwnAnswer(played, best)) {
    return [{ type: 'ignores', threat: standing.threat, size: Infinity }];
  }
  const idea = isMating(best.score)
    ? undefined
    : faultOf(inquiry, played.game, lineOf(played), lossOf(best.score, played.score));
  return largestFirst([
    countAgainst(played, best),
    idea && asCauseOfError({ ...ideaCause(idea), size: dropOf(played, best) }),
    chased(played, best),
    uncastled(played, best),
  ]);
}
