import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';
import { READ_FLAGS } from '../read-flags.ts';

export const command = defineCommand({
  summary: 'Your games: browse, list, search, import, sync, export or delete them',
  operands:
    '[list [WORD...] | import FILE... | sync [SITE:NAME...] | unsync SITE:NAME | export [WORD...] | delete ID... | me [NAME] | not-me NAME]',
  flags: { json: { summary: 'Write JSON Lines' }, ...READ_FLAGS, ...VIEW_FLAGS },
  examples: [
    'chess-coach games',
    'chess-coach games import lichess.pgn',
    'chess-coach games sync lichess:anna_k chess.com:anna_k',
    'chess-coach games me anna_k',
    'chess-coach games list sicilian lost',
    'chess-coach games list 1. e4 c5 2. Nf3',
    'chess-coach games export white:anna 2024 > mine.pgn',
  ],
  async run(flags, operands) {
    if (operands.length === 0 && !flags.json) return launch({ to: 'games' }, flags);
    return (await import('../library/games.ts')).runAction(operands.length > 0 ? operands : ['list'], flags);
  },
});
