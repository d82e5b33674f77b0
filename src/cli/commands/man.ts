import { defineCommand } from '../command.ts';
import { print } from '../output.ts';
import { loadEntries } from '../reference/entries.ts';
import { manPage } from '../reference/man-page.ts';

export const command = defineCommand({
  summary: 'Print the man page',
  flags: {},
  examples: ['chess-coach man | man -l -'],
  async run(): Promise<number> {
    await print(manPage(await loadEntries()));
    return 0;
  },
});
