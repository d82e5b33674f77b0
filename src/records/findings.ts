/** What a review leaves behind for drills and progress. */

import { moveLabel } from '../chess/notation/numbered.ts';
import { COLORS } from '../chess/rules/piece.ts';
import { isError } from '../coach/judge.ts';
import { accuracyOf, type WeighedMove, weighMoves } from '../coach/review/accuracy.ts';
import { toTenths } from '../coach/review/json.ts';
import { causeOf, mistakesToRetry } from '../coach/review/moments.ts';
import { chancesOf, type Review } from '../coach/review/review.ts';
import { phaseOf } from '../engine/eval/phase.ts';
import { conductIn } from './habits/conduct.ts';
import { cardIdOf, type Findings, type Mistake, type Slip } from './learning.ts';
import { dateOf, pairingOf } from './listing.ts';
import type { Store } from './store.ts';
import type { Subject } from './subject.ts';

/** The player's mistakes that are worth retrying, or both sides' where neither is the player's. */
export function mistakesOf({ kept, tags, side, firstOwnPly }: Subject, review: Review): Mistake[] {
  const source = [pairingOf(tags), dateOf(tags)].filter(Boolean).join(', ');
  return (side === undefined ? COLORS : [side])
    .flatMap((color) => mistakesToRetry(review, color))
    .filter((ply) => ply >= firstOwnPly)
    .sort((a, b) => a - b)
    .map((ply) => {
      const explanation = review.moves[ply];
      return {
        gameId: kept.id,
        source,
        game: review.game.upTo(ply),
        played: explanation.move,
        kind: causeOf(explanation),
      };
    });
}

function slipAt(review: Review, ply: number): Slip {
  const explanation = review.moves[ply];
  const { loss, text } = explanation;
  return { ply, move: moveLabel(review.game, ply), loss: toTenths(loss), kind: causeOf(explanation), text };
}

function phasesOf({ game }: Review, moves: readonly WeighedMove[]): Findings['phases'] {
  const phases = moves.map(({ ply }) => phaseOf(game.positions[ply]));
  const entries = [...new Set(phases)].map((phase) => {
    const own = moves.filter((_, index) => phases[index] === phase);
    return [phase, { moves: own.length, accuracy: toTenths(accuracyOf(own) ?? 0) }];
  });
  return Object.fromEntries(entries);
}

/** Keeps the findings of one of the player's own games, and makes its mistakes due. */
export function learnFrom(store: Store, subject: Subject, review: Review, date: Date): void {
  const all = weighMoves(chancesOf(review), review.game.start.turn);
  const own = all.filter(({ mover, ply }) => mover === subject.side && ply >= subject.firstOwnPly);
  const accuracy = accuracyOf(own);
  if (accuracy === undefined || subject.side === undefined) return;
  for (const content of mistakesOf(subject, review))
    store.cards.add({ id: cardIdOf(content), due: date.getTime(), content });
  const slips = own.filter(({ ply }) => isError(review.moves[ply].verdict)).map(({ ply }) => slipAt(review, ply));
  const conduct = conductIn(review, { ...subject, side: subject.side });
  store.findings.put({
    gameId: subject.kept.id,
    accuracy: toTenths(accuracy),
    phases: phasesOf(review, own),
    slips,
    conduct,
  });
}
