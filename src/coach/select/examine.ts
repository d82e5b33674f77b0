/** From a move to its verdict and claims: which searches to make, and what to conclude from them. */
import { bookMoves, isBookMove, openingAt, openingOf } from '../../book/book.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Position } from '../../chess/rules/position.ts';
import { clampedCp, type Score } from '../../chess/score.ts';
import type { Line } from '../../engine/analyser.ts';
import type { BaitClaim, BookClaim, Claim, PointClaim } from '../claim.ts';
import type { Inquiry } from '../inquiry.ts';
import { isError, isMated, isMating, judge, lossOf, type Verdict } from '../judge.ts';
import { type Step, stepOf } from '../step.ts';
import { isEarned, isWin, mateOf } from '../verify/tactic.ts';
import { baitBehind, baitOf } from './bait.ts';
import { blame } from './blame.ts';
import { pitfallOf } from './pitfall.ts';
import { earnedTactic, isPetty, merits, PLAIN_THEMES, praise } from './praise.ts';
import { type Study, studyOf } from './study.ts';
import { widened } from './widen.ts';

/** A first look that finds a loss in this range, in points of winning chances, is checked by a deeper one. */
const DOUBTFUL = { from: 4, to: 22 };
/** A move that drops this many centipawns gets no praise, even where the game is too far gone for it to be an error. */
const ASIDE_CP = 150;
/** A longer line is not worth following in a game that is decided. */
const ASIDE_PLIES = 7;

export interface Finding {
  readonly verdict: Verdict;
  readonly played: Study;
  readonly best: Study;
  readonly bestLine: Line;
  readonly claims: readonly Claim[];
  /** The move is no error, but only because the game is decided. */
  readonly isAside: boolean;
  /** For an error: why the piece in the move that it misses or allows can't be taken. */
  readonly bait?: BaitClaim;
  /** The book's move, if this one is the first of the game to leave the book. */
  readonly usual?: Step;
}

export function bookClaim(game: Game, move: Move): BookClaim {
  const next = game.play(move);
  const opening = openingOf(next);
  return {
    type: 'book',
    about: 'move',
    opening,
    isNew: !!openingAt(next.position) && opening?.name !== openingOf(game)?.name,
  };
}

/** Mates rank above everything, the faster the higher. */
function rank(score: Score): number {
  return 'cp' in score ? score.cp : Math.sign(score.mate) * 100_000 - score.mate;
}

async function compare(inquiry: Inquiry, game: Game, move: Move): Promise<{ best: Line; played: Line }> {
  const best = await inquiry.best(game);
  if (move === best.moves[0]) return { best, played: best };
  const played = await inquiry.after(game, move);
  const loss = lossOf(best.score, played.score);
  // A check that seems to give material away may be a sacrifice.
  const isUnclear = loss < DOUBTFUL.to || game.position.play(move).isCheck();
  const isDoubtful = isUnclear && (loss >= DOUBTFUL.from || isError(judge(best.score, played.score)));
  if (!isDoubtful || isBookMove(game.position, move)) return { best, played };
  const deeper = inquiry.deeper();
  const surer = await deeper.best(game);
  return { best: surer, played: move === surer.moves[0] ? surer : await deeper.after(game, move) };
}

function verdictOn(game: Game, best: Line, played: Line): Verdict {
  if (game.position.legalMoves().length === 1) return 'forced';
  if (isBookMove(game.position, played.moves[0])) return 'book';
  return played === best ? 'best' : judge(best.score, played.score);
}

/** The book's main move, where the game has followed the book so far and `move` does not. */
function usualMove(game: Game, move: Move): Step | undefined {
  const [main] = bookMoves(game.position);
  const staysIn = (position: Position, played: Move): boolean =>
    isBookMove(position, played) || bookMoves(position.play(played)).length > 0;
  if (!main || staysIn(game.position, move)) return undefined;
  return game.moves.every((played, ply) => staysIn(game.positions[ply], played))
    ? stepOf(game.position, main.move)
    : undefined;
}

/** What to say of a sound move. The searches for threats are made only if nothing louder is to be said. */
export async function praiseOf(inquiry: Inquiry, study: Study): Promise<Claim[]> {
  const {
    game,
    steps: [step],
  } = study;
  const tactic = earnedTactic(study);
  if (step.victim || (tactic && tactic.steps.length < 3)) return praise(study);
  const [threat, second] = [await inquiry.threat(game), await inquiry.freeMove(game.play(step.move))];
  return praise(study, { threat, second, pitfall: await pitfallOf(inquiry, study) });
}

function isWeighty(claim: Claim, played: Study): boolean {
  if (claim.type !== 'tactic') return false;
  const { tactic } = claim;
  if (!isWin(tactic)) return true;
  return tactic.gain.points > 1 && isEarned(tactic) && tactic.steps.length <= ASIDE_PLIES && !isPetty(played, tactic);
}

function asideClaims(played: Study, best: Study): Claim[] {
  const faster = isMating(played.score) ? mateOf(best.steps, best.score, best.prior) : undefined;
  if (faster) return [{ type: 'tactic', about: 'better', tactic: faster }];
  const causes = clampedCp(played.score) > 0 ? blame(played, best).filter((claim) => isWeighty(claim, played)) : [];
  const isPlain = ({ point }: PointClaim): boolean => PLAIN_THEMES.includes(point.theme);
  return causes.length > 0 ? causes : merits(played).filter(isPlain);
}

function isBesideThePoint(played: Study, best: Study): boolean {
  if (isMating(played.score))
    return 'mate' in best.score && best.score.mate <= 2 && rank(best.score) > rank(played.score);
  if (isMated(played.score)) return played !== best && rank(best.score) > rank(played.score);
  // The further behind, the larger a difference has to be before it is one in resistance.
  const deficit = 'cp' in best.score ? -best.score.cp : 0;
  return rank(best.score) - rank(played.score) >= Math.max(ASIDE_CP, deficit / 3);
}

export async function examine(inquiry: Inquiry, game: Game, move: Move): Promise<Finding> {
  const lines = await compare(inquiry, game, move);
  // The search after the move sees further, and may find the move better than the one first chosen.
  const isAsFast = isMating(lines.played.score) && rank(lines.played.score) >= rank(lines.best.score);
  const bestLine = isAsFast || rank(lines.played.score) > rank(lines.best.score) + ASIDE_CP ? lines.played : lines.best;
  const verdict = verdictOn(game, bestLine, lines.played);
  const played = studyOf(game, lines.played);
  const best = bestLine === lines.played ? played : studyOf(game, bestLine);
  const isAside = verdict === 'good' && isBesideThePoint(played, best);
  const finding = { verdict, played, best, bestLine, isAside, usual: usualMove(game, move) };
  if (isError(verdict)) {
    const claims = await widened(inquiry, blame(played, best), played, best);
    return { ...finding, claims, bait: await baitBehind(inquiry, claims[0], played, best) };
  }
  if (isAside) return { ...finding, claims: asideClaims(played, best) };
  if (verdict === 'book') return { ...finding, claims: [bookClaim(game, move), ...merits(played)] };
  const [claims, bait] = [await praiseOf(inquiry, played), await baitOf(inquiry, played)];
  return { ...finding, claims: bait ? [...claims, bait] : claims };
}
