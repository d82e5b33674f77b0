/** From a move to its verdict: which searches to make, and when to look again. */
import { isBookMove } from '../../book/book.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Line } from '../../engine/analyser.ts';
import { scoreBefore } from '../analyses.ts';
import { winsByMethod } from '../ideas/ideas.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf, isError, isMated, isMating, judge, lossOf, type Verdict } from '../judge.ts';
import { captureGain, pendingCaptures } from '../verify/captures.ts';
import { winOf } from '../verify/tactic.ts';
import { studyOf } from './study.ts';

/** A first look that finds a loss in this range, in points of winning chances, is checked by a deeper one. */
const DOUBTFUL = { from: 4, to: 22 };
/** The effort of the second look at the move played. It starts a ply on, and so needs less than the best move's. */
const SECOND_LOOK = 2;
/** The search after a move sees further. If it scores this much higher, the move was the best after all. */
const OVERLOOKED_CP = 150;
/** A gift is of at least this many points, and the score has to show this many centipawns of it. */
const GIFT_POINTS = 2;
const GIFT_CP = 80;
/** What takes longer than this to fall is lost, not given. */
const GIFT_PLIES = 4;
/** With mate this few moves off, what hangs is no matter. */
const NEAR_MATE = 3;

export interface Judgement {
  readonly verdict: Verdict;
  readonly played: Line;
  /** The same object as `played`, if the move is the best. */
  readonly best: Line;
}

const byScore = (a: Line, b: Line): number => cpOf(a.score) - cpOf(b.score);

async function compare(inquiry: Inquiry, game: Game, move: Move): Promise<Omit<Judgement, 'verdict'>> {
  const best = await inquiry.best(game);
  if (move === best.moves[0]) return { best, played: best };
  const played = await inquiry.after(game, move);
  const loss = lossOf(best.score, played.score);
  // A check that seems to give material away may be a sacrifice.
  const isUnclear = loss < DOUBTFUL.to || game.position.play(move).isCheck();
  const isDoubtful = isUnclear && (loss >= DOUBTFUL.from || isError(judge(best.score, played.score)));
  if (!isDoubtful || isBookMove(game.position, move)) return { best, played };
  const [surer, again] = await Promise.all([
    inquiry.deeper().best(game),
    inquiry.scaled(SECOND_LOOK).after(game, move),
  ]);
  if (move === surer.moves[0]) return { best: surer, played: surer };
  if (judge(surer.score, again.score) !== 'inaccuracy') return { best: surer, played: again };
  // A small loss is as often the search's noise, so the move gets the benefit of every look.
  const [worst] = [surer, await inquiry.after(game, surer.moves[0])].sort(byScore);
  const [, kindest] = [played, again].sort(byScore);
  return isError(judge(worst.score, kindest.score)) ? { best: surer, played: again } : { best: worst, played: kindest };
}

/**
 * The line in which a piece that the move leaves hanging is taken, if the best move keeps it. In a decided game the
 * engine's own line may pass it by for something larger.
 */
async function giftLine(inquiry: Inquiry, game: Game, played: Line, best: Line): Promise<Line | undefined> {
  const { position } = game;
  const [move] = played.moves;
  const isMateAlike = isMating(played.score) || isMated(best.score);
  if (cpOf(best.score) - cpOf(played.score) < (isMateAlike ? 1 : GIFT_CP)) return undefined;
  const lostBy = (line: Line, plies = Infinity): number => {
    const [step, ...rest] = studyOf(game, line).steps;
    const win = winOf(rest.slice(0, 7), [step]);
    return win && win.steps.length <= plies ? win.gain.points : 0;
  };
  if (!isMateAlike && lostBy(played, GIFT_PLIES) - lostBy(best) >= GIFT_POINTS) return played;
  const hangs = -captureGain(position, move) - Math.max(0, -captureGain(position, best.moves[0]));
  const [capture] = pendingCaptures(position.play(move));
  const isMateNear =
    isMated(played.score) && cpOf(played.score) <= cpOf({ mate: -NEAR_MATE }) && capture !== played.moves[1];
  if (hangs < GIFT_POINTS || capture === undefined || isMateNear) return undefined;
  const { moves, score } = await inquiry.glance().after(game.play(move), capture);
  const line = { moves: [move, ...moves], score: played.score };
  // A sacrifice that mates at once is no gift.
  const isRepaid = isMating(played.score) && cpOf(scoreBefore(score)) >= cpOf({ mate: NEAR_MATE });
  return lostBy(line) >= GIFT_POINTS && !isRepaid ? line : undefined;
}

export async function judgementOn(inquiry: Inquiry, game: Game, move: Move): Promise<Judgement> {
  const { played, best: first } = await compare(inquiry, game, move);
  const margin = isMating(played.score) ? 0 : OVERLOOKED_CP;
  // A search may see another road to the new queen sooner, but a method that is known to win loses nothing.
  const isMethod = !isMating(first.score) && winsByMethod(inquiry, game, played);
  const best = isMethod || cpOf(played.score) >= cpOf(first.score) + margin ? played : first;
  if (game.position.legalMoves().length === 1) return { verdict: 'forced', played, best };
  if (isBookMove(game.position, move)) return { verdict: 'book', played, best };
  if (played === best) return { verdict: 'best', played, best };
  const verdict = judge(best.score, played.score);
  const gift = verdict === 'good' ? await giftLine(inquiry, game, played, best) : undefined;
  return gift ? { verdict: 'inaccuracy', played: gift, best } : { verdict, played, best };
}
