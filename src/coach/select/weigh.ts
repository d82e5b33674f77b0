/** The evaluation's trace says which of the true things about a move is the one that counts. */

import type { Game } from '../../chess/rules/game.ts';
import type { Color } from '../../chess/rules/piece.ts';
import { PRINCIPLES, type PrincipleId } from '../../engine/eval/principles.ts';
import { leadByPrinciple, traceOf } from '../../engine/eval/trace.ts';
import type { Kind } from '../kinds.ts';
import type { Step } from '../step.ts';
import { meritsOf } from '../strategy/observe.ts';
import { kindOf, type Point, salienceOf } from '../strategy/point.ts';
import { type Study, sceneOf } from './study.ts';

/** A merit is dropped if its principle loses more centipawns than this by the move. */
const CONTRADICTION_CP = 8;
const MAX_BONUS_CP = 25;
/** These swing with every capture, or with whose move it is: the rules check them instead. */
const UNWEIGHED: readonly Kind[] = ['material', 'tactics', 'precision', 'pawn-race', 'trade-when-ahead'];

export type Balance = Record<PrincipleId, number>;
export const isPrinciple = (kind: Kind): kind is PrincipleId => kind in PRINCIPLES;

/** How far `color` leads in each principle once `steps` have been played. */
export function balanceAfter(game: Game, steps: readonly Step[], color: Color): Balance {
  return leadByPrinciple(traceOf(steps.reduce((played, { move }) => played.play(move), game)), color);
}

/** What speaks for a move, the weightiest first, by the principles that its player knows. */
export function weighedMerits(study: Study, extra: readonly Point[] = []): Point[] {
  const { game, steps, knows } = study;
  const [{ us, to }, reply] = steps;
  const before = balanceAfter(game, [], us);
  const after = balanceAfter(game, steps.slice(0, reply?.victim?.square === to ? 2 : 1), us);
  const gainIn = (kind: Kind): number =>
    isPrinciple(kind) && !UNWEIGHED.includes(kind) ? after[kind] - before[kind] : 0;
  const isKnown = (kind: Kind): boolean => !isPrinciple(kind) || !knows || knows.includes(kind);
  // A passed pawn's value dips when it comes up to a blocker, but to push it is still the point.
  const isContradicted = (merit: Point): boolean =>
    merit.theme !== 'pushes-passer' && gainIn(kindOf(merit)) < -CONTRADICTION_CP;
  const weight = (merit: Point): number =>
    salienceOf(merit) + Math.min(MAX_BONUS_CP, salienceOf(merit), gainIn(kindOf(merit)));
  return [...extra, ...meritsOf(sceneOf(study))]
    .filter((merit) => isKnown(kindOf(merit)) && !isContradicted(merit))
    .sort((a, b) => weight(b) - weight(a));
}
