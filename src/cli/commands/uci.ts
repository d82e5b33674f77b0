import { createInterface } from 'node:readline';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { UciServer } from '../../engine/uci/server.ts';
import { WorkerEngine } from '../../engine/worker/engine.ts';
import { defineCommand } from '../command.ts';
import { VERSION } from '../version.ts';

/** After `quit`, how long a job that can't be hurried (perft) may take before its thread is ended. */
const QUIT_GRACE_MS = 1000;

export const command = defineCommand({
  summary: 'Be a UCI engine, for a chess GUI or a match runner',
  flags: {},
  examples: ['chess-coach uci', "printf 'position startpos moves e2e4\\ngo depth 12\\n' | chess-coach uci"],
  async run(): Promise<number> {
    const engine = new WorkerEngine();
    const server = new UciServer({
      engine,
      version: VERSION,
      random: Math.random,
      write: (line) => process.stdout.write(`${line}\n`),
    });
    let isQuitting = false;
    for await (const line of createInterface({ input: process.stdin })) {
      isQuitting = !server.receive(line);
      if (isQuitting) break;
      // A closed output is noticed only in a break between lines.
      await nextTurn();
    }
    if (isQuitting) setTimeout(() => engine.close(), QUIT_GRACE_MS).unref();
    await server.finish(isQuitting);
    engine.close();
    process.stdin.destroy();
    return 0;
  },
});
