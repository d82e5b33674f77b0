/** Lichess as a venue, by its Board API. */
import * as v from 'valibot';
import type { Online } from '../../activities/online/online.ts';
import type { Route } from '../../app/routes.ts';
import { asSentence } from '../../board/venue/errand.ts';
import type { MatchTerms } from '../../board/venue/match-terms.ts';
import { recordOf } from '../../board/venue/record.ts';
import {
  type Challenge,
  isUnderWay,
  type Lobby,
  type Match,
  type MatchAction,
  type News,
  type Person,
  sideIn,
} from '../../board/venue/venue.ts';
import { InputError } from '../../chess/errors.ts';
import { parseTimeControl } from '../../chess/time-control.ts';
import type { Store } from '../../records/store.ts';
import { Alarm } from '../alarm.ts';
import type { LichessApi } from './api.ts';
import { FollowedGame } from './game.ts';
import {
  ACCOUNT,
  CHALLENGE_EVENT,
  challengeOf,
  GAME_EVENT,
  type LichessGame,
  ownGameOf,
  PLAYING,
  TYPED,
  VARIANTS,
} from './messages.ts';
import { Offers } from './offers.ts';
import { KeptStream, type Time } from './stream.ts';

/** The most games under way that Lichess lists. */
const MOST_LISTED = 50;
/** In milliseconds. */
const BETWEEN_CHECKS = 60_000;
const DROPPED = 'The connection to Lichess is lost. Trying again.';

export class Lichess implements Online {
  readonly entrance: Route = { to: 'online', online: this };
  readonly usualTerms: MatchTerms = {
    control: parseTimeControl('10+5'),
    color: 'random',
    isRated: false,
    isChess960: false,
  };
  trouble: string | undefined;
  private readonly listeners = new Set<(news: News) => void>();
  private readonly games = new Map<string, LichessGame>();
  private readonly followed = new Map<string, FollowedGame>();
  private readonly finished = new Map<string, Match>();
  private readonly offers: Offers;
  private readonly events: KeptStream;
  private readonly check: Alarm;

  private constructor(
    private readonly api: LichessApi,
    private readonly you: Person,
    private readonly store: Store,
    private readonly time: Time,
  ) {
    this.offers = new Offers(api, you, time, (news) => this.tell(news));
    this.events = new KeptStream(api, '/api/stream/event', time);
    this.check = new Alarm(time);
  }

  /** Resolves once the event stream is open, which it must be before a seek. */
  static async connect(api: LichessApi, store: Store, time: Time): Promise<Lichess> {
    const { id, username } = await api.get('/api/account', ACCOUNT);
    const lichess = new Lichess(api, { id, name: username }, store, time);
    for (const game of await lichess.playing()) lichess.games.set(game.id, game);
    await lichess.openEvents();
    lichess.awaitCheck();
    store.names.add(username);
    return lichess;
  }

  get seeking(): MatchTerms | undefined {
    return this.offers.seeking;
  }

  /** A game with a running clock that can be played here. */
  get urgent(): string | undefined {
    return [...this.games.values()].find(({ isSlow, isPlayable }) => !isSlow && isPlayable)?.id;
  }

  lobby(): Lobby {
    const urgency = ({ isSlow, isYourMove }: LichessGame): number => (isSlow ? Number(!!isYourMove) : 2);
    const games = [...this.games.values()].sort((a, b) => urgency(b) - urgency(a));
    return { you: this.you, people: [], challenges: [...this.offers.challenges.values()], games };
  }

