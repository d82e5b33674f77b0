import { Worker } from 'node:worker_threads';
import type { Progress } from '../search/searcher.ts';
import {
  type Answer,
  GIVES_WAY,
  PONDER_HIT_ID,
  PULSE,
  type Request,
  SHARED_BYTES,
  STOP_ID,
  THREAD_OPTIONS,
} from './messages.ts';

/** A search that shows no pulse at this many checks in a row has hung. Checks pause when the process is suspended. */
const MISSED_PULSES = 10;

export interface ThreadOptions {
  readonly script: string | URL;
  /** Milliseconds between checks of the pulse. */
  readonly pulseInterval: number;
  /** Runs at a lower priority, so that a key press is never kept waiting for a core. */
  readonly givesWay?: boolean;
}

/** One worker thread, given one request at a time. It keeps the process alive only while it works. */
export class Thread {
  isAlive = true;
  private readonly shared = new Int32Array(new SharedArrayBuffer(SHARED_BYTES));
  private readonly worker: Worker;
  private listener: { hear(answer: Answer): void; fail(error: Error): void } | undefined;

  constructor(private readonly options: ThreadOptions) {
    const argv = options.givesWay ? [GIVES_WAY] : [];
    this.worker = new Worker(options.script, { ...THREAD_OPTIONS, argv, workerData: this.shared.buffer });
    this.worker.on('message', (answer: Answer) => this.listener?.hear(answer));
    this.worker.on('error', (error: Error) => this.end(error));
    this.worker.on('exit', () => this.end(new Error('its thread ended')));
  }

  /** Rejects if the thread dies, or if it hangs in a search. */
  async ask(request: Request, report?: (progress: Progress) => void): Promise<unknown> {
    const watch = request.job === 'perft' ? undefined : this.watchPulse();
    this.worker.ref();
    try {
      return await new Promise((resolve, fail) => {
        const hear = (answer: Answer): void => {
          if (answer.id !== request.id) return;
          if ('result' in answer) resolve(answer.result);
          else report?.(answer.progress);
        };
        this.listener = { hear, fail };
        this.worker.postMessage(request);
      });
    } finally {
      clearInterval(watch);
      this.listener = undefined;
      this.worker.unref();
    }
  }

  /** Makes that request's search answer at once, with the best it has. */
  stop(id: number): void {
    Atomics.store(this.shared, STOP_ID, id);
  }

  /** Starts the clock of that request's search. */
  ponderHit(id: number): void {
    Atomics.store(this.shared, PONDER_HIT_ID, id);
  }

  end(cause: Error): void {
    this.isAlive = false;
    this.listener?.fail(cause);
    void this.worker.terminate();
  }

  private watchPulse(): NodeJS.Timeout {
    let last = -1;
    let missed = 0;
    return setInterval(() => {
      const pulse = Atomics.load(this.shared, PULSE);
      missed = pulse === last ? missed + 1 : 0;
      last = pulse;
      if (missed >= MISSED_PULSES) this.end(new Error('its thread stopped answering'));
    }, this.options.pulseInterval);
  }
}
