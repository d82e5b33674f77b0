import { UsageError } from '../../chess/errors.ts';
import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';

const REPORTS = ['list', 'standings', 'crosstable', 'export'] as const;

export const command = defineCommand({
  summary: 'Run a round robin or a Swiss among people and computer levels. Goes back to the unfinished one.',
  operands: '[NAME | new | list | standings [NAME] | crosstable [NAME] | export [NAME]]',
  flags: { guest: { summary: 'For a shared login: nothing is kept' }, ...VIEW_FLAGS },
  examples: [
    'chess-coach tournament',
    'chess-coach tournament export "Spring cup" > cup.pgn',
    "printf 'add beginner, casual, club\\nstart\\nplay all\\n' | chess-coach tournament new",
  ],
  async run(flags, operands) {
    const report = REPORTS.find((word) => word === operands[0]);
    const name = operands.slice(report ? 1 : 0).join(' ');
    if (report && flags.guest) throw new UsageError(`a guest has no kept tournaments, so ${report} can't be used`);
    if (report === 'list' && name) throw new UsageError(`unexpected "${name}": list takes no name`);
    if (report) return (await import('../tournament-reports.ts')).printReport(report, name);
    return launch({ to: 'tournament', ...(name === 'new' ? { page: name } : { words: name }) }, flags);
  },
});