  listen(listener: (news: News) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Each listener hears in a turn of its own, so that none can act in the middle of a change. */
  tell(news: News): void {
    for (const listener of this.listeners) queueMicrotask(() => this.listeners.has(listener) && listener(news));
  }

  async seek(terms: MatchTerms): Promise<void> {
    this.checkFree();
    await this.offers.seek(terms);
  }

  async challenge(name: string, terms: MatchTerms): Promise<string> {
    this.checkFree();
    await this.offers.challenge(name, terms);
    return name;
  }

  async accept(challenge: Challenge): Promise<void> {
    this.checkFree();
    await this.offers.answer(challenge, 'accept');
    // A game has its challenge's id.
    this.start({ id: challenge.id, opponent: challenge.from, isSlow: !challenge.terms.control, isPlayable: true });
  }

  decline(challenge: Challenge): Promise<void> {
    return this.offers.answer(challenge, 'decline');
  }

  cancel(): Promise<boolean> {
    return this.offers.cancel();
  }

  async match(id: string): Promise<Match> {
    if (this.games.get(id)?.isPlayable === false)
      throw new InputError("That game is bullet or a variant, which can't be played here. Finish it on Lichess.");
    if (this.finished.has(id)) return this.finished.get(id) as Match;
    // Lichess allows few streams, so of the games by correspondence only the one on the board has its own.
    for (const other of this.followed.keys()) if (other !== id && this.games.get(other)?.isSlow) this.unfollow(other);
    return this.follow(id);
  }

  async act(id: string, action: MatchAction): Promise<void> {
    const game = this.followed.get(id);
    if (!game) throw new InputError('That game is over.');
    await game.act(action);
  }

  close(): void {
    this.listeners.clear();
    this.check.clear();
    this.events.close();
    this.offers.release();
    for (const id of this.followed.keys()) this.unfollow(id);
  }

  private checkFree(): void {
    if (this.urgent) throw new InputError('Finish your game first.');
    if (this.trouble) throw new InputError(this.trouble);
  }

  private async playing(): Promise<LichessGame[]> {
    return (await this.api.get(`/api/account/playing?nb=${MOST_LISTED}`, PLAYING)).nowPlaying.map(ownGameOf);
  }

  private openEvents(): Promise<void> {
    return new Promise((resolve, reject) => {
      let hasOpened = false;
      const onOpen = (): void => {
        if (hasOpened) void this.catchUp();
        hasOpened = true;
        resolve();
      };
      const onFault = (error: unknown, trouble: string): void => {
        if (!hasOpened) this.events.close();
        reject(error);
        if (trouble !== this.trouble && !this.urgent) this.tell({ type: 'message', text: trouble });
        this.trouble = trouble;
        this.tell({ type: 'lobby' });
      };
      this.events
        .read({ onOpen, onValue: (value) => this.take(value), onDrop: (cause) => onFault(cause, DROPPED) })
        .catch((error: Error) => onFault(error, asSentence(error.message)));
    });
  }

  /** A stream that opens again repeats the challenges and games that stand, but says nothing of those that have ended. */
  private async catchUp(): Promise<void> {
    this.trouble = undefined;
    this.offers.challenges.clear();
    if (!this.urgent) this.tell({ type: 'message', text: 'Connected to Lichess again.' });
    this.tell({ type: 'lobby' });
    await this.checkGames();
  }

  /** The event stream does not tell of a move in a game by correspondence, so those are looked at now and then. */
  private async checkGames(): Promise<void> {
    this.awaitCheck();
    const known = [...this.games.values()];
    const playing = await this.playing().catch(() => known);
    for (const game of known.filter(({ id }) => this.games.has(id))) {
      const listed = playing.find(({ id }) => id === game.id);
      if (!listed && playing.length < MOST_LISTED) this.finish(game);
      if (!listed?.isYourMove || game.isYourMove || this.followed.has(game.id)) continue;
      this.games.set(game.id, listed);
      this.tell({ type: 'lobby' });
      if (!this.urgent)
        this.tell({ type: 'message', text: `${game.opponent.name} has moved. \`resume\` leads to the game.` });
    }
  }

  private awaitCheck(): void {
    this.check.set(BETWEEN_CHECKS, () => (this.games.size > 0 && !this.urgent ? this.checkGames() : this.awaitCheck()));
  }

  /** An event in a form that is not known is passed over: a stream that was opened again would only repeat it. */
  private take(value: unknown): void {
    const type = v.is(TYPED, value) ? value.type : undefined;
    const [game, challenge] = [v.safeParse(GAME_EVENT, value), v.safeParse(CHALLENGE_EVENT, value)];
    if (type === 'gameStart' && game.success) this.start(ownGameOf(game.output.game));
    else if (type === 'gameFinish' && game.success) this.finish(ownGameOf(game.output.game));
    else if (type && challenge.success) this.takeChallenge(type, challenge.output);
  }

  private takeChallenge(type: string, event: v.InferOutput<typeof CHALLENGE_EVENT>): void {
    const challenge = challengeOf(event.challenge);
    const { id, from, to } = challenge;
    const say = (text: string): void => this.tell({ type: 'message', text });
    if (type === 'challenge') {
      if (VARIANTS.includes(event.challenge.variant.key) && event.compat?.board !== false) this.offers.note(challenge);
      else if (to.id === this.you.id) say(`${from.name} offers bullet or a variant, which can't be played here.`);
      return;
    }
    if (type !== 'challengeDeclined' && type !== 'challengeCanceled') return;
    const wasKnown = this.offers.forget(id);
    if (type === 'challengeDeclined' && from.id === this.you.id) say(`${to.name} declines your challenge.`);
    if (type === 'challengeCanceled' && to.id === this.you.id && wasKnown)
      say(`${from.name} has withdrawn the offer of a game.`);
  }

  private start(game: LichessGame): void {
    const { id, isSlow, isPlayable } = game;
    if (this.finished.has(id)) return;
    const [isNew, wasBusy] = [!this.games.has(id), this.urgent !== undefined];
    this.games.set(id, game);
    this.offers.forget(id);
    if (!isNew) return;
    if (!isSlow) this.offers.release();
    if (wasBusy)
      this.tell({
        type: 'message',
        text: `Your game against ${game.opponent.name} has begun. \`resume\` leads to it later.`,
      });
    // Even one that can't be played here closes whatever might help with it.
    else this.tell({ type: 'started', id: isPlayable ? id : undefined });
  }

  /** A game that was not on the board is fetched once more, for the library. */
  private finish({ id, opponent, isPlayable }: LichessGame): void {
    this.games.delete(id);
    this.tell({ type: 'lobby' });
    if (!isPlayable || this.finished.has(id) || this.followed.has(id)) return;
    const ended = `Your game against ${opponent.name} has ended`;
    this.follow(id).then(
      ({ record }) =>
        this.tell({
          type: 'message',
          text: record ? `${ended} ${record.result}, and is in your library.` : `${ended}.`,
        }),
      () => this.tell({ type: 'message', text: `${ended}. \`chess-coach games sync\` fetches it.` }),
    );
  }

  private async follow(id: string): Promise<Match> {
    const game =
      this.followed.get(id) ?? new FollowedGame(id, this.you, this.api, this.time, (match) => this.takeMatch(match));
    this.followed.set(id, game);
    await game.opened.catch((error) => {
      if (this.followed.get(id) === game) this.unfollow(id);
      throw error;
    });
    return this.finished.get(id) ?? game.match;
  }

  private unfollow(id: string): void {
    this.followed.get(id)?.close();
    this.followed.delete(id);
  }

  private takeMatch(reported: Match): void {
    const { played } = reported;
    const side = sideIn(reported, this.you);
    const record = played.outcome && { ...recordOf(played, this.time.date()), side };
    const match = { ...reported, record };
    const known = this.games.get(played.id);
    if (record) this.store.games.put(record);
    if (!isUnderWay(match)) {
      this.finished.set(played.id, match);
      this.games.delete(played.id);
      this.unfollow(played.id);
    } else if (known) this.games.set(played.id, { ...known, isYourMove: played.game.position.turn === side });
    this.tell({ type: 'match', match });
    this.tell({ type: 'lobby' });
  }
}
