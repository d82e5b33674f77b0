import { UsageError } from '../../chess/errors.ts';
import { defineCommand } from '../command.ts';
import { VIEW_FLAGS } from '../launch.ts';

export const command = defineCommand({
  summary: 'Play people on Lichess. Help is off until a game ends, and then its review is a key away.',
  operands: '[login | logout]',
  flags: VIEW_FLAGS,
  examples: ['chess-coach online', 'chess-coach online login < token.txt', 'chess-coach online logout'],
  async run(flags, [action, ...rest]) {
    // An operand is not repeated, since it may be a token.
    if (rest.length > 0 || ![undefined, 'login', 'logout'].includes(action))
      throw new UsageError('online takes login, logout or nothing. A token is pasted when login asks for it');
    if (!action) return (await import('../online/play.ts')).playOnline(flags);
    const { logIn, logOut } = await import('../online/login.ts');
    await (action === 'login' ? logIn() : logOut());
    return 0;
  },
});
