/** The compiled scout, which `assembly/scout.ts` describes. `build-scout.ts` compiles it. */

import { readFileSync } from 'node:fs';
import type { Constants } from '../../src/chess/rules/compiled.ts';
import { type Move, NO_MOVE } from '../../src/chess/rules/move.ts';
import type { Position } from '../../src/chess/rules/position.ts';

interface Compiled extends Constants<'BOARD' | 'foundDepth'> {
  readonly memory: WebAssembly.Memory;
  combinationAfter(slip: Move, need: number, deepest: number, quietDepth: number, nodes: number, except: Move): Move;
}

export interface Combination {
  readonly move: Move;
  /** How many moves come before the mate or the winning capture: 0 where something just hangs. */
  readonly depth: number;
}

/** A combination that is deeper has only checks and captures. */
const QUIET_DEPTH = 2;
const NODES = 400;

const compiled = new WebAssembly.Instance(new WebAssembly.Module(readFileSync('.cache/scout.wasm')))
  .exports as Compiled;
let loaded: Position | undefined;

/** What mates or wins `points` after `slip`, or after a pass if that is `NO_MOVE`. */
export function combinationAfter(
  position: Position,
  slip: Move,
  points: number,
  deepest: number,
  except: Move = NO_MOVE,
): Combination | undefined {
  if (position !== loaded) position.toBoard().copyTo(compiled.memory, compiled.BOARD.value);
  loaded = position;
  const move = compiled.combinationAfter(slip, points, deepest, QUIET_DEPTH, NODES, except);
  return move === NO_MOVE ? undefined : { move, depth: compiled.foundDepth.value };
}
