import type { SiteOptions } from '../net/site.ts';
import type { Account } from '../records/accounts.ts';
import { VERSION } from './version.ts';

/** Where a site is, and how the program names itself there. */
export function siteOf(site: Account['site']): Omit<SiteOptions, 'pause'> {
  const { CHESS_COACH_LICHESS_URL: lichess, CHESS_COACH_CHESSCOM_URL: chessCom } = process.env;
  const userAgent = `chess-coach/${VERSION}`;
  return site === 'lichess'
    ? { userAgent, title: 'Lichess', url: lichess || 'https://lichess.org' }
    : { userAgent, title: 'Chess.com', url: chessCom || 'https://api.chess.com' };
}
