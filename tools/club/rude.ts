/** Members who flood the club or stop reading, and who come back whenever they are dropped. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import ssh2, { type PseudoTtyOptions } from 'ssh2';

interface Habit {
  /** False for line mode. */
  readonly window: PseudoTtyOptions | false;
  /** Sent ten times a second. */
  readonly input: string;
  readonly isReading: boolean;
}

export const RUDE: readonly Habit[] = [
  { window: { term: 'xterm-256color', cols: 200, rows: 60 }, input: 'puzzles\rF'.repeat(5), isReading: true },
  { window: false, input: 'help\n'.repeat(100), isReading: true },
  { window: false, input: 'rules\n'.repeat(100), isReading: false },
];

export async function misbehave(port: number, privateKey: string, { window, input, isReading }: Habit): Promise<never> {
  for (; ; await sleep(1000)) {
    const client = new ssh2.Client().on('error', () => {});
    let typing: NodeJS.Timeout | undefined;
    client.connect({ host: '127.0.0.1', port, username: 'chess', privateKey }).on('ready', () =>
      client.shell(window, (_, channel) => {
        if (isReading) channel?.resume();
        channel?.on('error', () => {}).on('close', () => client.end());
        typing = setInterval(() => channel?.writable && channel.write(input), 100);
      }),
    );
    await once(client, 'close').catch(() => {});
    clearInterval(typing);
  }
}
