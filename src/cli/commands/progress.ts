import { openStore } from '../../store/open.ts';
import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';
import { printJson, printNotices } from '../output.ts';

export const command = defineCommand({
  summary: 'Your rating, accuracy and results, and what costs you most',
  flags: { json: { summary: 'Write the figures as JSON' }, ...VIEW_FLAGS },
  examples: ['chess-coach progress', 'chess-coach progress --json'],
  async run(flags) {
    if (!flags.json) return launch({ to: 'progress' }, flags);
    const { reportOn } = await import('../../activities/progress/report.ts');
    const store = openStore();
    await printJson(await reportOn(store, new Date()));
    return printNotices(store) ? 1 : 0;
  },
});
