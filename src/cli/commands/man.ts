import { defineCommand } from '../command.ts';
import { print } from '../output.ts';
import { manPage } from '../reference/man-page.ts';

export const command = defineCommand({
  summary: 'Print the man page',
  flags: {},
  examples: ['chess-coach man | man -l -'],
  async run(_flags, _operands, loadEntries): Promise<number> {
    await print(manPage(await loadEntries()));
    return 0;
  },
});
