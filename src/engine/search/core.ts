import type { Bit } from '../../chess/rules/compiled.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { loadWasm } from '../../chess/wasm.ts';
import { type CompiledEvaluation, loadGame } from '../eval/compiled.ts';
import type { PrincipleId } from '../eval/principles.ts';
import { loadWeights } from '../eval/weights.ts';

/** See `assembly/search-exports.ts`. */
export interface CompiledSearch extends CompiledEvaluation {
  fillTables(): number;
  setUpThread(base: number): number;
  useTable(start: number, bytes: number, search: number): void;
  clearPawnCache(): void;
  clearHistory(): void;
  setBlindSpots(isOn: boolean, salt: number, sight: number, lapses: number, horizon: number): void;
  startSearch(hasQuiescence: boolean, keepsKillers: boolean): void;
  nextFirstMove(): Move;
  worthOfMove(move: Move): number;
  overlooksFirstMove(move: Move): Bit;
  evaluateRoot(): number;
  obscurityOf(move: Move, ply: number): number;
  startIteration(depth: number): void;
  valueOfMove(move: Move, order: number, depth: number, alpha: number, beta: number): number;
  lineLength(): number;
  lineMove(ply: number): Move;
  nodes(): number;
  reach(): number;
  isStopped(): Bit;
}

/** The memory that the threads of a search share: constants, then the table, then a region for each thread. */
export interface SharedMemory {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly tableAt: number;
  readonly regionsAt: number;
  readonly regionBytes: number;
}

/** What a thread needs to know before it searches. */
export interface Footing {
  readonly game: Game;
  readonly tableBytes: number;
  /** Goes up whenever the tables are cleared. */
  readonly era: number;
  /** How many searches they have served since, this one included. */
  readonly age: number;
  readonly quiescence: boolean;
}

export const MEGABYTE = 2 ** 20;
const PAGE = 2 ** 16;
/** The pages that the build allows: room for the constants at least, and 2 GB at most. */
const PAGES = { initial: 16, maximum: 2 ** 15 };
/** Plies of a game that could still be repeated, as a hundred without a capture or pawn move end it. */
const REPEATABLE_PLIES = 101;

const wholePages = (bytes: number): number => PAGE * Math.ceil(bytes / PAGE);
let searchModule: WebAssembly.Module | undefined;

function instantiate(
  { module, memory }: Pick<SharedMemory, 'module' | 'memory'>,
  poll: (nodes: number) => number,
): CompiledSearch {
  return new WebAssembly.Instance(module, { env: { memory }, tree: { poll } }).exports as CompiledSearch;
}

/** The system gives a page only when it is first written, so room that is never used costs nothing. */
export function createMemory(tableMegabytes: number): SharedMemory {
  searchModule ??= loadWasm('search');
  const made = { module: searchModule, memory: new WebAssembly.Memory({ ...PAGES, shared: true }) };
  const compiled = instantiate(made, () => 0);
  const tableAt = wholePages(compiled.fillTables());
  const regionsAt = tableAt + tableMegabytes * MEGABYTE;
  const regionBytes = wholePages(compiled.setUpThread(0));
  const shared = { ...made, tableAt, regionsAt, regionBytes };
  makeRoom(shared, 1);
  return shared;
}

export function makeRoom({ memory, regionsAt, regionBytes }: SharedMemory, threads: number): void {
  memory.grow(Math.max(0, regionsAt + threads * regionBytes - memory.buffer.byteLength) / PAGE);
}

/** One thread's instance of the compiled search. */
export class Core {
  readonly compiled: CompiledSearch;
  /** Says how many more nodes may be searched at most. It is asked every few hundred. */
  poll: (nodes: number) => number = () => 0;
  private known = '';
  private era = 0;

  constructor(
    readonly shared: SharedMemory,
    thread = 0,
  ) {
    this.compiled = instantiate(shared, (nodes) => this.poll(nodes));
    this.compiled.setUpThread(shared.regionsAt + thread * shared.regionBytes);
    this.compiled.clearPawnCache();
  }

  /** For all threads. */
  judgeBy(knows: readonly PrincipleId[]): void {
    if (knows.join() === this.known) return;
    this.known = knows.join();
    loadWeights(this.shared.memory, this.compiled, knows);
    this.compiled.clearPawnCache();
  }

  clearTable(bytes: number): void {
    new Int32Array(this.shared.memory.buffer, this.shared.tableAt, bytes / 4).fill(0);
  }

  start({ game, tableBytes, era, age, quiescence }: Footing): void {
    const isFresh = era !== this.era;
    this.era = era;
    if (isFresh) this.compiled.clearHistory();
    this.compiled.useTable(this.shared.tableAt, tableBytes, age);
    this.loadGame(game);
    this.compiled.startSearch(quiescence, !isFresh);
  }

  loadGame(game: Game): void {
    loadGame(this.shared.memory, this.compiled, game, Math.min(REPEATABLE_PLIES, game.position.halfmoves + 1));
  }
}
