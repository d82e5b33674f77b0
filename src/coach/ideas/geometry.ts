/** Plain facts about a board or a line that several ideas need. */

import { Game } from '../../chess/rules/game.ts';
import { fromSquare, type Move, toSquare } from '../../chess/rules/move.ts';
import { COLORS, type Color, PAWN, type Role, roleName, roleOf } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, parseSquare, relativeSquare, type Square, squareAt } from '../../chess/rules/square.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { type TraceEntry, traceOf } from '../../engine/eval/trace.ts';
import { piecesOf, rankFor } from '../facts.ts';
import { type Man, manAt, menOf, type Step } from '../step.ts';

export const isPawnEnding = (position: Position): boolean =>
  COLORS.every((color) => piecesOf(position, color).length === 0);
export const queeningSquare = ({ color, square }: Man): Square => relativeSquare(color, squareAt(fileOf(square), 7));

/** Names squares as a book does, for White attacking on the kingside, whichever `color` attacks the wing of `near`. */
export function bookSquares(color: Color, near: Square): (name: string) => Square {
  const mirror = fileOf(near) < 4 ? 7 : 0;
  return (name) => relativeSquare(color, parseSquare(name) as Square) ^ mirror;
}

/** The legal moves to a square: all of them, or those of one role. */
export const movesTo = (position: Position, square: Square, role?: Role): Move[] =>
  position
    .legalMoves()
    .filter((move) => toSquare(move) === square && (!role || roleOf(position.pieceAt(fromSquare(move))) === role));

/** Where the man that makes the last of `steps` stood before the first. */
export const originOf = (steps: readonly Step[]): Square =>
  steps.reduceRight(
    (square, { us, from, to }) => (us === steps[steps.length - 1].us && to === square ? from : square),
    steps[steps.length - 1].to,
  );

/** On the a- to c-files or the f- to h-files, and no further up than the second rank. */
export const isOnWing = (king: Man): boolean => Math.abs(fileOf(king.square) - 3.5) > 1 && rankFor(king) <= 1;

const traces = new WeakMap<Position, readonly TraceEntry[]>();

/** Where the evaluation sees any of these features of `color`. */
export function seen(position: Position, color: Color, ...features: string[]): TraceEntry[] {
  const entries = traces.get(position) ?? traceOf(Game.from(position)).entries;
  traces.set(position, entries);
  return entries.filter((entry) => entry.color === color && entry.count !== 0 && features.includes(entry.feature));
}

/** Likewise for the features of one man. */
export const seenOf = (position: Position, man: Man, ...features: string[]): TraceEntry | undefined =>
  seen(position, man.color, ...features).find(({ square }) => square === man.square);

/** The squares that a piece reaches and no enemy pawn attacks. */
export const mobilityOf = (position: Position, man: Man): number =>
  seenOf(position, man, `${roleName(man.role)}-mobility`)?.index ?? 0;

export const passersOf = (position: Position, color: Color): Man[] =>
  menOf(position, color, PAWN).filter((pawn) => seenOf(position, pawn, 'passed-pawn'));

/** The men of `color` in which the evaluation sees any of these features, each once. */
export function menWith(position: Position, color: Color, ...features: string[]): Man[] {
  const squares = seen(position, color, ...features).flatMap(({ square }) => square ?? []);
  return [...new Set(squares)].map((square) => manAt(position, square));
}

export const undeveloped = (position: Position, color: Color): Man[] =>
  phaseOf(position) === 'endgame' ? [] : menWith(position, color, 'undeveloped-knight', 'undeveloped-bishop');
