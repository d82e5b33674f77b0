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

/** Gives a request up once it has been silent for too long. */
interface Watch {
  heard(): void;
  end(): void;
}

export interface Asking {
  readonly method?: 'GET' | 'POST' | 'DELETE';
  readonly headers?: Record<string, string>;
  readonly form?: Record<string, string>;
  /** The answer has one JSON value to a line. */
  readonly isLines?: boolean;
  /** Closes the connection. */
  readonly signal?: AbortSignal;
  /** In place of the site's own. */
  readonly patience?: number;
}

export interface Answer {
  /** 200, 204, 304 or 404. Any other is thrown as a `Refusal`. */
  readonly status: number;
  readonly etag?: string;
  /** The body as JSON: one value, or where `isLines` was asked for, one for each line that is not blank. */
  readonly values: AsyncIterable<unknown>;
}

/** The site has answered, and its answer is no. `reason` is its own, if it gave one. */
export class Refusal extends InputError {
  constructor(
    message: string,
    readonly status: number,
    readonly reason?: string,
  ) {
    super(message);
  }
}

/** `{"error": "…"}`, or for a form `{"error": {"field": ["…"]}}`. */
const REASON = v.object({ error: v.union([v.string(), v.record(v.string(), v.array(v.string()))]) });

export class Site {
  constructor(private readonly options: SiteOptions) {}

  get(path: string, headers: Record<string, string>, isLines: boolean): Promise<Answer> {
    return this.ask(path, { headers, isLines });
  }

  /** After a 429 it waits a minute and asks once more. */
  async ask(path: string, asking: Asking, isRetry = false): Promise<Answer> {
    const { title, url, userAgent } = this.options;
    const { method, headers, form, isLines = false, signal, patience = this.options.patience ?? MINUTE } = asking;
    signal?.throwIfAborted();
    const control = new AbortController();
    const abort = (): void => control.abort();
    const silence = setTimeout(abort, patience).unref();
    signal?.addEventListener('abort', abort);
    const watch: Watch = {
      heard: () => silence.refresh(),
      end() {
        clearTimeout(silence);
        signal?.removeEventListener('abort', abort);
      },
    };
    // The bundle has no bare `fetch`: see `tools/screen/quick-start.ts`.
    const response = await globalThis
      .fetch(url.replace(/\/$/, '') + path, {
        method,
        headers: { ...headers, 'User-Agent': userAgent },
        body: form && new URLSearchParams(form),
        // A secret is never sent on to another address.
        redirect: headers?.Authorization || form ? 'manual' : 'follow',
        signal: control.signal,
      })
      .catch((error) => {
        watch.end();
        const cause = control.signal.aborted ? 'it does not answer' : (error.cause?.code ?? error.message);
        throw new InputError(`${title} can't be reached (${cause}). Is the network up?`);
      });
    const { status, body } = response;
    if (status === 200 && body)
      return { status, etag: response.headers.get('ETag') ?? undefined, values: this.valuesIn(body, isLines, watch) };
    const reason = status === 400 && body ? await this.reasonIn(body, watch) : undefined;
    watch.end();
    await body?.cancel().catch(() => {});
    if ([204, 304, 404].includes(status)) return { status, values: (async function* () {})() };
    if (status === 429 && !isRetry) {
      await this.rest();
      return this.ask(path, asking, true);
    }
    const trouble = status === 429 ? 'still has too many requests' : status >= 500 ? 'is in trouble' : 'refused';
    throw new Refusal(`${title} ${trouble} (${status}). Try again later`, status, reason);
  }

  /** The wait after a 429. */
  rest(): Promise<void> {
    return this.options.pause(MINUTE, `${this.options.title} has had too many requests (429): waiting a minute`);
  }

  /** `value` in the form that the site's documents give it. */
  read<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
    const { success, output } = v.safeParse(schema, value);
    if (!success) throw new InputError(`${this.options.title} answered in a form that this release does not know`);
    return output;
  }

  private async reasonIn(body: ReadableStream<Uint8Array>, watch: Watch): Promise<string | undefined> {
    const { value } = await this.valuesIn(body, false, watch)
      .next()
      .catch(() => ({ value: undefined }));
    if (!v.is(REASON, value)) return undefined;
    return typeof value.error === 'string' ? value.error : Object.values(value.error).flat().join('; ');
  }

  private async *valuesIn(body: ReadableStream<Uint8Array>, isLines: boolean, watch: Watch): AsyncGenerator<unknown> {
    let rest = '';
    try {
      for await (const text of body.pipeThrough(new TextDecoderStream())) {
        watch.heard();
        const lines = isLines ? (rest + text).split('\n') : [rest + text];
        rest = lines.pop() ?? '';
        if (rest.length > LONGEST_LINE) throw new RangeError();
        for (const line of lines) if (line.trim()) yield JSON.parse(line);
      }
      if (rest.trim()) yield JSON.parse(rest);
    } catch {
      throw new InputError(`the answer from ${this.options.title} was cut short or garbled. Try again to go on`);
    } finally {
      watch.end();
    }
  }
}
