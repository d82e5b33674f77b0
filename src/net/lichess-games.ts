import * as v from 'valibot';
import { InputError } from '../chess/errors.ts';
import type { Account, Fetched } from '../records/accounts.ts';
import type { Site } from './site.ts';

const GAME = v.object({
  createdAt: v.pipe(v.number(), v.safeInteger()),
  status: v.optional(v.string(), ''),
  variant: v.optional(v.string(), 'standard'),
  pgn: v.optional(v.string(), ''),
});
const CHESS = ['standard', 'chess960', 'fromPosition'];
const UNDER_WAY = ['created', 'started'];
const NEVER_PLAYED = ['aborted', 'noStart'];
/** Lichess takes no earlier `since`. */
const FIRST_DAY = 1_356_998_400_070;

/**
 * Lichess files a game under the time that it began. So the bookmark waits at a game that is still being played, as by
 * correspondence, and the games after that one come again.
 */
export async function* lichessGames(site: Site, { name, since }: Account): AsyncGenerator<Fetched> {
  const query = new URLSearchParams({
    sort: 'dateAsc',
    pgnInJson: 'true',
    clocks: 'true',
    opening: 'true',
    ongoing: 'true',
  });
  if (since) query.set('since', String(Math.max(FIRST_DAY, since)));
  const { status, values } = await site.get(
    `/api/games/user/${name}?${query}`,
    { Accept: 'application/x-ndjson' },
    true,
  );
  if (status === 404) throw new InputError(`Lichess has no player called ${name}`);
  yield { type: 'bookmark', bookmark: { since } };
  let isWaiting = false;
  for await (const value of values) {
    const { createdAt, status: state, variant, pgn } = site.read(GAME, value);
    if (UNDER_WAY.includes(state)) isWaiting = true;
    else if (!NEVER_PLAYED.includes(state)) yield CHESS.includes(variant) ? { type: 'game', pgn } : { type: 'variant' };
    if (!isWaiting) yield { type: 'bookmark', bookmark: { since: createdAt + 1 } };
  }
}
