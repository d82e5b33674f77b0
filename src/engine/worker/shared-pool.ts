import { type Searches, WorkerEngine } from './engine.ts';
import type { JobArguments, JobResult } from './jobs.ts';

/** In milliseconds. A search that has had a thread for this long answers with the best that it has. */
export const LONGEST_SEARCH = 2000;

/** In milliseconds of search: how far ahead in the queue a move is let, since a game and its clock wait for it. */
const HEAD_START = 2000;

type Engine = Pick<WorkerEngine, 'run' | 'close'>;

interface Waiting {
  /** A move goes before its owner's analyses, so that the coach does not hold up their game. */
  readonly isMove: boolean;
  run(engine: Engine): Promise<void>;
}

interface Owner {
  readonly waiting: Waiting[];
  running: number;
  /** Milliseconds of search so far. */
  used: number;
}

const placeOf = ({ used, waiting }: Owner): number => used - (waiting.some(({ isMove }) => isMove) ? HEAD_START : 0);

/** Threads that many players share. A free thread goes to whoever is using fewest, and then has used them least. */
export class SharedPool {
  private readonly engines: Engine[];
  private readonly idle: Engine[];
  private readonly owners = new Map<string, Owner>();
  /** What the owner of the latest analysis had used. Nobody starts below it, so time away earns no long turn. */
  private floor = 0;

  constructor(
    size: number,
    start: () => Engine = () => new WorkerEngine({ givesWay: true }),
    private readonly now: () => number = () => performance.now(),
  ) {
    this.engines = Array.from({ length: size }, start);
    this.idle = [...this.engines];
  }

  /** All that is asked under one name counts as one player's. */
  shareOf(name: string): Searches {
    return {
      analyse: (request, signal) => this.ask(name, 'analyse', request, signal),
      choose: (request, signal) => this.ask(name, 'choose', request, signal),
    };
  }

  close(): void {
    for (const engine of this.engines) engine.close();
  }

  private ask<Job extends 'analyse' | 'choose'>(
    name: string,
    job: Job,
    request: JobArguments<Job>,
    signal?: AbortSignal,
  ): Promise<JobResult<Job>> {
    const owner = this.owners.get(name) ?? { waiting: [], running: 0, used: 0 };
    this.owners.set(name, owner);
    owner.used = Math.max(owner.used, this.floor);
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const leave = (): void => {
        owner.waiting.splice(owner.waiting.indexOf(waiting), 1);
        reject(signal?.reason);
      };
      const waiting: Waiting = {
        isMove: job === 'choose',
        async run(engine) {
          signal?.removeEventListener('abort', leave);
          const hurry = new AbortController();
          const timer = setTimeout(() => hurry.abort(), LONGEST_SEARCH);
          await engine.run(job, request, { signal, hurry: hurry.signal }).then(resolve, reject);
          clearTimeout(timer);
        },
      };
      signal?.addEventListener('abort', leave, { once: true });
      owner.waiting.push(waiting);
      this.dispatch();
    });
  }

  private dispatch(): void {
    if (this.idle.length === 0) return;
    const [owner] = [...this.owners.values()]
      .filter(({ waiting }) => waiting.length > 0)
      .sort((a, b) => a.running - b.running || placeOf(a) - placeOf(b));
    if (owner) void this.serve(owner, this.idle.pop() as Engine);
  }

  private async serve(owner: Owner, engine: Engine): Promise<void> {
    const move = owner.waiting.findIndex(({ isMove }) => isMove);
    const [next] = owner.waiting.splice(Math.max(0, move), 1);
    const began = this.now();
    if (!next.isMove) this.floor = Math.max(this.floor, owner.used);
    owner.running++;
    await next.run(engine);
    owner.running--;
    owner.used += this.now() - began;
    this.idle.push(engine);
    this.dispatch();
  }
}
