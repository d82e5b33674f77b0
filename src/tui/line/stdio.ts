import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { AnyActivity } from '../../app/activity.ts';
import type { Runtime } from '../../app/runtime.ts';
import { ENDING_SIGNALS, hasJobControl } from '../signals.ts';
import { runLine } from './run-line.ts';

/** In milliseconds: after a signal, how long output that nobody reads may keep the program alive. */
const LAST_OUTPUT_WAIT = 300;

/**
 * Lines that are already read would be answered without a break, and signals and a closed output are noticed only in
 * one. A slow reader is waited for, so that answers don't pile up in memory.
 */
async function* paced(lines: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const line of lines) {
    await (process.stdout.writableNeedDrain ? once(process.stdout, 'drain') : nextTurn());
    yield line;
  }
}

function handleEndings(runtime: Runtime): void {
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      runtime.quit();
      setTimeout(() => process.exit(), LAST_OUTPUT_WAIT).unref();
    });
  }
  // First, so that the game is saved before a closed output ends the program.
  process.stdout.prependListener('error', () => runtime.quit());
}

/** Stops the clocks for as long as the process is stopped. A guest has no shell to go to. */
function handleSuspend(runtime: Runtime, isGuest: boolean): void {
  process.on('SIGTSTP', () => {
    if (isGuest) return;
    runtime.send({ type: 'pause' });
    process.kill(process.pid, 'SIGSTOP');
    runtime.send({ type: 'resume' });
  });
}

/** Line mode on standard input and output. The terminal does its own line editing, so nothing is redrawn. */
export async function runOnStdio(runtime: Runtime, first: AnyActivity, isGuest: boolean): Promise<void> {
  // As by `--pgn -`.
  const wasRead = process.stdin.destroyed;
  const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
  // Taken at once: lines that arrive before there is an iterator are lost.
  const lines = wasRead ? [] : paced(reader[Symbol.asyncIterator]());
  runtime.subscribe(({ type }) => type === 'quit' && reader.close());
  handleEndings(runtime);
  if (hasJobControl()) handleSuspend(runtime, isGuest);
  await runLine(runtime, first, {
    lines,
    write: (text) => process.stdout.write(text),
    isInteractive: process.stdin.isTTY === true,
  });
  process.stdin.destroy();
}
