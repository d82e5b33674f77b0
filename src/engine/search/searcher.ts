import type { Move } from '../../chess/rules/move.ts';
import type { Analysis, AnalysisRequest, Limits } from '../analyser.ts';
import { PRINCIPLE_IDS, type PrincipleId } from '../eval/principles.ts';
import { Core, createMemory, type Footing, MEGABYTE, makeRoom, type SharedMemory } from './core.ts';
import type { Helpers } from './helping.ts';
import { deepen, MAX_DEPTH, type RootMove, rootMoves } from './root.ts';
import { Timer } from './time.ts';
import { MATE, MATING, MAX_PLY, scoreOf } from './value.ts';

export const DEFAULT_HASH_MB = 16;
/** A mate is taken as the fastest once the search has gone this many plies past it. */
const PLIES_PAST_MATE = 8;

/** What a player fails to think of in one turn. How obscure a move is, `assembly/search/oversights.ts` says. */
export interface BlindSpots {
  /** Decides which of the moves that may be missed are. */
  readonly salt: number;
  /** No move is missed that has this much obscurity or less. */
  readonly sight: number;
  /** The chance of missing a move, in 1024ths for each point of obscurity beyond that. */
  readonly lapses: number;
  /** From this ply on, only the obvious is thought of. */
  readonly horizon?: number;
}

/** A level's search that overlooks nothing. Unlike Master's, it tries late moves too. */
export const SEES_ALL: BlindSpots = { salt: 0, sight: 0, lapses: 0 };

export interface SearchRequest extends AnalysisRequest {
  /** The principles to judge by. All of them by default. */
  readonly knows?: readonly PrincipleId[];
  /** Without it, positions are judged in the middle of an exchange. On by default. */
  readonly quiescence?: boolean;
  /** Hides moves from the search at any ply, but never all first moves. An unseen defence makes no false mate. */
  readonly overlooks?: BlindSpots;
  /** Centipawns added to a first move's score. */
  readonly rootBonus?: (move: Move) => number;
  /** Go on from what the last such search learned: stronger within a game, but no longer repeatable. */
  readonly keepTables?: boolean;
  /** More than one is stronger, and not repeatable either. Only for a search that knows and sees everything. */
  readonly threads?: number;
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
  /** While it is, the opponent's clock is running, and no time limit holds. */
  isPondering?(): boolean;
  /** Starts further threads over the same memory. */
  hire?(shared: SharedMemory, count: number): Helpers;
}

/** Iterative deepening, synchronously. */
export class Searcher {
  private made: Core | undefined;
  private team: { readonly threads: number; readonly helpers: Helpers } | undefined;
  private hashMegabytes = DEFAULT_HASH_MB;
  private isKeeping = false;
  private era = 0;
  private age = 0;

  constructor(private readonly host: Host = { now: () => performance.now() }) {}

  private get core(): Core {
    this.made ??= new Core(createMemory(Math.max(DEFAULT_HASH_MB, this.hashMegabytes)));
    return this.made;
  }

  /** Forgets everything, and sets the size of the table that `keepTables` uses. It is rounded down to a power of two. */
  reset(hashMegabytes = this.hashMegabytes): void {
    const rounded = 2 ** Math.floor(Math.log2(hashMegabytes));
    if (rounded !== this.hashMegabytes) {
      this.dismissHelpers();
      this.made = undefined;
    }
    this.hashMegabytes = rounded;
    this.isKeeping = false;
  }

