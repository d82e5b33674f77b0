import * as v from 'valibot';
import { InputError } from '../chess/errors.ts';
import type { Account, Fetched } from '../records/accounts.ts';
import type { Site } from './site.ts';

const ARCHIVES = v.object({ archives: v.array(v.string()) });
const MONTH = v.object({
  games: v.array(v.object({ rules: v.optional(v.string(), 'chess'), pgn: v.optional(v.string()) })),
});
const CHESS = ['chess', 'chess960', 'oddschess'];
const JSON_ONLY = { Accept: 'application/json' };

/** Chess.com files a game under the month in which it ended, so only the last month that was read can still grow. */
export async function* chessComGames(site: Site, { name, month: last = '', etag }: Account): AsyncGenerator<Fetched> {
  const path = `/pub/player/${name.toLowerCase()}/games`;
  const list = await site.get(`${path}/archives`, JSON_ONLY, false);
  if (list.status === 404) throw new InputError(`Chess.com has no player called ${name}`);
  const months: string[] = [];
  // Only the month is taken from an archive's address, so that no answer can send us to another host.
  for await (const value of list.values)
    months.push(...site.read(ARCHIVES, value).archives.flatMap((url) => /\d{4}\/\d\d$/.exec(url)?.[0] ?? []));
  yield { type: 'bookmark', bookmark: { month: last || undefined, etag }, share: 0 };
  const due = months.filter((month) => month >= last).sort();
  for (const [nth, month] of due.entries()) {
    const headers = month === last && etag ? { ...JSON_ONLY, 'If-None-Match': etag } : JSON_ONLY;
    const archive = await site.get(`${path}/${month}`, headers, false);
    if (archive.status === 404)
      throw new InputError(`Chess.com lists games for ${month}, but can't find them. Try again later`);
    for await (const value of archive.values) {
      for (const { rules, pgn } of site.read(MONTH, value).games)
        if (!CHESS.includes(rules)) yield { type: 'variant' };
        else if (pgn) yield { type: 'game', pgn };
    }
    const bookmark = { month, etag: archive.status === 304 ? etag : archive.etag };
    yield { type: 'bookmark', bookmark, share: (nth + 1) / due.length };
  }
}
