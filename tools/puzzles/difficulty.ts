/** How hard a puzzle is for people, estimated from its line. `fit.ts` makes the weights. */

import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { tacticOf } from '../../src/activities/puzzles/tactic.ts';
import { isPromotion } from '../../src/chess/rules/move.ts';
import { KING, PAWN } from '../../src/chess/rules/piece.ts';
import { relativeRank } from '../../src/chess/rules/square.ts';
import { clampedCp } from '../../src/chess/score.ts';
import { isRecapture, type Step, stepsOf, worth } from '../../src/coach/step.ts';
import { isWin } from '../../src/coach/verify/tactic.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import weights from './difficulty.json' with { type: 'json' };

const EASIEST = 400;
const GLANCE_DEPTHS = [1, 3];
const searcher = new Searcher();

const isQuiet = ({ after, victim, move }: Step): boolean => !victim && !after.isCheck() && !isPromotion(move);
const isOffer = ({ before, move }: Step): boolean => before.exchange(move) < 0;
const isBackward = ({ us, from, to }: Step): boolean => relativeRank(us, to) < relativeRank(us, from);

export function traitsOf(tactics: Tactics): Record<string, number> {
  const { game, solution } = tactics;
  const { position } = game;
  const tactic = tacticOf(tactics);
  const steps = tactic && tactic.steps.length > solution.length ? tactic.steps : stepsOf(position, solution);
  const own = steps.filter((_, ply) => ply % 2 === 0);
  const [first] = own;
  const isMate = tactic !== undefined && !isWin(tactic);
  const others = position.legalMoves().filter((move) => move !== first.move);
  const has = (kind: string): boolean => tactic?.motifs.some((motif) => motif.kind === kind) ?? false;
  const [glance, look] = GLANCE_DEPTHS.map((depth) => searcher.search({ game, limits: { depth } }).lines[0]);
  const traits = {
    base: 1,
    length: Math.log2(own.length),
    mate: isMate,
    mateLength: isMate && Math.log2(own.length),
    noGainShown: !tactic,
    gain: tactic && isWin(tactic) ? Math.min(9, tactic.gain.points) : 0,
    startsWithCheck: first.after.isCheck(),
    startsQuietly: isQuiet(first),
    firstVictim: first.victim ? worth(first.victim) : 0,
    startsWithOffer: isOffer(first),
    startsWithPawnOrKing: first.role === PAWN || first.role === KING,
    laterQuietMoves: own.slice(1).filter(isQuiet).length,
    laterOffers: own.slice(1).filter(isOffer).length,
    backwardMoves: own.filter(isBackward).length,
    recaptures: steps.filter((step, ply) => ply % 2 === 0 && isRecapture(step, steps[ply - 1])).length,
    menMoved: own.filter(({ from }, nth) => !own.slice(0, nth).some(({ to }) => to === from)).length,
    replies: steps.length > 1 ? Math.log2(first.after.legalMoves().length) : 0,
    otherChecks: Math.log2(1 + others.filter((move) => position.play(move).isCheck()).length),
    otherMoves: Math.log2(1 + others.length),
    isInCheck: position.isCheck(),
    missedAtAGlance: glance.moves[0] !== first.move,
    missedAtALook: look.moves[0] !== first.move || clampedCp(look.score) < 150,
    fork: has('fork'),
    pin: has('pin'),
    backRank: has('back-rank-mate'),
  };
  return Object.fromEntries(Object.entries(traits).map(([name, value]) => [name, Number(value)]));
}

export function estimate(traits: Record<string, number>, by: Record<string, number> = weights): number {
  const sum = Object.entries(traits).reduce((total, [name, value]) => total + value * by[name], 0);
  return Math.max(EASIEST, 10 * Math.round(sum / 10));
}
