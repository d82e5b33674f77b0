/** The thread's entry point. An error ends the thread, and the client starts another. */
import { getPriority, setPriority } from 'node:os';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { Searcher } from '../search/searcher.ts';
import { type HelperData, HelperThreads, serveAsHelper } from './helpers.ts';
import { JOBS } from './jobs.ts';
import { type Answer, GIVES_WAY, PONDER_HIT_ID, PULSE, type Request, STOP_ID, unpackGame } from './messages.ts';

// Only Linux gives a thread a priority of its own. Elsewhere this would slow the screen too.
if (process.argv.includes(GIVES_WAY) && process.platform === 'linux') {
  try {
    setPriority(Math.min(19, getPriority() + 5));
  } catch {
    // A sandbox may forbid it, and it is only for comfort.
  }
}

function serveJobs(port: MessagePort, shared: Int32Array): void {
  const answer = (message: Answer): void => port.postMessage(message);
  let current: Request;
  const searcher = new Searcher({
    now: () => performance.now(),
    isStopped: () => {
      Atomics.add(shared, PULSE, 1);
      return Atomics.load(shared, STOP_ID) === current.id;
    },
    isPondering: () => current.ponders && Atomics.load(shared, PONDER_HIT_ID) !== current.id,
    report: (progress) => {
      if (current.wantsProgress) answer({ id: current.id, progress });
    },
    hire: (memory, count) => new HelperThreads(new URL(import.meta.url), memory, count),
  });
  port.on('message', (request: Request) => {
    current = request;
    const game = request.game && unpackGame(request.game);
    answer({ id: request.id, result: JOBS[request.job](searcher, { ...request.rest, game } as never) });
  });
}

if (workerData instanceof SharedArrayBuffer) serveJobs(parentPort as MessagePort, new Int32Array(workerData));
else serveAsHelper(parentPort as MessagePort, workerData as HelperData);
