/** Logging in by OAuth with PKCE (RFC 7636). The browser hands the answer back to a port on this machine. */
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as v from 'valibot';
import { InputError } from '../../chess/errors.ts';
import { Refusal, type Site } from '../site.ts';

export const SCOPE = 'board:play';
const CLIENT = 'chess-coach';
const GRANTED = v.object({ access_token: v.pipe(v.string(), v.regex(/^\w+$/)) });

const secret = (): string => randomBytes(32).toString('base64url');

export class Authorisation {
  /** Settles with the address that the browser was sent back to. */
  readonly returned: Promise<string>;
  private readonly verifier = secret();
  private readonly state = secret();
  private readonly redirect: string;

  private constructor(
    private readonly site: Site,
    private readonly server: Server,
  ) {
    this.redirect = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    this.returned = new Promise((resolve) =>
      server.on('request', ({ url = '' }, response) => {
        const isOurs = this.answerIn(url) !== undefined;
        response.writeHead(isOurs ? 200 : 400, { 'Content-Type': 'text/plain', Connection: 'close' });
        const text = isOurs
          ? 'You can close this page, and go back to chess-coach.'
          : 'This is not the login that chess-coach is waiting for.';
        response.end(text, () => isOurs && resolve(url));
      }),
    );
  }

  static async begin(site: Site): Promise<Authorisation> {
    const server = createServer();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return new Authorisation(site, server);
  }

  /** The page on which the player allows it, less the site's address. */
  get path(): string {
    return `/oauth?${new URLSearchParams({
      response_type: 'code',
      client_id: CLIENT,
      redirect_uri: this.redirect,
      scope: SCOPE,
      state: this.state,
      code_challenge_method: 'S256',
      code_challenge: createHash('sha256').update(this.verifier).digest('base64url'),
    })}`;
  }

  /** Trades the code in the address that the browser was sent back to. */
  async tokenFor(address: string): Promise<string> {
    const answer = this.answerIn(address);
    if (!answer) throw new InputError('that address is not the answer to this login');
    const code = answer.get('code');
    if (!code) throw new InputError('the login was not allowed on Lichess');
    const form = {
      grant_type: 'authorization_code',
      code,
      code_verifier: this.verifier,
      redirect_uri: this.redirect,
      client_id: CLIENT,
    };
    const { values } = await this.site.ask('/api/token', { method: 'POST', form }).catch((error) => {
      throw error instanceof Refusal && error.status === 400
        ? new InputError('Lichess has not accepted the login, which may have taken too long')
        : error;
    });
    for await (const value of values) return this.site.read(GRANTED, value).access_token;
    throw new InputError('Lichess has sent no token');
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  /** Undefined unless it has this login's `state`, which no other page can know. */
  private answerIn(address: string): URLSearchParams | undefined {
    const query = new URLSearchParams(address.replace(/^[^?]*|#.*/g, ''));
    return query.get('state') === this.state ? query : undefined;
  }
}
