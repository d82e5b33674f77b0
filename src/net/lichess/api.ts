/** Requests to Lichess in a player's name: one at a time, as it asks, while any number of streams stay open. */
import type * as v from 'valibot';
import type { InputError } from '../../chess/errors.ts';
import { printable } from '../../chess/text.ts';
import { type Answer, type Asking, Refusal, type Site } from '../site.ts';

/** In milliseconds. A stream has a blank line every 7 seconds, so one that is silent for this long is dead. */
const SILENCE = 20_000;
const LONGEST_REASON = 200;

export type Form = Record<string, string>;

export class LichessApi {
  private queue: Promise<unknown> = Promise.resolve();
  // Private in earnest, so that no report of an error can show it.
  readonly #token: string;

  /** `signal` ends every request. */
  constructor(
    private readonly site: Site,
    token: string,
    private readonly signal?: AbortSignal,
    private readonly patience = SILENCE,
  ) {
    this.#token = token;
  }

  async get<Schema extends v.GenericSchema>(path: string, schema: Schema): Promise<v.InferOutput<Schema>> {
    return this.read(schema, await this.ask(path, {}, wholeOf));
  }

  post(path: string, form?: Form): Promise<unknown> {
    return this.ask(path, { method: 'POST', form }, wholeOf);
  }

  /** The token stops working. */
  async revoke(): Promise<void> {
    await this.ask('/api/token', { method: 'DELETE' }, wholeOf);
  }

  /** Resolves once it is open. With a form, it is a POST. */
  stream(path: string, signal: AbortSignal, form?: Form): Promise<AsyncIterable<unknown>> {
    // Lichess does not say how often a seek's stream shows life.
    const asking = {
      method: form ? 'POST' : 'GET',
      form,
      isLines: true,
      signal,
      patience: this.patience * (form ? 3 : 1),
    } as const;
    return this.ask(path, asking, async ({ values }) => values);
  }

  read<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
    return this.site.read(schema, value);
  }

  private ask<T>(path: string, asking: Asking, use: (answer: Answer) => Promise<T>): Promise<T> {
    const headers = {
      Authorization: `Bearer ${this.#token}`,
      Accept: `application/${asking.isLines ? 'x-ndjson' : 'json'}`,
    };
    const done = this.queue.then(async () => {
      const answer = await this.site.ask(path, { signal: this.signal, patience: this.patience, ...asking, headers });
      if (answer.status === 404) throw new Refusal('Lichess knows of no such player, challenge or game', 404);
      return use(answer);
    });
    // After a second 429 in a row, the next request waits its minute too.
    this.queue = done.catch((error) => (error.status === 429 ? this.site.rest() : undefined)).catch(() => {});
    return done.catch((error) => Promise.reject(error instanceof Refusal ? this.explained(error) : error));
  }

  private explained({ message, status, reason }: Refusal): Refusal {
    const said = reason && printable(reason.replaceAll(this.#token, '(your token)')).slice(0, LONGEST_REASON);
    const causes: Record<number, string | undefined> = {
      400: `Lichess refuses: ${said || 'it gives no reason'}`,
      401: 'Lichess does not accept your token, which may have expired. Run chess-coach online login',
      403: 'your token does not allow play. Run chess-coach online login, for one with the scope board:play',
    };
    return new Refusal(causes[status] ?? message, status);
  }
}

async function wholeOf({ values }: Answer): Promise<unknown> {
  let whole: unknown;
  for await (whole of values);
  return whole;
}

/** Whether asking again would only get the same answer. */
export const isFinal = (error: unknown): error is InputError =>
  error instanceof Refusal && error.status < 500 && error.status !== 429;
