import { createRequire } from 'node:module';
import type { Game } from '../../chess/rules/game.ts';
import type { Analyser, Analysis } from '../analyser.ts';
import type { Choice, ChoiceRequest } from '../levels/choice.ts';
import type { Progress } from '../search/searcher.ts';
import type { JobArguments, JobName, JobResult } from './jobs.ts';
import { packGame, type Request } from './messages.ts';
import { Thread, type ThreadOptions } from './thread.ts';

export interface JobControl {
  /** Drops the job: its promise rejects at once. */
  readonly signal?: AbortSignal;
  /** Hurries the job: it answers with the best it has. */
  readonly hurry?: AbortSignal;
  /** The job ponders until this aborts: only then does its time run. */
  readonly ponderHit?: AbortSignal;
  readonly report?: (progress: Progress) => void;
}

/** What a game and the coach ask of an engine. */
export type Searches = Pick<WorkerEngine, 'analyse' | 'choose'>;

/** Calls `listener` when `signal` aborts, or now if it has. Returns how to stop listening. */
function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  signal?.addEventListener('abort', listener);
  return () => signal?.removeEventListener('abort', listener);
}

/** Our engine on a thread of its own, started on first use. Jobs run in order; a thread that dies is replaced. */
export class WorkerEngine implements Analyser {
  private thread: Thread | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private lastId = 0;
  private isClosed = false;

  constructor(private readonly options: Partial<ThreadOptions> = {}) {}

  analyse(request: JobArguments<'analyse'>, signal?: AbortSignal): Promise<Analysis> {
    return this.run('analyse', request, { signal });
  }

  choose(request: ChoiceRequest, signal?: AbortSignal): Promise<Choice> {
    return this.run('choose', request, { signal });
  }

  run<Name extends JobName>(job: Name, given: JobArguments<Name>, control: JobControl = {}): Promise<JobResult<Name>> {
    const { game, ...rest } = given as { game?: Game };
    const request = {
      id: ++this.lastId,
      job,
      game: game && packGame(game),
      rest,
      wantsProgress: control.report !== undefined,
      ponders: control.ponderHit !== undefined,
    };
    const done = this.queue.then(() => this.attemptTwice(request, control)) as Promise<JobResult<Name>>;
    this.queue = done.catch(() => {});
    return new Promise((resolve, reject) => {
      const unlisten = onAbort(control.signal, () => reject(control.signal?.reason));
      done.then(resolve, reject).finally(unlisten);
    });
  }

  /** Ends the thread. Jobs under way reject. */
  close(): void {
    this.isClosed = true;
    this.thread?.end(new Error('it was closed'));
  }

  private async attemptTwice(request: Request, control: JobControl): Promise<unknown> {
    try {
      return await this.attempt(request, control).catch(() => this.attempt(request, control));
    } catch (cause) {
      throw new Error(`the engine failed: ${(cause as Error).message}`, { cause });
    }
  }

  private async attempt(request: Request, { signal, hurry, ponderHit, report }: JobControl): Promise<unknown> {
    signal?.throwIfAborted();
    if (this.isClosed) throw new Error('it was closed');
    const thread = this.thread?.isAlive ? this.thread : this.startThread();
    const unlistens = [signal, hurry].map((stop) => onAbort(stop, () => thread.stop(request.id)));
    unlistens.push(onAbort(ponderHit, () => thread.ponderHit(request.id)));
    try {
      return await thread.ask(request, report);
    } finally {
      for (const unlisten of unlistens) unlisten();
    }
  }

  private startThread(): Thread {
    const { script = createRequire(import.meta.url).resolve('#worker'), pulseInterval = 500 } = this.options;
    this.thread = new Thread({ ...this.options, script, pulseInterval });
    return this.thread;
  }
}
