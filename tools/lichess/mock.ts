/**
 * Lichess's Board API and OAuth, on this machine, for one player. It holds a client to the rules of Lichess's
 * specification and notes each breach, and it has faults to order.
 */
import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { opposite } from 'chessops/util';
import { MockGame, OPPONENT, PLAYER, speedOf, type Terms } from './games.ts';

export const TOKEN = 'lip_mock_token';
/** In milliseconds. */
const KEEP_ALIVE = 7000;
const DAYS = [1, 2, 3, 5, 7, 10, 14];

/** A status and a body, or nothing where a stream has been opened. */
type Reply = [status: number, body?: object] | undefined;

interface Challenge {
  readonly id: string;
  readonly terms: Terms;
  readonly isIncoming: boolean;
  /** Of a challenge that is kept alive. */
  readonly stream?: ServerResponse;
}

const OK: Reply = [200, { ok: true }];
const NOT_FOUND: Reply = [404, { error: 'Not found' }];

/** Emits `change` after each request, each closed stream and each change to a game. */
export class MockLichess extends EventEmitter {
  url = '';
  readonly games = new Map<string, MockGame>();
  readonly challenges = new Map<string, Challenge>();
  readonly seeks = new Set<{ terms: Terms; stream?: ServerResponse }>();
  readonly tokens = new Map([[TOKEN, 'board:play']]);
  /** Each request, as `POST /path 200`. */
  readonly heard: string[] = [];
  readonly breaches: string[] = [];
  /** Each answers the next request whose path matches, in place of the real answer. */
  readonly faults: { path: RegExp; status: number; headers?: Record<string, string>; body?: object }[] = [];
  /** The open streams: `events`, or a game's id. */
  readonly streams = new Map<string, ServerResponse>();
  private readonly codes = new Map<string, URLSearchParams>();
  private readonly server = createServer((request, response) => void this.serve(request, response));
  private inFlight = 0;
  private count = 0;