  search(request: SearchRequest): Analysis {
    const timer = new Timer(request.limits, this.host);
    const footing = this.prepare(request);
    const moves = rootMoves(this.core.compiled, request.only, request.rootBonus ?? (() => 0));
    const wanted = Math.min(request.multiPv ?? 1, moves.length);
    const helpers = wanted > 0 ? this.helpersFor(request.threads ?? 1) : undefined;
    helpers?.start({ ...footing, only: request.only, wanted });
    const analysis = this.iterate(moves, wanted, request.limits, timer, () => helpers?.nodes() ?? 0);
    helpers?.stop();
    const deepest = helpers?.deepest();
    // A helper's move is taken only if it looked further and found more: a lower score may be out of date.
    const isBetter = deepest && wanted === 1 && deepest.depth > analysis.depth && deepest.value > moves[0].value;
    if (!isBetter || request.limits.depth !== undefined) return analysis;
    const better = {
      ...analysis,
      depth: deepest.depth,
      lines: [{ moves: deepest.line, score: scoreOf(deepest.value) }],
    };
    this.host.report?.({ ...better, reach: this.core.compiled.reach(), milliseconds: timer.elapsed() });
    return better;
  }

  private iterate(moves: RootMove[], wanted: number, limits: Limits, timer: Timer, otherNodes: () => number): Analysis {
    const { host, core } = this;
    const tree = core.compiled;
    const snapshot = (depth: number): Analysis => ({
      lines: moves.slice(0, wanted).map(({ line, value }) => ({ moves: line, score: scoreOf(value) })),
      depth,
      nodes: tree.nodes() + otherNodes(),
    });
    let finished = snapshot(0);
    core.poll = (nodes) => {
      if (host.isStopped?.()) return 0;
      // The first iteration is always finished, so that the move has been looked at.
      if (finished.depth === 0) return Infinity;
      return timer.isUp() ? 0 : (limits.nodes ?? Infinity) - nodes - otherNodes();
    };
    let stableFor = 0;
    for (let depth = 1; depth <= Math.min(limits.depth ?? MAX_DEPTH, MAX_DEPTH) && wanted > 0; depth++) {
      const { move, value } = moves[0];
      deepen(tree, moves, wanted, depth);
      if (tree.isStopped()) {
        // Half an iteration is used for a timed move alone: its score may be only a bound, and its line cut short.
        const half = snapshot(finished.depth);
        return limits.clock && wanted === 1 ? half : { ...finished, nodes: half.nodes };
      }
      finished = snapshot(depth);
      host.report?.({ ...finished, reach: tree.reach(), milliseconds: timer.elapsed() });
      stableFor = moves[0].move === move ? stableFor + 1 : 0;
      const confidence = { stableFor, effort: moves[0].nodes / tree.nodes(), drop: value - moves[0].value };
      if (!timer.allowsDeepening(confidence) || isSettled(moves, wanted, depth, limits)) break;
    }
    return finished;
  }

  private prepare({ game, knows, quiescence = true, overlooks, keepTables = false, limits }: SearchRequest): Footing {
    const { core } = this;
    this.team?.helpers.settle();
    const nodes = limits.nodes ?? ((limits.depth ?? Infinity) <= 6 ? 0 : Infinity);
    // A small search uses only the start of the table, which is quick to clear.
    const megabytes = nodes <= 60_000 ? 1 : nodes <= 400_000 ? 4 : DEFAULT_HASH_MB;
    const tableBytes = MEGABYTE * (keepTables ? this.hashMegabytes : megabytes);
    if (!keepTables || !this.isKeeping) {
      core.clearTable(tableBytes);
      this.era++;
      this.age = 0;
    }
    this.isKeeping = keepTables;
    core.judgeBy(knows ?? PRINCIPLE_IDS);
    const { salt, sight, lapses, horizon = MAX_PLY } = overlooks ?? SEES_ALL;
    core.compiled.setBlindSpots(overlooks !== undefined, salt, sight, lapses, horizon);
    const footing = { game, tableBytes, era: this.era, age: ++this.age, quiescence };
    core.start(footing);
    return footing;
  }

  private helpersFor(threads: number): Helpers | undefined {
    if (threads === 1 || !this.host.hire) return undefined;
    if (threads !== this.team?.threads) {
      this.dismissHelpers();
      makeRoom(this.core.shared, threads);
      this.team = { threads, helpers: this.host.hire(this.core.shared, threads - 1) };
    }
    return this.team.helpers;
  }

  private dismissHelpers(): void {
    this.team?.helpers.dismiss();
    this.team = undefined;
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
