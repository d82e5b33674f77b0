import { UsageError } from '../../chess/errors.ts';
import { WorkerEngine } from '../../engine/worker/engine.ts';
import { defineCommand } from '../command.ts';

const MAX_DEPTH = 40;

export const command = defineCommand({
  summary: 'Search fixed positions, and print the node count and speed',
  flags: { depth: { value: 'N', summary: 'Search this many plies deep instead' } },
  examples: ['chess-coach bench', 'chess-coach bench --depth 16'],
  async run(flags): Promise<number> {
    const depth = flags.depth === undefined ? undefined : Number(flags.depth);
    if (depth !== undefined && !(Number.isInteger(depth) && depth >= 1 && depth <= MAX_DEPTH)) {
      throw new UsageError(`--depth is a whole number from 1 to ${MAX_DEPTH}, not "${flags.depth}"`);
    }
    const { nodes, milliseconds } = await new WorkerEngine().run('bench', { depth });
    console.log(`${nodes} nodes ${Math.round((1000 * nodes) / milliseconds)} nps`);
    return 0;
  },
});
