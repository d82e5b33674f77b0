import { UsageError } from '../../chess/errors.ts';
import { defineCommand } from '../command.ts';

const PORT = '2222';
const HOST = '127.0.0.1';

export const command = defineCommand({
  summary: 'Run a chess club that members reach with ssh. Without a members file, friends join by an invitation code.',
  flags: {
    port: { summary: `The port to listen on, ${PORT} unless given; 0 is any free one`, value: 'N' },
    host: {
      summary: `The address to listen on, ${HOST} unless given; 0.0.0.0 lets other machines in`,
      value: 'ADDRESS',
    },
    members: {
      summary: "The members' keys, as in authorized_keys; a key's comment is its member's name",
      value: 'FILE',
    },
  },
  examples: ['chess-coach serve --host 0.0.0.0', 'chess-coach serve --port 2200 --members club.keys'],
  async run({ port = PORT, host = HOST, members }) {
    if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
      throw new UsageError(`--port is a number from 0 to 65535, not "${port}"`);
    // Node would take an empty one for every address.
    if (host.trim() === '') throw new UsageError('--host is an address, such as 0.0.0.0');
    return (await import('../club/serve.ts')).serve(Number(port), host, members);
  },
});
