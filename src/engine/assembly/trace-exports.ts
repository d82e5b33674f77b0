/** The evaluation as `eval/trace.ts` calls it. */
import { fillAttackTables } from '../../chess/assembly/attacks';
import { fillKeys } from '../../chess/assembly/zobrist';
import {
  evaluate,
  evaluateLastMove,
  fillEvaluationTables,
  KNOWS_DRAWS,
  scaleOf,
  setUpEvaluation,
} from './eval/evaluate';
import { FULL_BOARD, fullness } from './eval/phase';
import { WEIGHTS } from './eval/tally';
import { FULL_SCALE } from './eval/terms/drawish';
import { rootBoard, setUpBoards } from './game-boards';
import { regionEnd, useRegion } from './thread-memory';

export { boardAddress, playInGame, startGame } from './game-boards';

export const WEIGHTS_AT = changetype<usize>(WEIGHTS);
export const KNOWS_DRAWS_AT = changetype<usize>(KNOWS_DRAWS);

export function setUp(): void {
  fillAttackTables();
  fillKeys();
  fillEvaluationTables();
  useRegion(__heap_base);
  setUpBoards();
  setUpEvaluation();
  memory.grow(i32(regionEnd() >> 16) + 1 - memory.size());
}

export function traceBoard(): i32 {
  return evaluate(rootBoard);
}

export function traceLastMove(): i32 {
  return evaluateLastMove(rootBoard);
}

/** From 1, where only the opening weights count, down to 0. */
export function openingShare(): f64 {
  return f64(fullness(rootBoard)) / FULL_BOARD;
}

/** The share of White's `lead` that counts with this material. */
export function winnableShare(lead: f64): f64 {
  return f64(scaleOf(rootBoard, i32(ceil(lead)))) / FULL_SCALE;
}
