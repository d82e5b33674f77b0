import type { Board } from '../../chess/rules/board.ts';
import { BLACK, type Color, WHITE } from '../../chess/rules/piece.ts';
import { NO_SQUARE } from '../../chess/rules/square.ts';
import { startAttackMap } from './attack-map.ts';
import { ON_MOVE } from './features.ts';
import { FULL_BOARD, fullness } from './phase.ts';
import { PRINCIPLE_IDS, type PrincipleId } from './principles.ts';
import { add, endgamePart, loadWeights, openingPart, TOTAL } from './tally.ts';
import { FULL_SCALE, tallyEnding, winningScale } from './terms/endings.ts';
import { tallyKing, tallyKingAttack } from './terms/king.ts';
import { tallyMaterial } from './terms/material.ts';
import { tallyLastMove, tallyOpening } from './terms/opening.ts';
import { tallyPassers } from './terms/passers.ts';
import { clearPawnCache, tallyPawns } from './terms/pawns.ts';
import { tallyPieces } from './terms/pieces.ts';
import { tallySpace, tallyThreats } from './terms/threats.ts';

let known = PRINCIPLE_IDS.join();
let knowsDrawishMaterial = true;

/** From now on this thread judges by these principles alone. */
export function judgeBy(principles: readonly PrincipleId[] = PRINCIPLE_IDS): void {
  if (principles.join() === known) return;
  known = principles.join();
  knowsDrawishMaterial = principles.includes('precision');
  loadWeights(principles);
  clearPawnCache();
}

/** The terms that need the whole attack map, or none of it. */
function tallySide(board: Board, us: Color): void {
  tallyMaterial(board, us);
  tallyOpening(board, us);
  tallyKing(board, us);
  tallyKingAttack(board, us);
  tallyThreats(board, us);
  tallySpace(board, us);
  tallyEnding(board, us);
}

/** Runs every term, and returns White's packed lead. */
export function tallyPosition(board: Board): number {
  TOTAL[0] = 0;
  add(ON_MOVE, board.turn, 1, NO_SQUARE);
  tallyPawns(board);
  startAttackMap(board, WHITE);
  startAttackMap(board, BLACK);
  tallyPieces(board, WHITE);
  tallyPieces(board, BLACK);
  tallySide(board, WHITE);
  tallySide(board, BLACK);
  tallyPassers(board);
  return TOTAL[0];
}

/** A packed value in centipawns, weighted by how far the game has gone. */
export function blend(board: Board, packed: number): number {
  const full = fullness(board);
  return ((Math.imul(openingPart(packed), full) + Math.imul(endgamePart(packed), FULL_BOARD - full)) / FULL_BOARD) | 0;
}

/** The share of White's `lead` that counts with this material, out of `FULL_SCALE`. */
export function scaleOf(board: Board, lead: number): number {
  return knowsDrawishMaterial ? winningScale(board, lead > 0 ? WHITE : BLACK) : FULL_SCALE;
}

/** In centipawns, for the side to move. */
export function evaluate(board: Board): number {
  const lead = blend(board, tallyPosition(board));
  const score = (Math.imul(lead, scaleOf(board, lead)) / FULL_SCALE) | 0;
  return board.turn === WHITE ? score : (0 - score) | 0;
}

/**
 * What the move just made is worth to its maker, beyond the position that it leaves. The search adds it to its
 * first moves only: deeper down, a score that depended on the path could not be kept in the table.
 */
export function evaluateLastMove(board: Board): number {
  TOTAL[0] = 0;
  tallyLastMove(board);
  return board.turn === BLACK ? blend(board, TOTAL[0]) : 0 - blend(board, TOTAL[0]);
}
