import { UsageError } from '../../chess/errors.ts';
import { MAX_THREADS } from '../../engine/analyser.ts';
import { WorkerEngine } from '../../engine/worker/engine.ts';
import { defineCommand } from '../command.ts';

const MAX_DEPTH = 40;

function wholeNumber(flag: string, text: string | undefined, most: number): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(text);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new UsageError(`--${flag} is a whole number from 1 to ${most}, not "${text}"`);
}

export const command = defineCommand({
  summary: 'Search fixed positions, and print the node count and speed',
  flags: {
    depth: { value: 'N', summary: 'Search this many plies deep instead' },
    threads: { value: 'N', summary: 'Search on this many threads; the count then varies' },
  },
  examples: ['chess-coach bench', 'chess-coach bench --depth 16 --threads 2'],
  async run(flags): Promise<number> {
    const depth = wholeNumber('depth', flags.depth, MAX_DEPTH);
    const threads = wholeNumber('threads', flags.threads, MAX_THREADS);
    const { nodes, milliseconds } = await new WorkerEngine().run('bench', { depth, threads });
    console.log(`${nodes} nodes ${Math.round((1000 * nodes) / milliseconds)} nps`);
    return 0;
  },
});
