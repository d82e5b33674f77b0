import { UsageError } from '../../chess/errors.ts';
import { MINUTES_FORM, parseMinutes } from '../../records/training.ts';
import { openStore } from '../../store/open.ts';
import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';
import { printJson, printNotices } from '../output.ts';

export const command = defineCommand({
  summary: "The day's training: your mistakes, your openings, puzzles, a lesson and a game to win again",
  operands: '[MINUTES]',
  flags: {
    minutes: { summary: 'How long to train this once; 15 unless you have set another length', value: 'N' },
    json: { summary: 'Write the plan as JSON' },
    ...VIEW_FLAGS,
  },
  examples: ['chess-coach today', 'chess-coach today --minutes 30', 'chess-coach today --json'],
  async run(flags, operands) {
    const words = flags.minutes ?? (operands.join(' ') || undefined);
    const minutes = words === undefined ? undefined : parseMinutes(words);
    if (words !== undefined && !minutes) throw new UsageError(`today takes ${MINUTES_FORM}`);
    if (!flags.json) return launch({ to: 'today', words }, flags);
    const { planFor, planJson } = await import('../../activities/today/plan.ts');
    const store = openStore();
    await printJson(planJson(await planFor(store, new Date(), minutes)));
    return printNotices(store) ? 1 : 0;
  },
});
