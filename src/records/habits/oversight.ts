/** What an error overlooked, told from the board and the review's two lines. It takes no search. */
import { lineInWords } from '../../chess/notation/numbered.ts';
import type { Move } from '../../chess/rules/move.ts';
import { roleName } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { squareName } from '../../chess/rules/square.ts';
import type { Kind } from '../../coach/kinds.ts';
import { faultInWords } from '../../coach/review/faults.ts';
import type { Review } from '../../coach/review/review.ts';
import { earnedTactic, replyOf, type Study, studyOf, tacticOf } from '../../coach/select/study.ts';
import { isRecapture, movesOf, type Step, stepOf, worth } from '../../coach/step.ts';
import { isPlain, isWin, type Tactic } from '../../coach/verify/tactic.ts';
import { gainInWords } from '../../coach/wording/material.ts';
import { Narrator } from '../../coach/wording/narrator.ts';
import type { Oversight } from './habits.ts';

/** In points of material, for weighing what a move missed against what it allowed. */
const MATE_POINTS = 10;

export interface Overlooked {
  readonly habit: Oversight;
  readonly motif?: Kind;
  /** The move that was not seen: the player's own, or the opponent's. */
  readonly unseen: Move;
  readonly text: string;
}

const sizeOf = (tactic?: Tactic): number => (!tactic ? 0 : isWin(tactic) ? tactic.gain.points : MATE_POINTS);
const labelOf = ({ before, move }: Step): string => lineInWords(before, [move]);

function motifOf(tactic: Tactic): Kind {
  if (!isWin(tactic)) return 'mate';
  return tactic.motifs[0]?.kind ?? (isPlain(tactic) ? 'hanging-piece' : 'wins-material');
}

/** "wins a rook", "mates in 2". */
function prizeOf(tactic: Tactic): string {
  if (isWin(tactic)) return `wins ${gainInWords(new Narrator({}, tactic.steps[0].before), tactic.gain)}`;
  return tactic.moves === 1 ? 'is mate' : tactic.moves ? `mates in ${tactic.moves}` : 'forces mate';
}

/** What the other side wins after the first move of a line. */
const punishmentOf = (study: Study): Tactic | undefined =>
  study.steps.length > 1 ? tacticOf(replyOf(study)) : undefined;

/** Whether the same moves would do the same from another position: take the same men, as safely, with the same checks. */
function worksFrom(start: Position, tactic: Tactic): boolean {
  let position = start;
  // A simple capture needs only its first move: how the other side answers is beside the point.
  const steps = isPlain(tactic) ? tactic.steps.slice(0, 1) : tactic.steps;
  return steps.every((step, ply) => {
    if (!position.isLegal(step.move)) return false;
    const again = stepOf(position, step.move);
    position = again.after;
    const isAsSafe = ply % 2 === 1 || again.before.exchange(step.move) >= Math.min(1, step.before.exchange(step.move));
    const isAsForcing = again.after.isCheck() === step.after.isCheck() || steps.length === 1;
    const isAsFinal = again.after.isCheckmate() === step.after.isCheckmate();
    return again.victim?.role === step.victim?.role && isAsSafe && isAsForcing && isAsFinal;
  });
}

/** The move takes, or goes to a guarded square, and comes out behind once both sides have taken there. */
function isMiscount(move: Step, reply: Step): boolean {
  if (reply.to !== move.to || move.before.exchange(move.move) >= 0) return false;
  return (
    isRecapture(reply, move) || (reply.after.attackersOf(move.to, move.us).length > 0 && worth(reply) >= worth(move))
  );
}

function allowedBy({ steps: [move], prior }: Study, tactic: Tactic): Omit<Overlooked, 'unseen'> {
  const [reply] = tactic.steps;
  const [played, answer, prize] = [labelOf(move), labelOf(reply), prizeOf(tactic)];
  if (isWin(tactic) && isMiscount(move, reply)) {
    const line = lineInWords(move.before, [move.move, ...movesOf(tactic.steps)]);
    return { habit: 'exchange', text: `${line} ${prize.replace('wins', 'loses')}.` };
  }
  const passed = move.before.pass();
  const wasThere = passed !== undefined && reply.victim?.square !== move.to && worksFrom(passed, tactic);
  const victim = isPlain(tactic) ? reply.victim : undefined;
  // A man that could already be taken a move ago was left hanging, and the opponent's last move is not to blame.
  if (victim && (!wasThere || (prior && worksFrom(prior.before, tactic)))) {
    const man = `the ${roleName(victim.role)} on ${squareName(victim.square)}`;
    return { habit: 'hanging', text: `${played} left ${man} hanging to ${answer}.` };
  }
  if (wasThere) return { habit: 'threat', text: `${played} did not stop ${answer}, which ${prize}.` };
  const motif = motifOf(tactic);
  const isNamed = !['mate', 'hanging-piece', 'wins-material'].includes(motif);
  return {
    habit: 'allowed-tactic',
    motif: motif === 'hanging-piece' ? 'wins-material' : motif,
    text: isNamed
      ? `${played} ${faultInWords(motif, false)}: ${answer} ${prize}.`
      : `${played} allowed ${answer}, which ${prize}.`,
  };
}

function missedBy({ steps: [move] }: Study, tactic: Tactic): Omit<Overlooked, 'unseen'> {
  const [motif, better, prize] = [motifOf(tactic), labelOf(tactic.steps[0]), prizeOf(tactic)];
  const miss = ['mate', 'wins-material'].includes(motif)
    ? `missed ${better}, which ${prize}`
    : `${faultInWords(motif, true)}: ${better} ${prize}`;
  const stalemate = move.after.isStalemate() ? 'gave stalemate, and ' : '';
  return { habit: 'tactic', motif, text: `${labelOf(move)} ${stalemate}${miss}.` };
}

/** Undefined for an error that neither loses nor misses material or a mate. */
export function overlookedAt({ game, moves }: Review, ply: number): Overlooked | undefined {
  const { move, line, score, best: bestLine } = moves[ply];
  // A review cuts the line of a move short, but has the whole of it as the best play from the next position.
  const next = moves[ply + 1]?.best.moves ?? [];
  const whole = line.slice(1).every((each, index) => each === next[index]) ? [move, ...next] : line;
  const before = game.upTo(ply);
  const [played, best] = [studyOf(before, { moves: whole, score }), studyOf(before, bestLine)];
  const [allowed, missed] = [punishmentOf(played), earnedTactic(best)];
  // Only what the better move would have changed counts.
  const lost = sizeOf(allowed) - sizeOf(punishmentOf(best));
  const forgone = sizeOf(missed) - sizeOf(tacticOf(played));
  if (missed && forgone > Math.max(0, lost)) return { ...missedBy(played, missed), unseen: missed.steps[0].move };
  return allowed && lost > 0 ? { ...allowedBy(played, allowed), unseen: allowed.steps[0].move } : undefined;
}
