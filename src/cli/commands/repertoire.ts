import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';
import { READ_FLAGS } from '../read-flags.ts';

export const command = defineCommand({
  summary: 'Your opening repertoires: train them, check your games against them, import or export them',
  operands: '[check | gaps | verify | import FILE | export [NAME]]',
  flags: {
    json: { summary: 'With check or gaps: write JSON Lines' },
    color: { summary: 'With import or export: the side that you play', value: 'COLOR', choices: ['white', 'black'] },
    ...READ_FLAGS,
    ...VIEW_FLAGS,
  },
  examples: [
    'chess-coach repertoire',
    'chess-coach repertoire import scandinavian.pgn --color black',
    'chess-coach repertoire check --json',
    'chess-coach repertoire export --color white > white.pgn',
  ],
  async run(flags, operands) {
    if (operands.length === 0) return launch({ to: 'openings' }, flags);
    return (await import('../library/repertoire.ts')).runAction(operands, flags);
  },
});
