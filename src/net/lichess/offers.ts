/** The player's seek, and the challenges to and from them. Lichess keeps an offer with a clock while its stream is open. */

import * as v from 'valibot';
import { type MatchTerms, termsInWords } from '../../board/venue/match-terms.ts';
import type { Challenge, News, Person } from '../../board/venue/venue.ts';
import { InputError } from '../../chess/errors.ts';
import { Alarm } from '../alarm.ts';
import { Refusal } from '../site.ts';
import type { LichessApi } from './api.ts';
import { challengeForm, seekForm } from './forms.ts';
import { CHALLENGE, challengeOf } from './messages.ts';
import type { Time } from './stream.ts';

/** In milliseconds. A seek's stream closes alike when it is taken and when it lapses, and the game's start comes by another. */
const NEWS_OF_A_GAME = 2500;

const DONE = v.object({ done: v.string() });

export class Offers {
  readonly challenges = new Map<string, Challenge>();
  /** The seek with a clock that is open. */
  seeking: MatchTerms | undefined;
  /** Holds the one offer with a clock, so that two such games can't begin together. */
  private held: AbortController | undefined;
  private readonly lapse: Alarm;

  constructor(
    private readonly api: LichessApi,
    private readonly you: Person,
    time: Time,
    private readonly tell: (news: News) => void,
  ) {
    this.lapse = new Alarm(time);
  }

  async seek(terms: MatchTerms): Promise<void> {
    const form = seekForm(terms);
    if (!terms.control) return void (await this.api.post('/api/board/seek', form));
    await this.hold(
      '/api/board/seek',
      form,
      `Your seek for ${termsInWords(terms)} has lapsed. \`seek\` makes another.`,
      terms,
    );
  }

  async challenge(name: string, terms: MatchTerms): Promise<void> {
    if (!/^[\w-]{2,30}$/.test(name))
      throw new InputError('A name on Lichess is 2 to 30 letters, digits, dashes or underscores.');
    const [path, form] = [`/api/challenge/${name}`, challengeForm(terms)];
    try {
      if (terms.control) await this.hold(path, form, `Your challenge to ${name} has lapsed.`);
      else this.noteOwn(await this.api.post(path, form));
    } catch (error) {
      throw error instanceof Refusal && error.status === 404
        ? new InputError(`Lichess has no player called ${name}.`)
        : error;
    }
  }

  async answer({ id }: Challenge, answer: 'accept' | 'decline'): Promise<void> {
    try {
      await this.api.post(`/api/challenge/${id}/${answer}`);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 404)) throw error;
      this.forget(id);
      throw new InputError('That challenge no longer stands.');
    }
    this.forget(id);
  }

  async cancel(): Promise<boolean> {
    const own = this.own();
    const hadAny = this.held !== undefined || own.length > 0;
    this.release();
    for (const { id } of own) {
      await this.api.post(`/api/challenge/${id}/cancel`).catch((error) => {
        if (!(error instanceof Refusal && error.status === 404)) throw error;
      });
      this.forget(id);
    }
    return hadAny;
  }

  /** Closes the stream of the offer with a clock, which is how Lichess is told to drop it. */
  release(): void {
    this.held?.abort();
    this.lapse.clear();
    [this.held, this.seeking] = [undefined, undefined];
    for (const { id, terms } of this.own()) if (terms.control) this.challenges.delete(id);
    this.tell({ type: 'lobby' });
  }

  note(challenge: Challenge): void {
    const isNew = !this.challenges.has(challenge.id);
    this.challenges.set(challenge.id, challenge);
    this.tell({ type: 'lobby' });
    if (isNew && challenge.to.id === this.you.id) this.tell({ type: 'challenged', challenge });
  }

  /** False if it was not known. */
  forget(id: string): boolean {
    const wasKnown = this.challenges.delete(id);
    this.tell({ type: 'lobby' });
    return wasKnown;
  }

  private own(): Challenge[] {
    return [...this.challenges.values()].filter(({ from }) => from.id === this.you.id);
  }

  private noteOwn(value: unknown): void {
    const { success, output } = v.safeParse(CHALLENGE, value);
    if (success) this.note(challengeOf(output));
  }

  /** Resolves once Lichess has the offer. `lapsed` is said if its stream ends and nothing has come of it. */
  private async hold(path: string, form: Record<string, string>, lapsed: string, seeking?: MatchTerms): Promise<void> {
    this.release();
    const held = new AbortController();
    this.held = held;
    const values = await this.api.stream(path, held.signal, form).catch((error) => {
      // A game that begins at once closes the stream before it has opened.
      if (held.signal.aborted) return undefined;
      this.release();
      throw error;
    });
    if (!values || held.signal.aborted) return;
    this.seeking = seeking;
    this.tell({ type: 'lobby' });
    void this.readToEnd(values).then((isAnswered) => {
      if (held.signal.aborted) return;
      this.lapse.set(NEWS_OF_A_GAME, () => {
        this.release();
        if (!isAnswered) this.tell({ type: 'message', text: lapsed });
      });
    });
  }

  /** Resolves with whether the offer was answered. */
  private async readToEnd(values: AsyncIterable<unknown>): Promise<boolean> {
    try {
      for await (const value of values) {
        if (v.is(DONE, value)) return true;
        this.noteOwn(value);
      }
    } catch {
      // A stream that is cut has ended the offer, as one that closes has.
    }
    return false;
  }
}
