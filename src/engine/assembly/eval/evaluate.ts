import { Board } from '../../../chess/assembly/board';
import { BLACK, Color, WHITE } from '../../../chess/assembly/piece';
import { NO_SQUARE } from '../../../chess/assembly/square';
import { Table } from '../../../chess/assembly/table';
import { reserve } from '../thread-memory';
import { AttackMap } from './attack-map';
import { pawnEntryOf, setUpPawnCache } from './pawn-cache';
import { blend } from './phase';
import * as F from './slots';
import { once, Worth } from './tally';
import { FULL_SCALE, tallyEnding, winningScale } from './terms/endings';
import { tallyKing, tallyKingAttack } from './terms/king';
import { tallyMaterial } from './terms/material';
import { tallyLastMove, tallyOpening } from './terms/opening';
import { tallyPassers } from './terms/passers';
import { tallyPieces } from './terms/pieces';
import { tallySpace, tallyThreats } from './terms/threats';

/** Whether drawish material is known, which is no sum of weights. Written from outside, like them. */
export const KNOWS_DRAWS = changetype<Table<bool>>(memory.data(1));

let whiteAttacks = changetype<AttackMap>(0);
let blackAttacks = changetype<AttackMap>(0);

export function setUpEvaluation(): void {
  whiteAttacks = reserve<AttackMap>(offsetof<AttackMap>());
  blackAttacks = reserve<AttackMap>(offsetof<AttackMap>());
  setUpPawnCache();
}

/** The terms that need the whole attack map, or none of it. */
function tallySide(board: Board, us: Color, attacks: AttackMap, enemy: AttackMap): Worth {
  return (
    tallyMaterial(board, us) +
    tallyOpening(board, us) +
    tallyKing(board, us) +
    tallyKingAttack(board, us, attacks, enemy) +
    tallyThreats(board, us, attacks, enemy) +
    tallySpace(board, us, enemy) +
    tallyEnding(board, us)
  );
}

/** Runs every term, and returns White's lead. */
function tallyPosition(board: Board): Worth {
  const white = whiteAttacks;
  const black = blackAttacks;
  const onMove = once(F.ON_MOVE, board.turn, NO_SQUARE);
  const pawns = pawnEntryOf(board);
  let lead = (board.turn === WHITE ? onMove : -onMove) + pawns.lead;
  white.start(board.white, WHITE);
  black.start(board.black, BLACK);
  lead += tallyPieces(board, WHITE, white, black) - tallyPieces(board, BLACK, black, white);
  lead += tallySide(board, WHITE, white, black) - tallySide(board, BLACK, black, white);
  return lead + tallyPassers(board, pawns.passers, white, black);
}

/** The share of White's `lead` that counts with this material, out of `FULL_SCALE`. */
export function scaleOf(board: Board, lead: i32): i32 {
  return KNOWS_DRAWS[0] ? winningScale(board, lead > 0 ? WHITE : BLACK) : FULL_SCALE;
}

/** In centipawns, for the side to move. */
export function evaluate(board: Board): i32 {
  const lead = blend(board, tallyPosition(board));
  const score = (lead * scaleOf(board, lead)) / FULL_SCALE;
  return board.turn === WHITE ? score : -score;
}

/**
 * What the move just made is worth to its maker, beyond the position that it leaves. The search adds it to its
 * first moves only: deeper down, a score that depended on the path could not be kept in the table.
 */
export function evaluateLastMove(board: Board): i32 {
  return blend(board, tallyLastMove(board));
}
