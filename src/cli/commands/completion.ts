import { UsageError } from '../../chess/errors.ts';
import { listInWords } from '../../chess/text.ts';
import { defineCommand } from '../command.ts';
import { print } from '../output.ts';
import { COMPLETIONS } from '../reference/completion.ts';

const SHELLS = Object.keys(COMPLETIONS);

export const command = defineCommand({
  summary: 'Print a script that completes commands and flags in your shell',
  operands: SHELLS.join('|'),
  flags: {},
  examples: [
    'eval "$(chess-coach completion bash)"',
    'eval "$(chess-coach completion zsh)"',
    'chess-coach completion fish | source',
  ],
  async run(_flags, operands, loadEntries): Promise<number> {
    if (operands.length !== 1 || !SHELLS.includes(operands[0])) {
      throw new UsageError(`completion needs one shell: ${listInWords(SHELLS, 'or')}`);
    }
    await print(COMPLETIONS[operands[0]](await loadEntries()));
    return 0;
  },
});
