import type { Services } from '../../app/services.ts';
import { isFinal, type LichessApi } from './api.ts';

/** In milliseconds: the first wait before a stream is opened again, which doubles up to the longest. */
const FIRST_WAIT = 250;
const LONGEST_WAIT = 16_000;

export type Time = Pick<Services, 'now' | 'wait' | 'date'>;

export interface StreamReader {
  onOpen?(): void;
  onValue(value: unknown): void;
  /** It will be opened again. */
  onDrop(cause: unknown): void;
}

/** One of Lichess's streams, which is opened again whenever it drops. */
export class KeptStream {
  private readonly life = new AbortController();
  private attempt = new AbortController();

  constructor(
    private readonly api: LichessApi,
    private readonly path: string,
    private readonly time: Time,
  ) {}

  /** Resolves once it is closed. Rejects if Lichess refuses it for good. */
  async read(reader: StreamReader): Promise<void> {
    const { signal } = this.life;
    for (let wait = FIRST_WAIT; !signal.aborted; wait = Math.min(LONGEST_WAIT, 2 * wait)) {
      const began = this.time.now();
      const cause = await this.readOnce(reader).catch((error) => error);
      if (signal.aborted) return;
      if (isFinal(cause)) throw cause;
      // Only a stream that has lasted earns a quick return: another window with the same token closes this one's.
      if (this.time.now() - began > 2 * LONGEST_WAIT) wait = FIRST_WAIT;
      reader.onDrop(cause);
      await this.time.wait(wait, signal).catch(() => {});
    }
  }

  /** For a stream that seems to have died without closing. */
  reopen(): void {
    this.attempt.abort();
  }

  close(): void {
    this.life.abort();
    this.attempt.abort();
  }

  private async readOnce(reader: StreamReader): Promise<void> {
    this.attempt = new AbortController();
    const values = await this.api.stream(this.path, this.attempt.signal);
    reader.onOpen?.();
    for await (const value of values) if (!this.life.signal.aborted) reader.onValue(value);
  }
}
