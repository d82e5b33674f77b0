/** The player's accounts on chess sites, and the port through which their games come. */
import { UsageError } from '../chess/errors.ts';
import { printable } from '../chess/text.ts';

export const SITES = ['lichess', 'chess.com'] as const;

/** How far an account's games have been fetched. */
export interface Bookmark {
  /** Lichess: the start of the first game that may be new, in milliseconds since 1970. */
  readonly since?: number;
  /** Chess.com: the last archive that was read, as `2024/07`, and its ETag. */
  readonly month?: string;
  readonly etag?: string;
}

export interface Account extends Bookmark {
  readonly site: (typeof SITES)[number];
  readonly name: string;
}

export interface AccountShelf {
  list(): Account[];
  /** Adds the account, or replaces the one of that name. */
  put(account: Account): void;
  delete(account: Account): void;
}

/** A finished game, one of another variant than chess, or a mark that all before it has been given. */
export type Fetched =
  | { readonly type: 'game'; readonly pgn: string }
  | { readonly type: 'variant' }
  | { readonly type: 'bookmark'; readonly bookmark: Bookmark; readonly share?: number };

/** Gives an account's games from its bookmark on, oldest first. Whatever goes wrong is an `InputError`. */
export type GameSource = (account: Account) => AsyncIterable<Fetched>;

export const labelOf = ({ site, name }: Account): string => `${site}:${name}`;
export const isSameAccount = (a: Account, b: Account): boolean => labelOf(a).toLowerCase() === labelOf(b).toLowerCase();

/** `lichess:NAME` or `chess.com:NAME`. */
export function parseAccount(text: string): Account {
  const [, site, name] = /^(lichess(?:\.org)?|chess\.?com):@?([\w-]{2,50})$/i.exec(text) ?? [];
  if (!name) throw new UsageError(`"${printable(text)}" is not an account: write lichess:NAME or chess.com:NAME`);
  return { site: /^l/i.test(site) ? 'lichess' : 'chess.com', name };
}
