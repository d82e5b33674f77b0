/** Which principle explains the gap between two lines? Their traces are compared where they have come to rest. */

import type { Game } from '../../chess/rules/game.ts';
import type { Color } from '../../chess/rules/piece.ts';
import { leadByPrinciple, traceOf } from '../../engine/eval/trace.ts';
import { type Claim, claimsOf, largestFirst } from '../claim.ts';
import { type Edge, edgesOf } from '../edges.ts';
import { dropOf } from './material.ts';
import { restingGame, type Study } from './study.ts';

/** The lines are compared at their first quiet positions from each of these plies on. */
const ENDS = [4, 6, 8];
/** The gap has to be this large, and this share of what the move lost, up to a loss of `LARGE_CP`. */
const [MIN_CP, MIN_SHARE, LARGE_CP] = [35, 0.35, 300];
/** These come and go with a single move, and that move is the thing to name. */
const FLEETING: readonly Edge['principle'][] = [
  'bishop-pair',
  'delay-queen',
  'open-file',
  'weak-square',
  'seventh-rank',
];

const endsOf = (study: Study): Game[] => ENDS.map((plies) => restingGame(study, plies));

/** The edges that `color` has at all of a line's `ends`, each sized by how much less of it there is at the `others`. */
function edgesGained(ends: readonly Game[], others: readonly Game[], color: Color): { edge: Edge; size: number }[] {
  const [leads, otherLeads] = [ends, others].map((games) => games.map((game) => leadByPrinciple(traceOf(game), color)));
  const [first, ...later] = ends.map((game) => edgesOf(game).filter((edge) => edge.color === color));
  return first.flatMap((edge) => {
    const { principle } = edge;
    const gaps = leads.map((lead, nth) => lead[principle] - otherLeads[nth][principle]);
    const size = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    const lasts = later.every((edges) => edges.some((other) => other.principle === principle));
    return lasts && Math.min(...gaps) >= size / 3 && !FLEETING.includes(principle) ? { edge, size } : [];
  });
}

/** What the other side gets after an error, or what the best move would have got, where that is much of the loss. */
export function edgeLedTo(played: Study, best: Study): Claim | undefined {
  const [[step], [better]] = [played.steps, best.steps];
  if (Math.min(played.steps.length, best.steps.length) < ENDS[0]) return undefined;
  const [reached, missed] = [endsOf(played), endsOf(best)];
  const along = ({ steps }: Study, gained: ReturnType<typeof edgesGained>) =>
    gained.map((each) => ({ type: 'outcome' as const, ...each, line: steps }));
  const [claim] = largestFirst([
    ...claimsOf(along(played, edgesGained(reached, missed, step.them)), 'reply', [step]),
    ...claimsOf(along(best, edgesGained(missed, reached, step.us)), 'better', [better]),
  ]);
  return claim?.size >= Math.max(MIN_CP, MIN_SHARE * Math.min(LARGE_CP, dropOf(played, best))) ? claim : undefined;
}
