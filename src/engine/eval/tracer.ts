import type { Game } from '../../chess/rules/game.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { Square } from '../../chess/rules/square.ts';
import { loadWasm } from '../../chess/wasm.ts';
import { type CompiledEvaluation, loadGame } from './compiled.ts';
import type { PrincipleId } from './principles.ts';
import { loadWeights } from './weights.ts';

/** See `assembly/trace-exports.ts`. */
interface Exports extends CompiledEvaluation {
  readonly memory: WebAssembly.Memory;
  setUp(): void;
  traceBoard(): number;
  traceLastMove(): number;
  openingShare(): number;
  winnableShare(lead: number): number;
}

/** `color` has `count` of the feature that has this slot, and `square` is where. */
export type Listener = (slot: number, color: Color, count: number, square: Square) => void;

/** The search's evaluation, compiled so that it tells a listener all that it sees. */
export class Tracer {
  readonly compiled: Exports;
  private known = '';

  constructor(report: Listener) {
    this.compiled = new WebAssembly.Instance(loadWasm('trace'), { tally: { report } }).exports as Exports;
    this.compiled.setUp();
  }

  /** Sets what `compiled` is asked about. */
  load(game: Game, knows: readonly PrincipleId[]): void {
    const { compiled } = this;
    if (knows.join() !== this.known) loadWeights(compiled.memory, compiled, knows);
    this.known = knows.join();
    loadGame(compiled.memory, compiled, game, 1);
  }
}
