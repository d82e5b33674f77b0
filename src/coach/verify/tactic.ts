/** Lines that mate or win material, replayed by the rules and held against the score. */

import { isPromotion } from '../../chess/rules/move.ts';
import { PAWN } from '../../chess/rules/piece.ts';
import type { Score } from '../../chess/score.ts';
import { isMating } from '../judge.ts';
import { motifsOf } from '../motifs/detect.ts';
import type { Motif } from '../motifs/motif.ts';
import { endOf, isForcing, type Step } from '../step.ts';
import { type Gain, gainOf, lastingGain } from './gain.ts';
import { isGambit, isGuardNeglected, isPieceLeft, isPieceThrown, isTradeDeclined } from './offers.ts';

/** How many plies a gain may take, from the attacker's first move. A pawn that falls late is not the point. */
const PAWN_PLIES = 5;
const PIECE_PLIES = 11;
/** A mate counts as a gain of this size, so that a pawn picked up on the way is not one of its motifs. */
const MATE_POINTS = 2;
/** A promotion is the point of a move if it comes within this many moves. */
const PROMOTION_MOVES = 4;

interface Combination {
  /** From the attacker's first move to the mate, or to the quiet end. */
  readonly steps: readonly Step[];
  readonly motifs: readonly Motif[];
}

export interface Mate extends Combination {
  /** Undefined if the line given does not bear out the engine's count. */
  readonly moves: number | undefined;
}

export interface Win extends Combination {
  /** As a player would count it: from the start of any exchange that was under way. */
  readonly gain: Gain;
}

export type Tactic = Mate | Win;
export const isWin = (tactic: Tactic): tactic is Win => 'gain' in tactic;

/** `score` is that of the first mover. */
export function mateOf(steps: readonly Step[], score: Score, prior?: Step): Mate | undefined {
  if (steps.length === 0 || !('mate' in score) || !isMating(score)) return undefined;
  const isShown = steps.length === 2 * score.mate - 1 && endOf(steps).isCheckmate();
  if (!isShown) return { steps: steps.slice(0, 1), moves: undefined, motifs: [] };
  return { steps, moves: score.mate, motifs: motifsOf(steps, prior, MATE_POINTS) };
}

/** A long line with quiet moves and no early motif is one of many, and what falls at its end is not forced. */
function isSprawling({ promoted, points }: Gain, steps: readonly Step[]): boolean {
  const quiet = steps.filter((step, ply) => ply % 2 === 0 && !isForcing(step));
  if (promoted || steps.length <= PAWN_PLIES + 1 || quiet.length < (steps.length > PAWN_PLIES + 3 ? 1 : 2))
    return false;
  return motifsOf(steps, undefined, points).every(({ ply, prize }) => ply > 2 || 2 * prize <= points);
}

/**
 * What the first mover of `steps` wins. `lead` are the moves just before, which count toward the gain:
 * taking back is not winning.
 */
export function winOf(steps: readonly Step[], lead: readonly Step[] = [], prior = lead.at(-1)): Win | undefined {
  if (steps.length === 0) return undefined;
  const within = (plies: number): Gain | undefined =>
    lastingGain([...lead, ...steps], steps[0].us, lead.length + plies, lead.length);
  const found = within(PIECE_PLIES);
  const long = found && isSprawling(found, found.steps.slice(lead.length)) ? within(PAWN_PLIES) : found;
  const isForced = long?.steps.slice(lead.length).every((step, ply) => ply % 2 === 1 || isForcing(step));
  const gain = long?.points === 1 ? within(isForced ? PAWN_PLIES + 2 : PAWN_PLIES) : long;
  if (!gain) return undefined;
  const shown = gain.steps.slice(lead.length);
  if (gain.points === 1 && isGambit(shown)) return undefined;
  const motifs = motifsOf(shown, prior, gain.points);
  const isGiven =
    gain.points === 1 ? isTradeDeclined(steps) : isPieceLeft(shown) || (!isForcing(steps[0]) && isPieceThrown(shown));
  if ((isGiven && motifs.length === 0) || (shown.length <= 4 && isGuardNeglected(shown))) return undefined;
  return { steps: shown, gain, motifs };
}

/** The tactic's moves, and those that bring the line to rest. */
export function proofOf(tactic: Tactic): readonly Step[] {
  const { steps } = tactic;
  return isWin(tactic) ? [...steps, ...(tactic.gain.atRest?.slice(tactic.gain.steps.length) ?? [])] : steps;
}

/** The first mover's change in points over the tactic's own moves. */
export const pointsOf = ({ steps }: Tactic): number => gainOf(steps, steps[0].us).points;

/** Whether the pawn that moves first is the one that promotes. */
function runsOn([first, ...rest]: readonly Step[]): boolean {
  const last = rest.reduce((pawn, step) => (step.from === pawn.to && step.role === PAWN ? step : pawn), first);
  return isPromotion(last.move);
}

/** A quiet move is not credited with a gain that only comes after another quiet one. */
export function isEarned(tactic: Tactic): boolean {
  const { steps, motifs } = tactic;
  if (!isWin(tactic) || motifs.some(({ ply }) => ply === 0)) return true;
  const own = steps.filter(({ us }) => us === steps[0].us);
  if (tactic.gain.promoted && own.length <= PROMOTION_MOVES) return isForcing(own[0]) || runsOn(own);
  if (tactic.gain.points === 1) return own.every(isForcing);
  if (isForcing(own[0]) && motifs.some(({ ply }) => ply === 2)) return true;
  return own.slice(0, 2).every(isForcing) || (own.length <= 3 && own.slice(1).every(isForcing));
}

/** A threat that needs no search to be seen: to take a man that is attacked. */
export function isPlain(threat: Tactic): boolean {
  const [{ before, move, victim }] = threat.steps;
  if (!isWin(threat) || !victim || before.exchange(move) <= 0) return false;
  return before.exchange(move) >= threat.gain.points - 1 || threat.motifs.every(({ kind }) => kind === 'hanging-piece');
}
