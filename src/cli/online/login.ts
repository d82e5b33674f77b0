/** `chess-coach online login` and `logout`. */
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../chess/errors.ts';
import { LichessApi } from '../../net/lichess/api.ts';
import { ACCOUNT } from '../../net/lichess/messages.ts';
import { Authorisation, SCOPE } from '../../net/lichess/oauth.ts';
import { Refusal, Site } from '../../net/site.ts';
import { Logins } from '../../store/logins.ts';
import { foldersOf } from '../../store/open.ts';
import { siteOf } from '../sites.ts';

/** The site's address, as a token is filed under it. Throws if a token would travel there in the clear. */
function address(): string {
  const { url } = siteOf('lichess');
  const { protocol, hostname, origin, pathname } = URL.canParse(url) ? new URL(url) : new URL('about:blank');
  const isLocal = /^(127(\.\d+){3}|localhost|\[::1\])$/.test(hostname);
  if (protocol === 'https:' || (protocol === 'http:' && isLocal)) return origin + pathname.replace(/\/$/, '');
  throw new InputError(
    'CHESS_COACH_LICHESS_URL must be an https address, or one on this machine, since a token is sent there',
  );
}

function waitingSite(): Site {
  function pause(milliseconds: number, why: string): Promise<void> {
    console.error(`chess-coach: ${why}`);
    return sleep(milliseconds);
  }
  return new Site({ ...siteOf('lichess'), pause });
}

/** Tells of any trouble with the file, and throws if `isVital`. */
function withLogins<T>(use: (logins: Logins) => T, isVital = false): T {
  const logins = new Logins(foldersOf().config);
  const result = use(logins);
  const notices = logins.notices.take();
  if (isVital && notices.length > 0) throw new InputError(notices.join(' '));
  for (const notice of notices) console.error(`chess-coach: ${notice}`);
  return result;
}

export const keptToken = (): string | undefined => withLogins((logins) => logins.tokenFor(address()));

/** The first line that is not blank. A terminal does not echo it. After the end of a pipe only the browser can answer. */
function typedSecret(): { typed: Promise<string>; close(): void } {
  const isTerminal = process.stdin.isTTY === true;
  const reader = createInterface({ input: process.stdin, terminal: isTerminal });
  const typed = new Promise<string>((resolve, reject) => {
    reader.on('line', (line) => line.trim() && resolve(line.trim()));
    // Ctrl-C and Ctrl-D.
    reader.on('close', () => isTerminal && reject(new InputError('not logged in')));
  });
  return { typed, close: () => reader.close() };
}

async function obtainToken(site: Site, url: string): Promise<string> {
  const authorisation = await Authorisation.begin(site);
  const { typed, close } = typedSecret();
  try {
    console.error(
      [
        'To log in to Lichess, open this page and allow it:',
        `  ${url}${authorisation.path}`,
        'If your browser is on another machine, paste the address that it ends on.',
        'Or make a token here, and paste that:',
        `  ${url}/account/oauth/token/create?scopes[]=${SCOPE}&description=chess-coach`,
        'What you paste is not shown. End it with Enter.',
      ].join('\n'),
    );
    const answer = await Promise.race([authorisation.returned, typed]);
    if (answer.includes('?')) return await authorisation.tokenFor(answer);
    if (/^\w+$/.test(answer)) return answer;
    throw new InputError('that is not a token, which has only letters, digits and underscores');
  } finally {
    close();
    authorisation.close();
  }
}

/** Resolves with the token, once Lichess has owned to it and it is kept. */
export async function logIn(): Promise<string> {
  const [url, site] = [address(), waitingSite()];
  // Reading sets a damaged file aside.
  keptToken();
  const token = await obtainToken(site, url);
  const { username } = await new LichessApi(site, token).get('/api/account', ACCOUNT).catch((error) => {
    throw error instanceof Refusal && error.status === 401 ? new InputError('Lichess does not know that token') : error;
  });
  withLogins((logins) => logins.keep(url, token), true);
  console.log(`Logged in to Lichess as ${username}.`);
  return token;
}

export async function logOut(): Promise<void> {
  const token = keptToken();
  if (!token) return console.log('You are not logged in.');
  withLogins((logins) => logins.keep(address()), true);
  await new LichessApi(waitingSite(), token).revoke().catch((error: Error) => {
    if (error instanceof Refusal && error.status === 401) return;
    throw new InputError(
      `the token is deleted here, but still stands on Lichess, where you can revoke it: ${error.message}`,
    );
  });
  console.log('Logged out. The token is deleted here, and revoked on Lichess.');
}
