import { once } from 'node:events';
import xterm from '@xterm/headless';
import ssh2, { type ClientChannel } from 'ssh2';

/** In milliseconds. Only a hang should meet this. */
const PATIENCE = 60_000;

/** A member's terminal at the far end of an SSH connection, with an emulator to say what they would see. */
export class SshTerminal {
  private readonly watchers = new Set<(arrival: number) => void>();

  private constructor(
    private readonly channel: ClientChannel,
    private readonly emulator: xterm.Terminal,
  ) {
    channel.on('data', (data: Buffer) => {
      const arrival = performance.now();
      emulator.write(data, () => {
        for (const check of [...this.watchers]) check(arrival);
      });
    });
  }

  static async open(port: number, privateKey: string, cols: number, rows: number): Promise<SshTerminal> {
    const client = new ssh2.Client();
    await once(client.connect({ host: '127.0.0.1', port, username: 'chess', privateKey }), 'ready');
    client.setNoDelay(true);
    const env = { COLORTERM: 'truecolor' };
    const channel = await new Promise<ClientChannel>((resolve, reject) =>
      client.shell({ term: 'xterm-256color', cols, rows }, { env }, (error, opened) =>
        error ? reject(error) : resolve(opened),
      ),
    );
    return new SshTerminal(channel, new xterm.Terminal({ cols, rows, scrollback: 0, allowProposedApi: true }));
  }

  get text(): string {
    return Array.from({ length: this.emulator.rows }, (_, y) => this.row(y)).join('\n');
  }

  /** What has been typed at the prompt, up to the caret. */
  get typed(): string {
    const { cursorX, cursorY } = this.emulator.buffer.active;
    return /› (.*)$/.exec(this.row(cursorY).padEnd(cursorX).slice(0, cursorX))?.[1] ?? '';
  }

  type(keys: string): void {
    this.channel.write(keys);
  }

  /** Resolves with the time at which the bytes arrived that made the condition hold. */
  until(holds: () => unknown): Promise<number> {
    if (holds()) return Promise.resolve(performance.now());
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`time ran out for ${holds}. The screen:\n${this.text}`)),
        PATIENCE,
      );
      const check = (arrival: number): void => {
        if (!holds()) return;
        clearTimeout(timer);
        this.watchers.delete(check);
        resolve(arrival);
      };
      this.watchers.add(check);
    });
  }

  private row(y: number): string {
    return this.emulator.buffer.active.getLine(y)?.translateToString(true) ?? '';
  }
}
