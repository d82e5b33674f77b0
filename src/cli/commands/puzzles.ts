import { UsageError } from '../../engine/errors.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand({
  summary: 'Not built yet',
  flags: {},
  examples: [],
  run: () => Promise.reject(new UsageError('puzzles is not built yet')),
});
