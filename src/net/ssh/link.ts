import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { ServerChannel } from 'ssh2';
import { LIMITS } from '../club/limits.ts';
import type { PublicKey } from './keys.ts';

/** In milliseconds: how long a connection that has been told to go may take to read its last words. */
const LAST_WORDS = 5000;

/** What the client has said of its terminal. */
export interface RemoteTerminal {
  /** Only the variables that say how to draw. */
  readonly env: Record<string, string>;
  /** Undefined without a pty. */
  size?: { readonly width: number; readonly height: number };
  onResize?(): void;
}

/** One logged-in connection, as a pair of streams. */
export class Link {
  readonly input: Readable;
  readonly address: string;
  /** Resolves once it has been ended, from either side. */
  readonly closed: Promise<void>;
  isOpen = true;
  /** Written before the last words, to put the terminal back as it was. */
  restore = '';
  private markClosed = (): void => {};

  constructor(
    private readonly socket: Socket,
    private readonly channel: ServerChannel,
    readonly key: PublicKey,
    readonly terminal: RemoteTerminal,
  ) {
    this.input = channel;
    this.address = socket.remoteAddress ?? '';
    this.closed = new Promise((resolve) => {
      this.markClosed = resolve;
    });
    channel.on('error', () => this.end());
    socket.once('close', () => this.end());
  }

  /** A client that has stopped reading is dropped, so that nothing piles up for it. */
  write(text: string): void {
    if (!this.isOpen) return;
    const { channel, socket } = this;
    if (channel.writableLength + socket.writableLength > LIMITS.unread) {
      this.end('Your terminal has stopped reading, so the club has closed this connection.');
      return;
    }
    // ssh2 writes a packet in several pieces, each of which would be sent by itself.
    socket.cork();
    channel.write(text);
    socket.uncork();
  }

  /** Writes lines of text. A pty is raw at the far end, so each needs its carriage return. */
  print(text: string): void {
    this.write(this.terminal.size ? text.replaceAll('\n', '\r\n') : text);
  }

  say(line: string): void {
    this.print(`${line}\n`);
  }

  /** `ssh` prints the `words`, if there are any, and exits with `status`. Unless that is given, they are a refusal. */
  end(words?: string, status = words ? 1 : 0): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    const { channel, socket } = this;
    if (channel.writable) {
      if (this.restore) channel.write(this.restore);
      if (words) channel.write(`${words}${this.terminal.size ? '\r' : ''}\n`);
      channel.exit(status);
      channel.end();
    }
    setTimeout(() => socket.destroy(), LAST_WORDS).unref();
    this.markClosed();
  }
}
