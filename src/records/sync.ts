/** Brings the new games of accounts into the library. */
import { InputError } from '../chess/errors.ts';
import { parsePgn } from '../chess/pgn/read.ts';
import type { Account, Bookmark, GameSource } from './accounts.ts';
import type { Tags } from './games.ts';
import { Importer } from './importer.ts';
import type { Store } from './store.ts';

/** The bookmark is saved after so many games, and at the end. A kill in between only has those fetched again. */
const GAMES_BETWEEN_BOOKMARKS = 100;

export interface Synced {
  /** The ids of the games that were added. */
  readonly added: string[];
  skipped: number;
  /** Games of other variants than chess and Chess960. */
  variants: number;
  failed: number;
  /** Why it stopped early, if it did. */
  fault?: string;
}

export interface SyncWatcher {
  onProgress(sofar: Synced, share?: number): void;
  onFault(text: string): void;
}

/** A game's address on its site, by which it is known whatever clocks or comments a download of it had. */
function addressOf({ Link, Site }: Tags): string | undefined {
  const address = /^https?:\/\/(?:www\.)?([^/]+\/\S+)$/.exec(Link ?? Site ?? '')?.[1];
  // Chess.com has written both `live/game/1` and `game/live/1`.
  return address?.replace(/\/(live|daily)\/game\//, '/game/$1/');
}

export class Sync {
  private constructor(
    private readonly store: Store,
    private readonly importer: Importer,
    private readonly addresses: Set<string | undefined>,
  ) {}

  static async open(store: Store, date: Date): Promise<Sync> {
    const addresses = (await store.games.list()).flatMap(({ tags }) => addressOf(tags) ?? []);
    return new Sync(store, await Importer.open(store, date), new Set(addresses));
  }

  /** Each game is saved before the bookmark passes it, so a sync that is cut off loses nothing. */
  async fetch(account: Account, source: GameSource, watcher: SyncWatcher): Promise<Synced> {
    const synced: Synced = { added: [], skipped: 0, variants: 0, failed: 0 };
    let [isKnown, share] = [false, undefined as number | undefined];
    let [bookmark, unmarked] = [undefined as Bookmark | undefined, GAMES_BETWEEN_BOOKMARKS];
    const mark = (): void => {
      if (bookmark) this.store.accounts.put({ site: account.site, name: account.name, ...bookmark });
      [bookmark, unmarked] = [undefined, 0];
    };
    try {
      for await (const fetched of source(account)) {
        // The name counts as the player's once the site has owned to it.
        if (!isKnown) this.store.names.add(account.name);
        isKnown = true;
        if (fetched.type !== 'bookmark') unmarked++;
        if (fetched.type === 'game') this.add(fetched.pgn, synced, watcher);
        else if (fetched.type === 'variant') synced.variants++;
        else {
          ({ bookmark, share } = fetched);
          if (unmarked >= GAMES_BETWEEN_BOOKMARKS) mark();
        }
        watcher.onProgress(synced, share);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      synced.fault = error.message;
    } finally {
      mark();
    }
    return synced;
  }

  private add(pgn: string, synced: Synced, watcher: SyncWatcher): void {
    const [entry] = parsePgn(pgn);
    if (entry?.kind !== 'game') {
      synced.failed++;
      watcher.onFault(`a game could not be read: ${entry?.cause ?? 'it is empty'}`);
      return;
    }
    const address = addressOf(Object.fromEntries(entry.game.tags));
    const kept = this.addresses.has(address) ? undefined : this.importer.keep(entry.game);
    if (kept && !kept.isSaved) throw new InputError('a game could not be saved');
    if (address) this.addresses.add(address);
    if (kept?.isNew) synced.added.push(kept.id);
    else synced.skipped++;
  }
}
