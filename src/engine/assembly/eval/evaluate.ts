import { Board } from '../../../chess/assembly/board';
import { BLACK, Color, opposite, WHITE } from '../../../chess/assembly/piece';
import { NO_SQUARE } from '../../../chess/assembly/square';
import { SquareSet } from '../../../chess/assembly/square-set';
import { Table } from '../../../chess/assembly/table';
import { reserve } from '../thread-memory';
import { AttackMap } from './attack-map';
import { solveKingAndPawn } from './king-and-pawn';
import { pawnEntryOf, setUpPawnCache } from './pawn-cache';
import { blend } from './phase';
import { fillRegions } from './regions';
import * as F from './slots';
import { dangerToOtherKing, dangerToOwnKing, times, Worth, when } from './tally';
import { FULL_SCALE, winningScale } from './terms/drawish';
import { tallyKingAttack, tallyOwnKing } from './terms/king';
import { tallyMaterial } from './terms/material';
import { tallyMatingDrive } from './terms/mating-drive';
import { tallyLastMove, tallyOpening } from './terms/opening';
import { tallyPassers } from './terms/passers';
import { tallyMinors, tallyQueens, tallyRooks } from './terms/pieces';
import { tallySpace, tallyThreats } from './terms/threats';

/** Whether drawish material is known, which is no sum of weights. Written from outside, like them. */
export const KNOWS_DRAWS = changetype<Table<bool>>(memory.data(1));

/* `tools/tune/model.ts` has these two as well. */
const MOST_DANGER = 2400;
const DANGER_SQUARED_PER_UNIT = 8192;

let whiteAttacks = changetype<AttackMap>(0);
let blackAttacks = changetype<AttackMap>(0);

export function fillEvaluationTables(): void {
  fillRegions();
  solveKingAndPawn();
}

export function setUpEvaluation(): void {
  whiteAttacks = reserve<AttackMap>(offsetof<AttackMap>());
  blackAttacks = reserve<AttackMap>(offsetof<AttackMap>());
  setUpPawnCache();
}

/** The terms that need the whole attack map, or none of it. */
function tallySide(board: Board, us: Color, passers: SquareSet, attacks: AttackMap, enemy: AttackMap): Worth {
  return (
    tallyMaterial(board, us) +
    tallyOpening(board, us) +
    tallyOwnKing(board, us, attacks, enemy) +
    tallyKingAttack(board, us, attacks, enemy) +
    tallyThreats(board, us, attacks, enemy) +
    tallySpace(board, us, enemy) +
    tallyPassers(board, us, passers, attacks, enemy) +
    tallyMatingDrive(board, us)
  );
}

/** What the danger to the other king is worth, given all that each side has. */
function tallyDanger(board: Board, us: Color, ours: Worth, theirs: Worth): Worth {
  const danger = min(MOST_DANGER, max(0, dangerToOtherKing(ours) + dangerToOwnKing(theirs)));
  return times(F.KING_ATTACK, us, i32(u32(danger * danger) / DANGER_SQUARED_PER_UNIT), board.army(opposite(us)).king);
}

/** Runs every term, and returns White's lead. */
function tallyPosition(board: Board): Worth {
  const pawns = pawnEntryOf(board);
  const whites = whiteAttacks;
  const blacks = blackAttacks;
  whites.start(board, WHITE);
  blacks.start(board, BLACK);
  let white = pawns.whiteStructure + pawns.whiteShelter + when(board.turn === WHITE, F.ON_MOVE, WHITE, NO_SQUARE);
  let black = pawns.blackStructure + pawns.blackShelter + when(board.turn === BLACK, F.ON_MOVE, BLACK, NO_SQUARE);
  // The cheaper pieces of both sides go first, as a square that they attack is no use to a dearer one.
  white += tallyMinors(board, WHITE, whites, blacks);
  black += tallyMinors(board, BLACK, blacks, whites);
  white += tallyRooks(board, WHITE, whites, blacks);
  black += tallyRooks(board, BLACK, blacks, whites);
  white += tallyQueens(board, WHITE, whites, blacks);
  black += tallyQueens(board, BLACK, blacks, whites);
  white += tallySide(board, WHITE, pawns.passers, whites, blacks);
  black += tallySide(board, BLACK, pawns.passers, blacks, whites);
  return white - black + tallyDanger(board, WHITE, white, black) - tallyDanger(board, BLACK, black, white);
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
