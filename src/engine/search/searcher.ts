import type { Move } from '../../chess/rules/move.ts';
import type { Analysis, AnalysisRequest, Limits } from '../analyser.ts';
import { evaluate, judgeBy } from '../eval/evaluate.ts';
import type { PrincipleId } from '../eval/principles.ts';
import { clearHistory } from './history.ts';
import { type RootMove, rootMoves, searchRoot } from './root.ts';
import { SEARCH_BOARD as board } from './search-board.ts';
import { Table } from './table.ts';
import { hasTimeToDeepen, planTime } from './time.ts';
import { type Oversight, Tree } from './tree.ts';
import { MATE, MATING, MAX_PLY, NO_VALUE, scoreOf } from './value.ts';

export const DEFAULT_HASH_MB = 16;
const MAX_DEPTH = MAX_PLY - 20;
/** A mate is taken as the fastest once the search has gone this many plies past it. */
const PLIES_PAST_MATE = 8;

export interface SearchRequest extends AnalysisRequest {
  /** The principles to judge by. All of them by default. */
  readonly knows?: readonly PrincipleId[];
  /** Without it, positions are judged in the middle of an exchange. On by default. */
  readonly quiescence?: boolean;
  /** Hides moves from the search at any ply, but never all first moves. An unseen defence makes no false mate. */
  readonly overlooks?: Oversight;
  /** Centipawns added to a first move's score. */
  readonly rootBonus?: (move: Move) => number;
  /** Go on from what the last such search learned: stronger within a game, but no longer repeatable. */
  readonly keepTables?: boolean;
}

export interface Progress extends Analysis {
  /** The deepest ply reached. */
  readonly reach: number;
  readonly milliseconds: number;
}

/** The thread that a searcher runs on. */
export interface Host {
  /** Monotonic, in milliseconds. */
  now(): number;
  /** Asked every millisecond or two. The search then ends with the best it has. */
  isStopped?(): boolean;
  /** Told after each finished depth. */
  report?(progress: Progress): void;
}

/** Iterative deepening, synchronously. The searchers of one thread share their board and history tables. */
export class Searcher {
  private readonly tree: Tree;
  /** Small searches have a small table to themselves, which is quick to clear. */
  private readonly tables = new Map<number, Table>();
  private hashMegabytes = DEFAULT_HASH_MB;
  private isKeeping = false;

  constructor(private readonly host: Host = { now: () => performance.now() }) {
    this.tree = new Tree(this.tableOf(1));
  }

  /** Forgets everything, and sets the size of the table that `keepTables` uses. */
  reset(hashMegabytes = this.hashMegabytes): void {
    if (hashMegabytes !== this.hashMegabytes) this.tables.clear();
    this.hashMegabytes = hashMegabytes;
    this.isKeeping = false;
  }

  search(request: SearchRequest): Analysis {
    const { host, tree } = this;
    const { limits } = request;
    const began = host.now();
    const time = planTime(limits);
    this.prepare(request);
    tree.plant(request.game, (nodes) => {
      if (host.isStopped?.()) return 0;
      // The first iteration is always finished, so that the move has been looked at.
      if (tree.rootDepth === 1) return Infinity;
      return host.now() - began >= time.limit ? 0 : (limits.nodes ?? Infinity) - nodes;
    });
    tree.standing[0] = board.inCheck() ? NO_VALUE : tree.adjusted(evaluate(board));

    const moves = rootMoves(tree, request.only, request.rootBonus ?? (() => 0));
    const wanted = Math.min(request.multiPv ?? 1, moves.length);
    const snapshot = (depth: number): Analysis => ({
      lines: moves.slice(0, wanted).map(({ line, value }) => ({ moves: line, score: scoreOf(value) })),
      depth,
      nodes: tree.nodes,
    });
    let finished = snapshot(0);
    let stableFor = 0;
    for (let depth = 1; depth <= Math.min(limits.depth ?? MAX_DEPTH, MAX_DEPTH) && wanted > 0; depth++) {
      const { move, value } = moves[0];
      this.iterate(moves, wanted, depth);
      // Half an iteration is used for a timed move alone: its score may be only a bound, and its line cut short.
      if (tree.isStopped)
        return limits.clock && wanted === 1 ? snapshot(finished.depth) : { ...finished, nodes: tree.nodes };
      finished = snapshot(depth);
      const milliseconds = host.now() - began;
      host.report?.({ ...finished, reach: tree.reach, milliseconds });
      stableFor = moves[0].move === move ? stableFor + 1 : 0;
      const confidence = { stableFor, effort: moves[0].nodes / tree.nodes, drop: value - moves[0].value };
      if (!hasTimeToDeepen(time, milliseconds, confidence) || isSettled(moves, wanted, depth, limits)) break;
    }
    return finished;
  }

  private iterate(moves: RootMove[], wanted: number, depth: number): void {
    const tree = this.tree;
    tree.rootDepth = depth;
    tree.reach = 0;
    for (let first = 0; first < wanted && !tree.isStopped; first++) searchRoot(tree, moves, first, depth);
    moves.unshift(...moves.splice(0, wanted).sort((a, b) => b.value - a.value));
  }

  private prepare({ knows, quiescence = true, overlooks, keepTables = false, limits }: SearchRequest): void {
    const tree = this.tree;
    const nodes = limits.nodes ?? ((limits.depth ?? Infinity) <= 6 ? 0 : Infinity);
    const megabytes = nodes <= 60_000 ? 1 : nodes <= 400_000 ? 4 : DEFAULT_HASH_MB;
    tree.table = this.tableOf(keepTables ? this.hashMegabytes : megabytes);
    if (!keepTables || !this.isKeeping) {
      tree.table.clear();
      clearHistory();
    }
    this.isKeeping = keepTables;
    tree.table.startSearch();
    tree.hasQuiescence = quiescence;
    tree.overlooks = overlooks ?? null;
    judgeBy(knows);
  }

  private tableOf(megabytes: number): Table {
    const table = this.tables.get(megabytes) ?? new Table(megabytes);
    this.tables.set(megabytes, table);
    return table;
  }
}

/** Whether searching deeper could not change the answer. */
function isSettled(moves: readonly RootMove[], wanted: number, depth: number, limits: Limits): boolean {
  if (limits.clock && moves.length === 1 && depth >= 4) return true;
  if (limits.mate !== undefined && moves[0].value >= MATE - 2 * limits.mate) return true;
  const isMateFound = ({ value }: RootMove): boolean =>
    Math.abs(value) >= MATING && depth >= MATE - Math.abs(value) + PLIES_PAST_MATE;
  return limits.depth === undefined && moves.slice(0, wanted).every(isMateFound);
}
