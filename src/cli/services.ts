import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { placesIn } from '../app/router.ts';
import type { Services } from '../app/services.ts';
import { InputError } from '../chess/errors.ts';
import { seededRandom } from '../chess/random.ts';
import type { Coach } from '../coach/coach.ts';
import type { Analyser } from '../engine/analyser.ts';
import type { OutsideEngine } from '../engine/uci/outside-engine.ts';
import type { Searches, WorkerEngine } from '../engine/worker/engine.ts';
import type { Store } from '../records/store.ts';
import { memoryStore, openStore } from '../store/open.ts';
import type { ReadFlags } from './read-flags.ts';
import { ROUTES } from './routes.ts';

export interface ServiceOptions extends ReadFlags {
  readonly seed?: number;
  readonly guest?: boolean;
  /** For this run, in place of the setting. */
  readonly analysisEngine?: string;
}

/** What a member of a club has in place of a guest's own threads and store. */
export interface Membership {
  readonly store: Store;
  readonly engine: Searches;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** Beyond this, a move of a second or so gains little from a thread, and each takes memory. */
const MOST_THREADS = 8;

/** Every core. Only Linux lets a search give way to the screen, so elsewhere the screen keeps one. */
function masterThreads(isLineMode: boolean): number {
  const spared = isLineMode || process.platform === 'linux' ? 0 : 1;
  return Math.max(1, Math.min(MOST_THREADS, availableParallelism() - spared));
}

/** The real world. Threads are started, and heavy modules loaded, when they are first asked for. */
export function createServices(
  { seed, guest = false, analysisEngine, ...flags }: ServiceOptions,
  isLineMode: boolean,
  member?: Membership,
): { services: Services; close(): Promise<unknown> } {
  const random = seed === undefined ? Math.random : seededRandom(seed);
  // Guests share a machine, so each gets one core.
  const threads = guest ? 1 : masterThreads(isLineMode);
  const workers: WorkerEngine[] = [];
  const engines = new Map<string, OutsideEngine>();

  async function startThread(): Promise<Searches> {
    if (member) return member.engine;
    const thread = new (await import('../engine/worker/engine.ts')).WorkerEngine({ givesWay: !isLineMode });
    workers.push(thread);
    return thread;
  }

  async function outsideEngine(path: string): Promise<OutsideEngine> {
    if (guest) throw new InputError("a guest can't use an outside engine");
    const { OutsideEngine } = await import('../engine/uci/outside-engine.ts');
    const engine = engines.get(path) ?? new OutsideEngine(path);
    engines.set(path, engine);
    return engine;
  }

  /** With two, a verdict need not wait for the search that the coach began while the player thought. */
  const coachThreads = once(async () => {
    const { AnalyserPool } = await import('../coach/review/analyser-pool.ts');
    return new AnalyserPool(Math.min(2, threads), () => {
      const thread = startThread();
      return { analyse: async (request, signal) => (await thread).analyse(request, signal), close() {} };
    });
  });
  const opponentThread = once(startThread);
  const store = member?.store ?? (guest ? memoryStore() : openStore());
  const outsideAnalyser = (): string => (guest ? '' : (analysisEngine ?? store.settings.read().analysisEngine));
  const coaches = new Map<string, Coach>();

  async function analysis(): ReturnType<Services['analysis']> {
    const command = outsideAnalyser();
    if (!command) {
      const analyse: Analyser['analyse'] = async (request, signal) =>
        (await opponentThread()).analyse({ ...request, threads, keepTables: !member }, signal);
      return { analyser: { analyse }, coach: await services.coach() };
    }
    const engine = await outsideEngine(command);
    await engine.start();
    const coach = coaches.get(command) ?? new (await import('../coach/coach.ts')).Coach(engine);
    coaches.set(command, coach);
    return { name: engine.name, analyser: engine, coach };
  }

  const wait: Services['wait'] = (milliseconds, signal) => sleep(milliseconds, undefined, { signal });
  const services: Services = {
    places: placesIn(ROUTES),
    analyser: { analyse: async (request, signal) => (await coachThreads()).analyse(request, signal) },
    coach: once(async () => new (await import('../coach/coach.ts')).Coach(services.analyser)),
    async openPool() {
      const { openPool, poolOver } = await import('./pool.ts');
      return member ? poolOver(member.engine) : openPool(outsideAnalyser());
    },
    analysis,
    writeFile: guest ? undefined : async (path, text) => (await import('./input.ts')).writeTyped(path, text),
    referenceAt: guest ? undefined : async (path) => (await import('./input.ts')).referenceTyped(path, flags),
    fullCommand: async (typed) =>
      guest ? typed : (await import('../engine/uci/engine-command.ts')).withFullPaths(typed),
    openFile: guest ? undefined : async (path) => (await import('./input.ts')).openTyped(path, flags),
    book: () => import('../book/book.ts'),
    choose: async (request, signal) => (await opponentThread()).choose({ threads, ...request }, signal),
    outsideEngine,
    store,
    isGuest: guest,
    isPiped: member ? isLineMode : !process.stdin.isTTY,
    now: () => performance.now(),
    date: () => new Date(),
    seed: () => Math.floor(random() * 2 ** 31),
    wait,
    pause: isLineMode ? async () => {} : wait,
  };
  return { services, close: () => Promise.all([...workers, ...engines.values()].map((engine) => engine.close())) };
}
