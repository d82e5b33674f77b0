import { type Color, EMPTY, opposite, PAWN, WHITE } from '../../../chess/rules/piece.ts';
import type { Position } from '../../../chess/rules/position.ts';
import type { Square } from '../../../chess/rules/square.ts';
import { phaseOf } from '../../../engine/eval/phase.ts';
import type { TraceEntry } from '../../../engine/eval/trace.ts';
import type { Kind } from '../../kinds.ts';
import { kingOf, type Man, manAt, type Step } from '../../step.ts';
import type { Narrator } from '../narrator.ts';

/** How some of one side's features differ after a move. */
export interface Difference {
  /** Whose features they are. */
  readonly color: Color;
  /** What the change is worth to `color`. */
  readonly cp: number;
  /** The move, and the captures that settle it. */
  readonly steps: readonly Step[];
  readonly before: readonly TraceEntry[];
  readonly after: readonly TraceEntry[];
  /** The entries that are new, and those that are gone. One that only moves with its man is neither. */
  readonly added: readonly TraceEntry[];
  readonly removed: readonly TraceEntry[];
}

/** A difference, as its words need it. */
export interface Seen extends Difference {
  readonly step: Step;
  readonly end: Position;
  /** The features are those of the side that moved. */
  readonly isOwn: boolean;
  /** And the man that moved is still on the board. */
  readonly isMover: boolean;
}

/** What the move does, to follow its name. Nothing, where the change is not one that a player would recognise. */
export type Phrase = (say: Narrator, seen: Seen) => string | false | undefined;

export interface Words {
  readonly kind: Kind | ((seen: Seen) => Kind);
  readonly features: readonly string[];
  /** For a change that is good for the features' owner, and for one that is bad. */
  readonly better?: Phrase;
  readonly worse?: Phrase;
}

export const squaresOf = (entries: readonly TraceEntry[], ...features: string[]): Square[] => [
  ...new Set(
    entries.flatMap(({ feature, square }) =>
      features.length === 0 || features.includes(feature) ? (square ?? []) : [],
    ),
  ),
];
export const menOn = (position: Position, squares: readonly Square[]): Man[] =>
  squares.filter((square) => position.pieceAt(square) !== EMPTY).map((square) => manAt(position, square));
/** The men that have newly got one of these features, or any. */
/** Less the pieces that move in the exchange: they have their own move to thank, and are not there yet. */
export const menAfter = ({ end, steps }: Seen, squares: readonly Square[]): Man[] =>
  menOn(end, squares).filter(({ role, square }) => role === PAWN || steps.slice(1).every(({ to }) => to !== square));
export const gainers = (seen: Seen, ...features: string[]): Man[] => menAfter(seen, squaresOf(seen.added, ...features));
export const isGained = ({ added, step, isMover }: Seen, ...features: string[]): boolean =>
  isMover && squaresOf(added, ...features).includes(step.to);
export const isLeft = ({ removed, step, isOwn }: Seen, ...features: string[]): boolean =>
  isOwn && squaresOf(removed, ...features).includes(step.from);
export const isOpening = ({ step }: Seen): boolean => phaseOf(step.before) === 'opening';
export const isEndgame = ({ end }: Seen): boolean => phaseOf(end) === 'endgame';
export const king = (say: Narrator, { end, color }: Seen): string => say.man(kingOf(end, color));
export const seventh = (say: Narrator, color: Color): string =>
  `the ${color === WHITE ? 'seventh' : 'second'} rank, deep in ${say.whose(opposite(color))} camp`;
export const passer = (say: Narrator, pawn: Man): string => say.man(pawn, say.term('passed', ''));
