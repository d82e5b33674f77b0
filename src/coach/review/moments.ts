/** The few moves of a reviewed game that are worth a second look. */
import type { Move } from '../../chess/rules/move.ts';
import type { Color } from '../../chess/rules/piece.ts';
import { winPercent } from '../../chess/score.ts';
import type { Explanation, Reason } from '../explanation.ts';
import { IDEAS } from '../ideas/kinds.ts';
import { isError, isSerious } from '../judge.ts';
import { type Kind, MOTIFS } from '../kinds.ts';
import { moverOf, pliesWhere, type Review } from './review.ts';

const [FEWEST_MOMENTS, MOST_MOMENTS] = [3, 5];
const MOST_BEST_MOVES = 3;
/** Winning chances within so many points of 0 or 100 mean that the game is decided. */
const DECIDED = 15;
/** Points by which a move must beat the one played to be clearly better. */
const CLEARLY_BETTER = 10;
/** So many moves apart, the same move is no longer the same idea. */
const SAME_STORY = 8;
/** Moves that anyone would find. */
const ROUTINE: readonly Kind[] = ['recapture', 'trade', 'book'];

const inOrder = (plies: readonly number[]): number[] => plies.toSorted((a, b) => a - b);

/** Lost whatever was played, or still won after it. */
const wasDecided = ({ best, score }: Explanation): boolean =>
  winPercent(best.score) < DECIDED || winPercent(score) > 100 - DECIDED;

/** The moves that a comment turns on: what an error allowed and what it missed, or the sound move itself. */
function pointsOf({ verdict, move, reasons, best }: Explanation): Move[] {
  if (!isError(verdict)) return [move];
  const allowed = reasons.find(({ about }) => about === 'reply');
  const blows = allowed?.line.filter((_, ply) => ply % 2 === 1) ?? [];
  return reasons.length === 0 ? [] : [...(allowed?.mate ? blows : blows.slice(0, 1)), best.moves[0]];
}

/** Whether two comments would give the same line, as when one side allows a fork and the other misses it. */
export const tellsAlike = (a: Explanation, b: Explanation): boolean =>
  Math.abs(a.position.fullmoves - b.position.fullmoves) <= SAME_STORY &&
  pointsOf(a).some((move) => pointsOf(b).includes(move));

/**
 * The plies that decided the game: its worst mistakes, then lesser errors and the mate if that makes too few.
 * No two turn on the same move. A quiet game may have fewer than three.
 */
export function keyMoments(review: Review): number[] {
  const { moves, game } = review;
  const errors = pliesWhere(review, (move) => isError(move.verdict)).sort((a, b) => moves[b].loss - moves[a].loss);
  const grave = errors.filter((ply) => isSerious(moves[ply].verdict) && !wasDecided(moves[ply]));
  const mate = game.position.isCheckmate() && moves.length > 0 ? [moves.length - 1] : [];
  const ranked: number[] = [];
  for (const ply of new Set([...grave, ...errors, ...mate])) {
    if (!ranked.some((other) => tellsAlike(moves[other], moves[ply]))) ranked.push(ply);
  }
  const wanted = ranked.filter((ply) => grave.includes(ply)).length;
  return inOrder(ranked.slice(0, Math.min(MOST_MOMENTS, Math.max(FEWEST_MOMENTS, wanted))));
}

/** How much a move deserves praise; 0 for none. */
export function meritOf({ moves }: Review, ply: number): number {
  const { verdict, reasons, best, isOnly } = moves[ply];
  const reason = reasons.find(({ about }) => about === 'move');
  if (verdict !== 'best' || !reason || ROUTINE.includes(reason.kind) || winPercent(best.score) < DECIDED) return 0;
  // The look at the next position sees further, and may find that the move saved nothing.
  if (moves[ply + 1] && winPercent(moves[ply + 1].best.score) > 100 - DECIDED) return 0;
  const punished = ply > 0 && isError(moves[ply - 1].verdict) ? moves[ply - 1].loss : 0;
  const gain = reason.mate ? 5 : Math.max(0, reason.material ?? 0);
  return 1 + (reason.kind in MOTIFS || reason.kind in IDEAS ? 10 : 0) + (isOnly ? 5 : 0) + 2 * gain + punished / 2;
}

/** The plies of a side's best finds. A combination counts once, by its finest move. */
export function bestMoves(review: Review, color?: Color): number[] {
  const candidates = pliesWhere(
    review,
    (move, ply) => moverOf(move) === (color ?? moverOf(move)) && meritOf(review, ply) > 0,
  );
  const chosen: number[] = [];
  for (const ply of candidates.sort((a, b) => meritOf(review, b) - meritOf(review, a))) {
    if (chosen.every((other) => Math.abs(other - ply) > 4)) chosen.push(ply);
  }
  return inOrder(chosen.slice(0, MOST_BEST_MOVES));
}

/** The plies of a side's mistakes where the game was still open and another move was clearly better. */
export function mistakesToRetry(review: Review, color: Color): number[] {
  return pliesWhere(
    review,
    (move) => moverOf(move) === color && isSerious(move.verdict) && move.loss >= CLEARLY_BETTER && !wasDecided(move),
  );
}

/** The main reason why a move is an error, where the coach found one. */
export const faultOf = ({ reasons }: Explanation): Reason | undefined =>
  reasons.find(({ about, kind }) => about !== 'move' && kind !== 'book');

/** The motif or principle that an error turned on. */
export const causeOf = (error: Explanation): Kind | undefined => faultOf(error)?.kind;
