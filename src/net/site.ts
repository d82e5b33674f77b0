/** Requests to one chess site, with its faults in a player's words. */
import * as v from 'valibot';
import { InputError } from '../chess/errors.ts';

/** In milliseconds: the wait that Lichess asks for after a 429, and the silence after which a site is given up. */
const MINUTE = 60_000;
/** No line of a site's answer is this many characters long. A busy month on Chess.com is one line. */
const LONGEST_LINE = 100_000_000;

export interface SiteOptions {
  readonly title: string;
  readonly url: string;
  readonly userAgent: string;
  /** Waits so many milliseconds. `why` is for the player. */
  pause(milliseconds: number, why: string): Promise<void>;
  readonly patience?: number;
}

export interface Answer {
  /** 200, 304 or 404. Any other is thrown. */
  readonly status: number;
  readonly etag?: string;
  /** The body as JSON: one value, or where `isLines` was asked for, one for each line that is not blank. */
  readonly values: AsyncIterable<unknown>;
}

export class Site {
  constructor(private readonly options: SiteOptions) {}

  /** After a 429 it waits a minute and asks once more. */
  async get(path: string, headers: Record<string, string>, isLines: boolean, isRetry = false): Promise<Answer> {
    const { title, url, userAgent, pause, patience = MINUTE } = this.options;
    const control = new AbortController();
    const silence = setTimeout(() => control.abort(), patience).unref();
    // The bundle has no bare `fetch`: see `tools/screen/quick-start.ts`.
    const response = await globalThis
      .fetch(url.replace(/\/$/, '') + path, {
        headers: { ...headers, 'User-Agent': userAgent },
        signal: control.signal,
      })
      .catch((error) => {
        clearTimeout(silence);
        const cause = control.signal.aborted ? 'it does not answer' : (error.cause?.code ?? error.message);
        throw new InputError(`${title} can't be reached (${cause}). Is the network up?`);
      });
    const { status, body } = response;
    if (status === 200 && body)
      return { status, etag: response.headers.get('ETag') ?? undefined, values: this.valuesIn(body, isLines, silence) };
    clearTimeout(silence);
    await body?.cancel().catch(() => {});
    if (status === 304 || status === 404) return { status, values: (async function* () {})() };
    if (status === 429 && !isRetry) {
      await pause(MINUTE, `${title} has had too many requests (429): waiting a minute`);
      return this.get(path, headers, isLines, true);
    }
    const trouble = status === 429 ? 'still has too many requests' : status >= 500 ? 'is in trouble' : 'refused';
    throw new InputError(`${title} ${trouble} (${status}). Try again later`);
  }

  /** `value` in the form that the site's documents give it. */
  read<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
    const { success, output } = v.safeParse(schema, value);
    if (!success) throw new InputError(`${this.options.title} answered in a form that this release does not know`);
    return output;
  }

  private async *valuesIn(
    body: ReadableStream<Uint8Array>,
    isLines: boolean,
    silence: NodeJS.Timeout,
  ): AsyncGenerator<unknown> {
    let rest = '';
    try {
      for await (const text of body.pipeThrough(new TextDecoderStream())) {
        silence.refresh();
        const lines = isLines ? (rest + text).split('\n') : [rest + text];
        rest = lines.pop() ?? '';
        if (rest.length > LONGEST_LINE) throw new RangeError();
        for (const line of lines) if (line.trim()) yield JSON.parse(line);
      }
      if (rest.trim()) yield JSON.parse(rest);
    } catch {
      throw new InputError(`the answer from ${this.options.title} was cut short or garbled. Sync again to go on`);
    } finally {
      clearTimeout(silence);
    }
  }
}