  async listen(port = 0): Promise<this> {
    await once(this.server.listen(port, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  /** Resolves once `holds` does. */
  async until<T>(holds: () => T): Promise<NonNullable<T>> {
    while (!holds()) await once(this, 'change');
    return holds() as NonNullable<T>;
  }

  /** In two pieces and after a blank line, as a network may deliver it. */
  send(stream: string | ServerResponse | undefined, value: object): void {
    const response = typeof stream === 'string' ? this.streams.get(stream) : stream;
    const line = JSON.stringify(value);
    for (const piece of [`\n${line.slice(0, 9)}`, `${line.slice(9)}\n`]) if (response?.writable) response.write(piece);
  }

  /** Cuts a stream in the middle of a line or, with `isSilent`, leaves it open and sends nothing more. */
  drop(name: string, isSilent = false): void {
    const stream = this.streams.get(name);
    this.streams.delete(name);
    if (isSilent) stream?.emit('silence');
    else stream?.write('{"type":"ga', () => stream.destroy());
  }

  startGame(terms: Terms, id = this.newId()): MockGame {
    const game = new MockGame(id, terms, () => {
      this.send(id, game.state);
      if (!game.isOn) {
        this.streams.get(id)?.end();
        this.send('events', { type: 'gameFinish', game: game.summary });
      }
      this.emit('change');
    });
    this.games.set(id, game);
    this.send('events', { type: 'gameStart', game: game.summary });
    this.emit('change');
    return game;
  }

  /** The opponent takes the oldest seek. */
  takeSeek(): MockGame {
    const [seek] = this.seeks;
    this.seeks.delete(seek);
    seek.stream?.end();
    return this.startGame(seek.terms);
  }

  /** The opponent challenges the player. */
  challenge(terms: Terms): Challenge {
    return this.post({ id: this.newId(), terms, isIncoming: true });
  }

  /** Either side's answer to a challenge. */
  settle(challenge: Challenge, done: 'accepted' | 'declined' | 'canceled'): MockGame | undefined {
    this.challenges.delete(challenge.id);
    this.send(challenge.stream, { done });
    challenge.stream?.end();
    if (done === 'accepted') return this.startGame(challenge.terms, challenge.id);
    this.send('events', this.eventOf(done === 'declined' ? 'challengeDeclined' : 'challengeCanceled', challenge));
    return undefined;
  }

  private newId(): string {
    return `mock${String(++this.count).padStart(4, '0')}`;
  }

  private post(challenge: Challenge): Challenge {
    this.challenges.set(challenge.id, challenge);
    this.send('events', this.eventOf('challenge', challenge));
    return challenge;
  }

  private eventOf(type: string, { id, terms, isIncoming }: Challenge) {
    const { clock, days, color, rated = false, variant = 'standard' } = terms;
    const challenge = {
      id,
      challenger: isIncoming ? OPPONENT : PLAYER,
      destUser: isIncoming ? PLAYER : OPPONENT,
      variant: { key: variant },
      rated,
      speed: speedOf(terms),
      timeControl: clock
        ? { type: 'clock', ...clock }
        : { type: days ? 'correspondence' : 'unlimited', daysPerTurn: days },
      color: color ? (isIncoming ? opposite(color) : color) : 'random',
    };
    return { type, challenge, compat: { bot: false, board: speedOf(terms) !== 'bullet' } };
  }

  private breach(error: string): Reply {
    this.breaches.push(error);
    return [400, { error }];
  }

  private open(response: ServerResponse, onClose: () => void): ServerResponse {
    response.writeHead(200, { 'Content-Type': 'application/x-ndjson' }).write('\n');
    const timer = setInterval(() => response.writable && response.write('\n'), KEEP_ALIVE);
    response.on('error', () => {}).on('silence', () => clearInterval(timer));
    return response.on('close', () => {
      clearInterval(timer);
      onClose();
      this.emit('change');
    });
  }

  /** It closes the one before it. */
  private openNamed(name: string, response: ServerResponse): void {
    this.streams.get(name)?.end();
    this.streams.set(
      name,
      this.open(response, () => this.streams.get(name) === response && this.streams.delete(name)),
    );
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '', this.url);
    if (++this.inFlight > 1) this.breach('two requests at a time');
    const body = await text(request).catch(() => '');
    // A turn in which a second request would show itself.
    await new Promise(setImmediate);
    this.inFlight--;
    const index = this.faults.findIndex(({ path }) => path.test(url.pathname));
    const [fault] = index < 0 ? [] : this.faults.splice(index, 1);
    const reply: Reply = fault ? [fault.status, fault.body] : this.answer(request, url, body, response);
    if (reply) response.writeHead(reply[0], fault?.headers).end(reply[1] && JSON.stringify(reply[1]));
    this.heard.push(`${request.method} ${url.pathname} ${response.statusCode}`);
    this.emit('change');
  }

  private answer({ method, headers }: IncomingMessage, url: URL, body: string, response: ServerResponse): Reply {
    const [route, form] = [`${method} ${url.pathname}`, new URLSearchParams(body)];
    if (route === 'GET /oauth') return this.authorise(url.searchParams, response);
    if (!headers['user-agent']?.startsWith('chess-coach/')) return NOT_FOUND;
    if (body && !headers['content-type']?.startsWith('application/x-www-form-urlencoded'))
      return this.breach('not a form');
    if (route === 'POST /api/token') return this.grant(form);
    const token = /^Bearer (\w+)$/.exec(headers.authorization ?? '')?.[1] ?? '';
    if (!this.tokens.has(token)) return [401, { error: 'No such token' }];
    if (route === 'DELETE /api/token') return [this.tokens.delete(token) ? 204 : 401];
    if (route === 'GET /api/account') return [200, { id: PLAYER.id, username: PLAYER.name }];
    const playing = [...this.games.values()].filter(({ isOn }) => isOn).map(({ summary }) => summary);
    if (route === 'GET /api/account/playing') return [200, { nowPlaying: playing }];
    if (this.tokens.get(token) !== 'board:play') return [403, { error: 'Missing scope' }];
    if (route === 'GET /api/stream/event') {
      this.openNamed('events', response);
      for (const game of playing) this.send('events', { type: 'gameStart', game });
      for (const challenge of this.challenges.values()) this.post(challenge);
      return undefined;
    }
    if (route === 'POST /api/board/seek') return this.seek(form, response);
    const [, streamed] = /^GET \/api\/board\/game\/stream\/(\w+)$/.exec(route) ?? [];
    if (streamed) return this.streamGame(streamed, response);
    const [, id, action] = /^POST \/api\/board\/game\/(\w+)\/(.+)$/.exec(route) ?? [];
    if (id) return this.games.has(id) ? this.act(this.games.get(id) as MockGame, action) : NOT_FOUND;
    const [, name, verb] = /^POST \/api\/challenge\/([\w-]+)(?:\/(accept|decline|cancel))?$/.exec(route) ?? [];
    if (!name) return this.breach(`no such request: ${route}`);
    if (!verb) return name.toLowerCase() === OPPONENT.id ? this.takeChallenge(form, response) : NOT_FOUND;
    const challenge = this.challenges.get(name);
    if (!challenge || challenge.isIncoming === (verb === 'cancel')) return NOT_FOUND;
    this.settle(challenge, verb === 'accept' ? 'accepted' : verb === 'decline' ? 'declined' : 'canceled');
    return OK;
  }

  /** As if the player had allowed it. */
  private authorise(query: URLSearchParams, response: ServerResponse): Reply {
    const isWhole = ['client_id', 'redirect_uri', 'code_challenge', 'state'].every((name) => query.get(name));
    if (!isWhole || query.get('response_type') !== 'code' || query.get('code_challenge_method') !== 'S256')
      return this.breach('not a request for a code with PKCE');
    const code = `liu_${this.newId()}`;
    this.codes.set(code, query);
    response.setHeader(
      'Location',
      `${query.get('redirect_uri')}?${new URLSearchParams({ code, state: query.get('state') ?? '' })}`,
    );
    return [302];
  }

  private grant(form: URLSearchParams): Reply {
    const [asked, verifier] = [this.codes.get(form.get('code') ?? ''), form.get('code_verifier') ?? ''];
    this.codes.delete(form.get('code') ?? '');
    const isProved =
      verifier.length >= 43 &&
      createHash('sha256').update(verifier).digest('base64url') === asked?.get('code_challenge');
    const isSame = ['client_id', 'redirect_uri'].every((name) => form.get(name) === asked?.get(name));
    if (!isProved || !isSame || form.get('grant_type') !== 'authorization_code') return this.breach('invalid_grant');
    const token = `lio_${this.newId()}`;
    this.tokens.set(token, asked?.get('scope') ?? '');
    return [200, { token_type: 'Bearer', access_token: token, expires_in: 31_536_000 }];
  }

  /** Or else what is wrong with them. */
  private termsIn(form: URLSearchParams, clock: Terms['clock']): Terms | string {
    const [days, color, variant] = [
      Number(form.get('days')),
      form.get('color') ?? 'random',
      form.get('variant') ?? 'standard',
    ];
    if (form.has('days') && (clock || !DAYS.includes(days))) return 'invalid days';
    if (!['white', 'black', 'random'].includes(color) || !['true', 'false', null].includes(form.get('rated')))
      return 'invalid value';
    const fen = variant === 'chess960' ? 'nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w KQkq - 0 1' : undefined;
    return {
      clock,
      days: days || undefined,
      color: color === 'black' ? color : 'white',
      rated: form.get('rated') === 'true',
      variant,
      fen,
    };
  }

  private seek(form: URLSearchParams, response: ServerResponse): Reply {
    const [time, increment] = ['time', 'increment'].map((name) => Number(form.get(name) ?? Number.NaN));
    const terms = this.termsIn(form, form.has('days') ? undefined : { limit: 60 * time, increment });
    if (typeof terms === 'string') return this.breach(terms);
    if (!terms.clock) {
      this.seeks.add({ terms });
      return [200, { id: this.newId() }];
    }
    if (!(time <= 180 && increment <= 180) || /bullet|blitz/.test(speedOf(terms)))
      return this.breach('Invalid time control');
    if (!this.streams.has('events')) return this.breach('a seek before the event stream');
    const seek = { terms, stream: this.open(response, () => this.seeks.delete(seek)) };
    this.seeks.add(seek);
    return undefined;
  }

  private takeChallenge(form: URLSearchParams, response: ServerResponse): Reply {
    const [limit, increment] = ['clock.limit', 'clock.increment'].map((name) => Number(form.get(name) ?? Number.NaN));
    const terms = this.termsIn(form, form.has('clock.limit') ? { limit, increment } : undefined);
    if (typeof terms === 'string') return this.breach(terms);
    const isAllowed = (limit % 60 === 0 || [15, 30, 45, 90].includes(limit)) && limit <= 10_800 && increment <= 60;
    if (terms.clock && (!isAllowed || speedOf(terms) === 'bullet')) return this.breach('Invalid time control');
    const id = this.newId();
    const stream =
      form.get('keepAliveStream') === 'true' ? this.open(response, () => this.challenges.delete(id)) : undefined;
    const { challenge } = this.eventOf('challenge', this.post({ id, terms, isIncoming: false, stream }));
    return stream ? undefined : [200, challenge];
  }

  private streamGame(id: string, response: ServerResponse): Reply {
    const game = this.games.get(id);
    if (!game) return NOT_FOUND;
    this.openNamed(id, response);
    this.send(id, game.full);
    if (!game.isOn) response.end();
    return undefined;
  }

  private act(game: MockGame, action: string): Reply {
    const { color } = game;
    const refusal = action.startsWith('move/') ? game.play(color, action.slice(5)) : !game.isOn && 'The game is over';
    if (refusal) return [400, { error: refusal }];
    if (action === 'resign') game.end('resign', opposite(color));
    else if (action === 'draw/yes' || action === 'draw/no') game.answerDraw(color, action === 'draw/yes');
    else if (action === 'abort' && game.moves.length < 2) game.end('aborted');
    else if (action === 'claim-victory' && game.isOpponentGone) game.end('timeout', color);
    else if (!action.startsWith('move/')) return this.breach(`this game does not allow ${action}`);
    return OK;
  }
}
