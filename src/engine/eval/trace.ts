import type { Game } from '../../chess/rules/game.ts';
import { BLACK, type Color, WHITE } from '../../chess/rules/piece.ts';
import { NO_SQUARE, type Square } from '../../chess/rules/square.ts';
import { FEATURE_OF_SLOT } from './features.ts';
import { PRINCIPLE_IDS, type PrincipleId } from './principles.ts';
import { Tracer } from './tracer.ts';
import { weightOf } from './weights.ts';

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

let tracer: Tracer | undefined;
let seen: TraceEntry[] = [];
/** From 1, where only the opening weights count, down to 0. */
let openingShare = 1;

function note(slot: number, color: Color, count: number, square: Square): void {
  const { name, principle, slot: firstSlot, isDrawish } = FEATURE_OF_SLOT[slot];
  if (isDrawish) return;
  const index = slot - firstSlot;
  const cp =
    count * (weightOf(name, 'opening', index) * openingShare + weightOf(name, 'endgame', index) * (1 - openingShare));
  seen.push({ feature: name, principle, color, index, count, square: square === NO_SQUARE ? undefined : square, cp });
}

function drawishEntries(lead: number, winnableShare: number): TraceEntry[] {
  const cp = Math.abs(lead) * (winnableShare - 1);
  const color = lead > 0 ? WHITE : BLACK;
  return cp === 0 ? [] : [{ feature: 'drawish-material', principle: 'precision', color, index: 0, count: 1, cp }];
}

/** The evaluation of a game's current position and last move, itemised, by the given principles alone. */
export function traceOf(game: Game, knows: readonly PrincipleId[] = PRINCIPLE_IDS): Trace {
  tracer ??= new Tracer(note);
  tracer.load(game, knows);
  const { compiled } = tracer;
  openingShare = compiled.openingShare();
  const itemise = (term: () => number): [number, TraceEntry[]] => {
    seen = [];
    return [term(), seen.filter((entry) => knows.includes(entry.principle))];
  };
  const [standingScore, standing] = itemise(compiled.traceBoard);
  const [moveScore, lastMove] = itemise(compiled.traceLastMove);
  const lead = leadOf(standing, WHITE);
  return {
    score: game.position.turn === WHITE ? standingScore - moveScore : moveScore - standingScore,
    entries: [...standing, ...drawishEntries(lead, compiled.winnableShare(lead)), ...lastMove],
  };
}
