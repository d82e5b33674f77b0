import { fromSquare, isCastling, type Move, plainMove, toSquare } from '../rules/move.ts';
import { BISHOP } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { type Square, squareName } from '../rules/square.ts';
import { listInWords, printable } from '../text.ts';
import { movesMatching } from './match-move.ts';
import { type MovePattern, patternsOf, whyNoMove } from './move-pattern.ts';
import { type Obstacle, obstacle, roleOn } from './obstacle.ts';
import { makeSan } from './san.ts';
import { isWithinReach, whyIllegal } from './why-illegal.ts';

export type Fault = 'invalid' | 'ambiguous' | 'illegal';

export interface Refusal {
  readonly kind: 'refused';
  readonly fault: Fault;
  /** A whole sentence, safe to print: "Kf9 is not a move: there is no square f9." */
  readonly message: string;
  /** Its last clause alone: "there is no square f9". */
  readonly reason: string;
  /** The squares that the reason is about, to mark on a board. */
  readonly squares: readonly Square[];
}

export type TypedMove =
  | { readonly kind: 'move'; readonly move: Move }
  /** The move does not say what the pawn becomes. The choices are queen, rook, bishop and knight, in that order. */
  | { readonly kind: 'promotion'; readonly moves: readonly Move[] }
  | Refusal;

const VERDICTS: Readonly<Record<Fault, string>> = {
  invalid: 'is not a move',
  ambiguous: 'is ambiguous',
  illegal: 'is illegal',
};
const NUMBERS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const MAX_ECHO = 24;

function refuse(text: string, fault: Fault, { reason, squares }: Obstacle): Refusal {
  const letters = [...printable(text.trim().slice(0, 4 * MAX_ECHO))];
  const echo = letters.length > MAX_ECHO ? `${letters.slice(0, MAX_ECHO).join('')}...` : letters.join('');
  return { kind: 'refused', fault, message: `${echo || 'That'} ${VERDICTS[fault]}: ${reason}.`, reason, squares };
}

function ambiguity(position: Position, moves: readonly Move[]): Obstacle {
  const choices = listInWords(moves.map((move) => makeSan(position, move)).sort(), 'or');
  const [first] = moves;
  const origins = moves.map(fromSquare);
  if (isCastling(first)) return obstacle(`you can castle on either side: ${choices}`, ...moves.map(toSquare));
  const pieces = `${NUMBERS[moves.length - 2]} ${roleOn(position, origins[0])}s`;
  const isOneTarget = moves.every((move) => toSquare(move) === toSquare(first));
  const can = isOneTarget ? `reach ${squareName(toSquare(first))}` : 'can capture there';
  return obstacle(`${pieces} ${can}: ${choices}`, ...origins);
}

function choose(position: Position, text: string, moves: readonly Move[]): TypedMove {
  if (moves.length === 1) return { kind: 'move', move: moves[0] };
  const path = (move: Move): Move => plainMove(fromSquare(move), toSquare(move));
  const distinct = moves.filter((move, index) => moves.findIndex((other) => path(other) === path(move)) === index);
  return distinct.length === 1
    ? { kind: 'promotion', moves }
    : refuse(text, 'ambiguous', ambiguity(position, distinct));
}

/** Whoever types `Bxc3` while a pinned bishop eyes c3 wants to hear of the pin, not to see a pawn move. */
function readings(position: Position, text: string): MovePattern[] {
  const patterns = patternsOf(text);
  if (patterns.length > 1 && /^[\d.\s]*(?:[♗♝]|bishop)/i.test(text))
    return patterns.filter((one) => one.kind === 'piece' && one.role === BISHOP);
  const meansBishop = patterns.length > 1 && /B[-x]?[a-h]/.test(text) && isWithinReach(position, patterns[0]);
  return meansBishop ? [patterns[0]] : patterns;
}

/**
 * Reads a move as people type it: SAN in any case, coordinates, long algebraic, figurines or words. Given
 * `earlier`, the game's `positions`, refusals of castling and en passant can say what happened before.
 */
export function parseTypedMove(position: Position, text: string, earlier: readonly Position[] = []): TypedMove {
  const patterns = readings(position, text);
  if (patterns.length === 0) return refuse(text, 'invalid', obstacle(whyNoMove(text)));
  for (const pattern of patterns) {
    const moves = movesMatching(position.toBoard(), pattern);
    if (moves.length > 0) return choose(position, text, moves);
  }
  const likeliest = patterns.find((pattern) => isWithinReach(position, pattern)) ?? patterns[0];
  return refuse(text, 'illegal', whyIllegal(position, likeliest, earlier));
}
