/** The thread's entry point. An error ends the thread, and the client starts another. */
import { getPriority, setPriority } from 'node:os';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { Game } from '../../chess/rules/game.ts';
import { Position } from '../../chess/rules/position.ts';
import { Searcher } from '../search/searcher.ts';
import { JOBS } from './jobs.ts';
import { type Answer, GIVES_WAY, PULSE, type Request, STOP_ID } from './messages.ts';

// Only Linux gives a thread a priority of its own. Elsewhere this would slow the screen too.
if (process.argv.includes(GIVES_WAY) && process.platform === 'linux') {
  try {
    setPriority(Math.min(19, getPriority() + 5));
  } catch {
    // A sandbox may forbid it, and it is only for comfort.
  }
}

const port = parentPort as MessagePort;
const shared = new Int32Array(workerData as SharedArrayBuffer);
const answer = (message: Answer): void => port.postMessage(message);
let current: Request;

const searcher = new Searcher({
  now: () => performance.now(),
  isStopped: () => {
    Atomics.add(shared, PULSE, 1);
    return Atomics.load(shared, STOP_ID) === current.id;
  },
  report: (progress) => {
    if (current.wantsProgress) answer({ id: current.id, progress });
  },
});

port.on('message', (request: Request) => {
  current = request;
  const game = request.game && Game.from(Position.from(request.game.start), request.game.moves);
  answer({ id: request.id, result: JOBS[request.job](searcher, { ...request.rest, game } as never) });
});
