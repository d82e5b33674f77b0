import type { Board } from '../../chess/rules/board.ts';
import type { Game } from '../../chess/rules/game.ts';
import { BLACK, type Color, WHITE } from '../../chess/rules/piece.ts';
import { NO_SQUARE, type Square } from '../../chess/rules/square.ts';
import { evaluate, evaluateLastMove, judgeBy, scaleOf } from './evaluate.ts';
import { FEATURE_OF_SLOT } from './features.ts';
import { FULL_BOARD, fullness } from './phase.ts';
import { PRINCIPLE_IDS, type PrincipleId } from './principles.ts';
import { endgamePart, listen, openingPart, type Sighting, weightOf } from './tally.ts';
import { FULL_SCALE } from './terms/endings.ts';

/** One thing that the evaluation saw. */
export interface TraceEntry {
  /** A name from `features.ts`, or `drawish-material` for the part of a lead that the material can't win with. */
  readonly feature: string;
  readonly principle: PrincipleId;
  /** Whose feature it is. */
  readonly color: Color;
  /** Which of the feature's weights: a rank, a role less one, a number of squares. */
  readonly index: number;
  readonly count: number;
  readonly square?: Square;
  /** Its worth to `color`, in centipawns, not rounded. */
  readonly cp: number;
}

export interface Trace {
  /** White's lead in centipawns, as the search sees it. The entries sum to it, rounding aside. */
  readonly score: number;
  readonly entries: readonly TraceEntry[];
}

export const leadOf = (entries: readonly TraceEntry[], color: Color): number =>
  entries.reduce((sum, entry) => sum + (entry.color === color ? entry.cp : -entry.cp), 0);

/** How far `color` leads in each principle, in centipawns. */
export function leadByPrinciple({ entries }: Trace, color: Color): Record<PrincipleId, number> {
  const leads = PRINCIPLE_IDS.map((id) => [
    id,
    leadOf(
      entries.filter((entry) => entry.principle === id),
      color,
    ),
  ]);
  return Object.fromEntries(leads);
}

function entryFor(board: Board, { slot, color, count, square }: Sighting): TraceEntry {
  const feature = FEATURE_OF_SLOT[slot];
  const weight = weightOf(slot, WHITE);
  const opening = fullness(board) / FULL_BOARD;
  return {
    feature: feature.name,
    principle: feature.principle,
    color,
    index: slot - feature.slot,
    count,
    square: square === NO_SQUARE ? undefined : square,
    cp: count * (openingPart(weight) * opening + endgamePart(weight) * (1 - opening)),
  };
}

function drawishEntries(board: Board, lead: number): TraceEntry[] {
  const cp = Math.abs(lead) * (scaleOf(board, lead) / FULL_SCALE - 1);
  const color = lead > 0 ? WHITE : BLACK;
  return cp === 0 ? [] : [{ feature: 'drawish-material', principle: 'precision', color, index: 0, count: 1, cp }];
}

/** The evaluation of a game's current position and last move, itemised, by the given principles alone. */
export function traceOf(game: Game, knows: readonly PrincipleId[] = PRINCIPLE_IDS): Trace {
  const board = (game.positions.at(-2) ?? game.position).toBoard();
  if (game.lastMove !== undefined) board.make(game.lastMove);
  judgeBy(knows);
  let moverScore = 0;
  const itemise = (term: (board: Board) => number, sign: number): TraceEntry[] =>
    listen(() => {
      moverScore += sign * term(board);
    })
      .map((sighting) => entryFor(board, sighting))
      .filter((entry) => knows.includes(entry.principle));
  const standing = itemise(evaluate, 1);
  const lastMove = itemise(evaluateLastMove, -1);
  return {
    score: board.turn === WHITE ? moverScore : 0 - moverScore,
    entries: [...standing, ...drawishEntries(board, leadOf(standing, WHITE)), ...lastMove],
  };
}
