/** `chess-coach games sync` and `games unsync`. */
import { createInterface } from 'node:readline/promises';
import { setTimeout } from 'node:timers/promises';
import { UsageError } from '../../chess/errors.ts';
import { counted } from '../../chess/text.ts';
import { chessComGames } from '../../net/chess-com-games.ts';
import { lichessGames } from '../../net/lichess-games.ts';
import { Site } from '../../net/site.ts';
import { type Account, type GameSource, isSameAccount, labelOf, parseAccount } from '../../records/accounts.ts';
import type { Store } from '../../records/store.ts';
import { Sync, type Synced } from '../../records/sync.ts';
import { isLineMode, type LaunchFlags, launch } from '../launch.ts';
import { print, printJson } from '../output.ts';
import { ProgressBar } from '../progress-bar.ts';
import { siteOf } from '../sites.ts';

type SyncFlags = LaunchFlags & { readonly json: boolean };

function sourceFor({ site }: Account, bar: ProgressBar): GameSource {
  function pause(milliseconds: number, why: string): Promise<void> {
    bar.warn(why);
    return setTimeout(milliseconds);
  }
  return (account) =>
    (site === 'lichess' ? lichessGames : chessComGames)(new Site({ ...siteOf(site), pause }), account);
}

function summaryOf(account: Account, { added, skipped, variants, failed }: Synced): string {
  const rest = [
    skipped > 0 && `${skipped} already there`,
    variants > 0 && `${variants} of other variants left out`,
    failed > 0 && `${failed} could not be read`,
  ];
  return `${labelOf(account)}: ${[counted(added.length, 'new game'), ...rest.filter(Boolean)].join('; ')}.\n`;
}

async function offerReview(ids: readonly string[], flags: SyncFlags): Promise<void> {
  if (isLineMode(flags))
    return print('To review the newest: chess-coach review. For all: review all, in chess-coach progress.\n');
  const prompt = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl-C and Ctrl-D are a no.
  const answer = await prompt.question('Pick one to review now? [Y/n] ').catch(() => 'n');
  prompt.close();
  if (!/^\s*n/i.test(answer)) await launch({ to: 'games', only: ids.toReversed() }, flags);
}

export async function syncAccounts(store: Store, words: readonly string[], flags: SyncFlags): Promise<number> {
  const named = words.length > 0 ? words.map(parseAccount) : store.accounts.list();
  if (named.length === 0)
    throw new UsageError('games sync needs an account the first time, such as lichess:NAME or chess.com:NAME');
  const [sync, bar] = [await Sync.open(store, new Date()), new ProgressBar()];
  const results: Synced[] = [];
  for (const wanted of named) {
    const account = store.accounts.list().find((known) => isSameAccount(known, wanted)) ?? wanted;
    const label = labelOf(account);
    const synced = await sync.fetch(account, sourceFor(account, bar), {
      onProgress: ({ added }, share) => bar.update(`${label}: ${counted(added.length, 'new game')}`, share),
      onFault: (text) => bar.warn(`${label}: ${text}`),
    });
    bar.clear();
    if (flags.json) await printJson({ account: label, ...synced, added: synced.added.length });
    else if (!synced.fault || synced.added.length > 0) await print(summaryOf(account, synced));
    if (synced.fault) bar.warn(synced.fault);
    results.push(synced);
  }
  const added = results.flatMap((synced) => synced.added);
  const isWhole = results.every(({ fault, failed }) => !fault && failed === 0);
  if (added.length > 0 && !flags.json) await offerReview(added, flags);
  return isWhole ? 0 : 1;
}

/** The games stay. */
export async function forgetAccounts(store: Store, words: readonly string[], flags: SyncFlags): Promise<number> {
  if (words.length === 0) throw new UsageError('games unsync needs an account, such as lichess:NAME');
  for (const account of words.map(parseAccount)) store.accounts.delete(account);
  const accounts = store.accounts.list().map(labelOf);
  await (flags.json ? printJson({ accounts }) : print(`Accounts to sync: ${accounts.join(', ') || 'none'}.\n`));
  return 0;
}
