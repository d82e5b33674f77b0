import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';

export const command = defineCommand({
  summary: 'Solve the positions from your own mistakes that are due',
  flags: VIEW_FLAGS,
  examples: ['chess-coach drill', 'chess-coach drill --plain'],
  run: async (flags) => launch({ to: 'drill' }, flags),
});
