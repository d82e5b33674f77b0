import { createInterface } from 'node:readline';
import type { AnyActivity } from '../../session/activity.ts';
import type { Runtime } from '../../session/runtime.ts';
import { ENDING_SIGNALS, hasJobControl } from '../signals.ts';
import { runLine } from './run-line.ts';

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
  const lines = wasRead ? [] : reader[Symbol.asyncIterator]();
  runtime.subscribe(({ type }) => type === 'quit' && reader.close());
  for (const signal of ENDING_SIGNALS) process.on(signal, () => runtime.quit());
  if (hasJobControl()) handleSuspend(runtime, isGuest);
  await runLine(runtime, first, {
    lines,
    write: (text) => process.stdout.write(text),
    isInteractive: process.stdin.isTTY === true,
  });
  process.stdin.destroy();
}
