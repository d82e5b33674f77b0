/** Lichess's and Chess.com's public exports of games, on this machine, with faults to order. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

const START = 1_700_000_000_000;
const pgnOf = (tag: string, extra = '') =>
  `[Event "Rated"]\n${tag}\n[White "Anna_K"]\n[Black "bo"]\n[Result "1-0"]\n\n1. e4 ${extra}e5 1-0\n`;

export const lichessGame = (nth: number, more = {}) => ({
  createdAt: START + nth,
  status: 'resign',
  variant: 'standard',
  pgn: pgnOf(`[Site "https://lichess.org/game000${nth}"]`, '{ [%clk 0:05:00] } '),
  ...more,
});
export const chessComGame = (nth: number, more = {}) => ({
  rules: 'chess',
  pgn: pgnOf(`[Site "Chess.com"]\n[Link "https://www.chess.com/game/live/${nth}"]`),
  ...more,
});

export async function mockSites() {
  const sites = {
    url: '',
    lichess: [] as ReturnType<typeof lichessGame>[],
    months: {} as Record<string, object[]>,
    /** For the next requests in turn: a status, `cut` or `stall` for half an answer, or nothing. */
    faults: [] as (number | 'cut' | 'stall' | undefined)[],
    /** Each request's path and status. */
    heard: [] as string[],
  };

  function answer({ pathname, searchParams: query }: URL, headers): [status: number, body?: string, etag?: string] {
    if (!headers['user-agent']?.startsWith('chess-coach/')) return [403];
    if (pathname.toLowerCase() === '/api/games/user/anna_k') {
      const since = Number(query.get('since') ?? START);
      if (headers.accept !== 'application/x-ndjson' || since < 1_356_998_400_070) return [400];
      const games = sites.lichess
        .filter(
          ({ createdAt, status }) => createdAt >= since && (status !== 'started' || query.get('ongoing') === 'true'),
        )
        .map((game) => (query.get('pgnInJson') === 'true' ? game : { ...game, pgn: undefined }));
      const ordered = query.get('sort') === 'dateAsc' ? games : games.toReversed();
      return [200, ordered.map((game) => `${JSON.stringify(game)}\n\n`).join('')];
    }
    const [, month] = pathname.split('/pub/player/anna_k/games/');
    const archives = Object.keys(sites.months).map((one) => `${sites.url}/pub/player/anna_k/games/${one}`);
    if (month === 'archives') return [200, JSON.stringify({ archives }, null, 1)];
    if (!sites.months[month]) return [404];
    const etag = `W/"${sites.months[month].length}"`;
    return headers['if-none-match'] === etag ? [304] : [200, JSON.stringify({ games: sites.months[month] }), etag];
  }

  const server = createServer((request, response) => {
    const [url, fault] = [new URL(request.url ?? '', sites.url), sites.faults.shift()];
    const [status, body = '', etag] = typeof fault === 'number' ? [fault] : answer(url, request.headers);
    sites.heard.push(`${url.pathname.split('/games/')[1]} ${status}`);
    response.writeHead(status, etag ? { ETag: etag } : {});
    if (typeof fault !== 'string') response.end(body);
    else response.write(body.slice(0, body.length >> 1), () => fault === 'cut' && response.socket?.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  sites.url = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return Object.assign(sites, { close });
}
