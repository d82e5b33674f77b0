/** Lazy SMP: further threads search the same position, and help mostly by what they leave in the shared table. */
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { Core, type SharedMemory } from '../search/core.ts';
import { assist, type Helpers, type Iteration, type Task } from '../search/helping.ts';
import { type PackedGame, packGame, THREAD_OPTIONS, unpackGame } from './messages.ts';

/** The id of the task that is wanted, or 0. */
const WANTED = 0;
/** How many helpers are at work. */
const BUSY = 1;
/** A helper looks up every millisecond. One that takes this many has died. */
const PATIENCE = 1000;

export interface HelperData {
  readonly shared: SharedMemory;
  readonly thread: number;
  readonly signals: Int32Array;
  /** Its count of nodes in the task at hand. */
  readonly nodes: Float64Array;
  /** For its finished iterations. The first thread is busy searching, so it reads this port and does not listen to it. */
  readonly reports: MessagePort;
}

type Order = Omit<Task, 'game'> & { readonly id: number; readonly game: PackedGame };

type Report = Iteration & { readonly id: number };

export class HelperThreads implements Helpers {
  private readonly signals = new Int32Array(new SharedArrayBuffer(8));
  private readonly threads: { worker: Worker; nodes: Float64Array; reports: MessagePort }[];
  private lastId = 0;

  constructor(script: URL, shared: SharedMemory, count: number) {
    this.threads = Array.from({ length: count }, (_, index) => {
      const nodes = new Float64Array(new SharedArrayBuffer(8));
      const { port1, port2 } = new MessageChannel();
      const workerData: HelperData = { shared, thread: index + 1, signals: this.signals, nodes, reports: port2 };
      const worker = new Worker(script, { ...THREAD_OPTIONS, workerData, transferList: [port2] });
      // Without a helper the search is only weaker.
      return { worker: worker.on('error', () => {}), nodes, reports: port1 };
    });
  }

  start(task: Task): void {
    const order: Order = { ...task, id: ++this.lastId, game: packGame(task.game) };
    Atomics.store(this.signals, WANTED, order.id);
    for (const { worker, nodes } of this.threads) {
      nodes[0] = 0;
      worker.postMessage(order);
    }
  }

  nodes(): number {
    return this.threads.reduce((sum, { nodes }) => sum + nodes[0], 0);
  }

  deepest(): Iteration | undefined {
    let deepest: Iteration | undefined;
    for (const { reports } of this.threads) {
      for (let next = receiveMessageOnPort(reports); next; next = receiveMessageOnPort(reports)) {
        const report: Report = next.message;
        if (report.id === this.lastId && report.depth > (deepest?.depth ?? 0)) deepest = report;
      }
    }
    return deepest;
  }

  stop(): void {
    Atomics.store(this.signals, WANTED, 0);
  }

  settle(): void {
    for (let busy = Atomics.load(this.signals, BUSY); busy > 0; busy = Atomics.load(this.signals, BUSY)) {
      if (Atomics.wait(this.signals, BUSY, busy, PATIENCE) === 'timed-out') Atomics.store(this.signals, BUSY, 0);
    }
  }

  dismiss(): void {
    for (const { worker } of this.threads) void worker.terminate();
  }
}

/** What a helper's thread runs. */
export function serveAsHelper(port: MessagePort, { shared, thread, signals, nodes, reports }: HelperData): void {
  const core = new Core(shared, thread);
  port.on('message', (order: Order) => {
    const isWanted = (): boolean => Atomics.load(signals, WANTED) === order.id;
    // Counted in before it looks, so that `settle` can't miss a helper that goes on to search.
    Atomics.add(signals, BUSY, 1);
    core.poll = (searched) => {
      nodes[0] = searched;
      return isWanted() ? Infinity : 0;
    };
    const report = (iteration: Iteration): void => reports.postMessage({ ...iteration, id: order.id } satisfies Report);
    if (isWanted()) assist(core, { ...order, game: unpackGame(order.game) }, report);
    Atomics.sub(signals, BUSY, 1);
    Atomics.notify(signals, BUSY);
  });
}
