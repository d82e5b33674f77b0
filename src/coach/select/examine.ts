/** From a move to its verdict and the claims that explain it. */

import { bookMoves, isBookMove, openingAt, openingOf } from '../../book/book.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Position } from '../../chess/rules/position.ts';
import type { Line } from '../../engine/analyser.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { type Claim, claimsOf, largestFirst, type Measured } from '../claim.ts';
import type { Inquiry } from '../inquiry.ts';
import { isDecided, isError, isMated, isMating, isSlack, lossOf, type Verdict } from '../judge.ts';
import { type Step, stepOf, worth } from '../step.ts';
import { isWin } from '../verify/tactic.ts';
import { isHardToFind, nextBest, obviousMove, onlyMove } from './alternatives.ts';
import { blame } from './blame.ts';
import { featuresConceded } from './features.ts';
import { isMethod } from './ideas.ts';
import { dropOf } from './material.ts';
import { ideasIn, meritsOf } from './merits.ts';
import { meritsMissed } from './missed.ts';
import { plainest } from './plainest.ts';
import { type Study, studyOf } from './study.ts';
import { judgementOn } from './verdict.ts';

const MAX_MERITS = 4;
/** A smaller drawback of a good move is not worth a word. */
const DRAWBACK_CP = 20;
/** The best move is named beside a good one whose merit is smaller than this, and that loses this many points of Win%. */
const SLIGHT_CP = 15;
const NOTICEABLE = 2;

/** In a decided game, a finer point than these is not worth a word. */
const TOLD_WHEN_DECIDED: readonly Claim['type'][] = [
  'tactic',
  'defence',
  'threat',
  'ignores',
  'count',
  'capture',
  'attack',
  'sequel',
];

/** A move that takes more than it gives back has allowed nothing. */
function isToldWhenDecided(claim: Claim, { victim }: Step): boolean {
  const lost = claim.about === 'reply' && claim.type === 'tactic' && isWin(claim.tactic) && claim.tactic.gain.points;
  return TOLD_WHEN_DECIDED.includes(claim.type) && claim.size > 0 && !(lost && victim && worth(victim) > lost);
}

const SLOW_PLANS: readonly Claim['type'][] = ['prepares', 'prevents', 'manoeuvre'];

export interface Finding {
  readonly verdict: Verdict;
  readonly played: Study;
  readonly best: Study;
  readonly bestLine: Line;
  /** The main one first. */
  readonly claims: readonly Claim[];
  /** The move is clearly worse than the best, and is no error only because the game is decided. */
  readonly isSlack?: boolean;
  /** Every other move throws the win or the draw away. */
  readonly isOnly?: boolean;
  /** The best move mattered, and a first look does not find it. */
  readonly isHard?: boolean;
  /** The book's move, if this one is the first of the game to leave the book. */
  readonly usual?: Step;
}

export function bookCause(game: Game, move: Move): Measured {
  const next = game.play(move);
  const opening = openingOf(next);
  return {
    type: 'book',
    opening,
    isNew: !!openingAt(next.position) && opening?.name !== openingOf(game)?.name,
    size: 0,
  };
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

/** What speaks for a sound move, the largest cause first. */
export async function praiseOf(inquiry: Inquiry, study: Study): Promise<Claim[]> {
  const merits = (await meritsOf(inquiry, study)).filter(({ type }, nth) => nth < MAX_MERITS || type === 'capture');
  return claimsOf(merits, 'move', study.steps.slice(0, 1));
}

/** What speaks against a good move: a drawback that outweighs its merits or, if it has none, the best move's. */
async function reservesOn(inquiry: Inquiry, merits: readonly Claim[], played: Study, best: Study): Promise<Claim[]> {
  if (isDecided(played.score)) return [];
  const merit = Math.max(0, ...merits.map(({ size }) => size));
  const [drawback] = largestFirst(featuresConceded(played, best).filter(({ steps }) => steps.length === 1));
  if (drawback?.size > Math.max(merit, DRAWBACK_CP) && dropOf(played, best) >= DRAWBACK_CP) return [drawback];
  if (merit >= SLIGHT_CP || lossOf(best.score, played.score) < NOTICEABLE) return [];
  // Between two good moves, a better square or a slow plan is a matter of taste. The opening's rules are not.
  const isPlain = (claim: Claim): boolean =>
    claim.type === 'feature' ? phaseOf(played.game.position) === 'opening' : !SLOW_PLANS.includes(claim.type);
  return (await meritsMissed(inquiry, played, best))
    .filter((claim) => claim.size > merit && isPlain(claim))
    .slice(0, 1);
}

export async function examine(inquiry: Inquiry, game: Game, move: Move): Promise<Finding> {
  const first = await judgementOn(inquiry, game, move);
  const judgement = isError(first.verdict) ? await plainest(inquiry, game, first) : first;
  const { verdict, best: bestLine } = judgement;
  const played = studyOf(game, judgement.played);
  const best = bestLine === judgement.played ? played : studyOf(game, bestLine);
  const finding = { verdict, played, best, bestLine, usual: usualMove(game, move) };
  if (isError(verdict))
    return { ...finding, claims: await blame(inquiry, played, best), isHard: await isHardToFind(inquiry, best) };
  // A method from the books is right even where another way is faster.
  if (verdict === 'good' && isSlack(best.score, played.score) && !(await ideasIn(inquiry, played)).some(isMethod)) {
    const faults = isMating(played.score)
      ? await meritsMissed(inquiry, played, best)
      : await blame(inquiry, played, best);
    const claims = faults.filter((claim) => isToldWhenDecided(claim, played.steps[0]));
    return { ...finding, claims: claims.length > 0 ? claims : await praiseOf(inquiry, played), isSlack: true };
  }
  const merits = await praiseOf(inquiry, played);
  const own = (...causes: (Measured | undefined)[]): Claim[] =>
    claimsOf(
      causes.filter((cause) => cause !== undefined),
      'move',
      played.steps.slice(0, 1),
    );
  if (verdict === 'book') return { ...finding, claims: [...own(bookCause(game, move)), ...merits] };
  if (verdict === 'forced' || isMated(played.score)) return { ...finding, claims: merits };
  const reserves = verdict === 'good' ? await reservesOn(inquiry, merits, played, best) : [];
  const next = verdict === 'best' ? await nextBest(inquiry, game, move, played.score) : undefined;
  const others = own(await obviousMove(inquiry, played), next && onlyMove(played, next));
  return {
    ...finding,
    claims: [...merits, ...others, ...reserves],
    isOnly: !!next,
    isHard: next && (await isHardToFind(inquiry, played)),
  };
}
