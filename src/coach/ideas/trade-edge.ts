/** Whom an even trade suits, judged by what leaves the board and what stays. */

import { BISHOP, type Color, KNIGHT, QUEEN } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf, type Square } from '../../chess/rules/square.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { rankFor } from '../facts.ts';
import { kingOf, type Man } from '../step.ts';
import { bookSquares, isOnWing, isPawnEnding, mobilityOf, seen, seenOf } from './geometry.ts';
import { WON } from './results.ts';

/** From this Win% on, extra material is a lead to cash in. */
const AHEAD = 62;
/** The squares by which one piece has to outdo another to be the more active. */
const MORE_SQUARES = 4;

/** An even trade as one side sees it. The pieces stand where they are in `before`. */
export interface Trade {
  readonly before: Position;
  readonly after: Position;
  readonly given: Man;
  readonly taken: Man;
}

export type Edge =
  | {
      readonly why:
        | 'pawn-ending'
        | 'ahead'
        | 'attacker'
        | 'defender'
        | 'post'
        | 'bad-bishop'
        | 'bishop-pair'
        | 'active';
    }
  | { readonly why: 'doubled-pawn' | 'isolated-pawn' | 'passed-pawn' | 'open-file'; readonly square: Square };

export const reversed = (trade: Trade): Trade => ({ ...trade, given: trade.taken, taken: trade.given });

/** The piece is the queen, or one of two or more that bear on the king's squares with her behind them. */
function isAttacker(position: Position, man: Man): boolean {
  const attackers = seen(position, man.color, 'king-zone-attack');
  const takesPart = man.role === QUEEN || attackers.some(({ square }) => square === man.square);
  const pressure = attackers.reduce((squares, { count }) => squares + count, 0);
  return position.count(man.color, QUEEN) > 0 && attackers.length >= 2 && pressure >= 4 && takesPart;
}

function isKingsGuard({ before, after, given, taken }: Trade): boolean {
  const king = kingOf(before, taken.color);
  const isFianchetto = taken.role === BISHOP && taken.square === bookSquares(given.color, king.square)('g7');
  return isOnWing(king) && isFianchetto && after.count(given.color, QUEEN) > 0;
}

const isPosted = (position: Position, man: Man): boolean =>
  !!seenOf(position, man, 'knight-outpost', 'bishop-outpost', 'rook-on-seventh') &&
  !seenOf(position, man, 'knight-on-rim');

const isBadBishop = (position: Position, man: Man): boolean =>
  (seenOf(position, man, 'blocked-bad-bishop')?.count ?? 0) >= 2 && mobilityOf(position, man) <= 7 && rankFor(man) < 3;

/** A pawn of this sort that the trade gives to the owner of a man. */
function newPawn(
  { before, after }: Trade,
  { color }: Man,
  why: `${'doubled' | 'isolated' | 'passed'}-pawn`,
): Edge | undefined {
  const [old, now] = [before, after].map((position) => seen(position, color, why).map(({ square }) => square));
  const square = now.length > old.length ? now.find((pawn) => !old.includes(pawn)) : undefined;
  return square === undefined ? undefined : { why, square };
}

/** A rook left alone on the open file that the rook taken was holding. */
function fileWon({ before, after, given, taken }: Trade): Square | undefined {
  const onFile = (color: Color): Square | undefined =>
    seen(after, color, 'rook-on-open-file').find(({ square = 0 }) => fileOf(square) === fileOf(taken.square))?.square;
  return seenOf(before, taken, 'rook-on-open-file') && onFile(taken.color) === undefined
    ? onFile(given.color)
    : undefined;
}

/** Why the trade suits the side that gives `given`, whose Win% after it is `chances`. */
export function edgeOf(trade: Trade, chances: number): Edge | undefined {
  const { before, after, given, taken } = trade;
  const onlyTheirs = (has: (position: Position, man: Man) => boolean): boolean =>
    has(before, taken) && !has(before, given);
  if (isPawnEnding(after) && chances >= WON) return { why: 'pawn-ending' };
  // With most of the pieces on, a single pawn is too little to play for the ending.
  const needed = phaseOf(after) === 'endgame' ? 1 : 2;
  if (after.materialLead(given.color) >= needed && chances >= AHEAD) return { why: 'ahead' };
  if (isPawnEnding(after)) return undefined;
  if (onlyTheirs(isAttacker)) return { why: 'attacker' };
  if (onlyTheirs(isPosted)) return { why: 'post' };
  const pawn =
    newPawn(trade, taken, 'doubled-pawn') ??
    newPawn(trade, taken, 'isolated-pawn') ??
    newPawn(trade, given, 'passed-pawn');
  if (pawn) return pawn;
  const file = fileWon(trade);
  if (file !== undefined) return { why: 'open-file', square: file };
  if (isKingsGuard(trade)) return { why: 'defender' };
  if (isBadBishop(before, given) && !isBadBishop(before, taken)) return { why: 'bad-bishop' };
  const hasPair = (position: Position, { color }: Man): boolean => seen(position, color, 'bishop-pair').length > 0;
  const breaksPair = hasPair(before, taken) && !hasPair(after, taken);
  if (breaksPair && (given.role === KNIGHT || !hasPair(before, given))) return { why: 'bishop-pair' };
  return mobilityOf(before, taken) - mobilityOf(before, given) >= MORE_SQUARES ? { why: 'active' } : undefined;
}

/** A trade when ahead, or into a won pawn ending, can settle the game. Any other edge is a small one. */
export const decidesGame = ({ why }: Edge): boolean => why === 'ahead' || why === 'pawn-ending';
