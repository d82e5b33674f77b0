import { type Color, opposite, WHITE } from '../../chess/rules/piece.ts';
import { winPercent } from '../../chess/score.ts';
import { CLEARLY_BETTER } from '../advice/wording/standing.ts';
import { isSerious } from '../judge.ts';
import { chancesOf, moverOf, pliesWhere, type Review } from './review.ts';

/** With this Win% or more, a side is still in the game. */
const ALIVE = 30;

/** The side that is clearly better at White's Win%. */
export function leaderAt(chances: number): Color | undefined {
  if (Math.abs(chances - 50) < CLEARLY_BETTER - 50) return undefined;
  return chances > 50 ? WHITE : opposite(WHITE);
}

/** How often a clear lead passed from one side to the other, up to a ply. */
export function leadChanges(review: Review, upTo: number): number {
  const leaders = chancesOf(review)
    .slice(0, upTo + 1)
    .flatMap((chances) => leaderAt(chances) ?? []);
  return leaders.filter((leader, nth) => nth > 0 && leader !== leaders[nth - 1]).length;
}

/**
 * The ply of the error that settled how the board stood at the end: the last one by which the side that ended up
 * worse fell behind or, in a game that ended level, the last one that threw a clear lead away.
 */
export function turningPoint(review: Review): number | undefined {
  const { moves } = review;
  const chances = chancesOf(review);
  const leader = leaderAt(chances[moves.length]);
  const errors = pliesWhere(review, (move) => isSerious(move.verdict) && moverOf(move) !== leader);
  if (leader === undefined)
    return errors.findLast((ply) => leaderAt(chances[ply]) === moverOf(moves[ply])) ?? errors.at(-1);
  const open = errors.filter((ply) => winPercent(moves[ply].best.score) >= ALIVE);
  return open.findLast((ply) => leaderAt(chances[ply + 1]) === leader) ?? open.at(-1);
}
