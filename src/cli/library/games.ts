/** The actions of `chess-coach games`. Each returns the exit code. */

import { InputError, UsageError } from '../../chess/errors.ts';
import { counted, printable } from '../../chess/text.ts';
import { gamesReaching, positionSought } from '../../records/explorer.ts';
import { pgnTextOf } from '../../records/game-pgn.ts';
import type { GameSummary } from '../../records/games.ts';
import { Importer } from '../../records/importer.ts';
import {
  byDatePlayed,
  dateOf,
  lengthOf,
  listGames,
  namesInWords,
  pairingOf,
  resultInWords,
  shortened,
} from '../../records/listing.ts';
import { entriesOf } from '../../records/pgn-file.ts';
import { searchGames } from '../../records/search.ts';
import type { Store } from '../../records/store.ts';
import { deleteGames } from '../../records/upkeep.ts';
import { openStore } from '../../store/open.ts';
import { blockLines } from '../../tui/line/render.ts';
import { openInput } from '../input.ts';
import type { LaunchFlags } from '../launch.ts';
import { print, printJson, printNotices } from '../output.ts';
import { ProgressBar } from '../progress-bar.ts';
import type { ReadFlags } from '../read-flags.ts';

type GamesFlags = ReadFlags & LaunchFlags & { readonly json: boolean };

type Action = (store: Store, words: readonly string[], flags: GamesFlags) => Promise<number>;

/** In the order added. */
async function found(store: Store, words: readonly string[]): Promise<GameSummary[]> {
  const [games, position] = [await listGames(store), positionSought(words.join(' '))];
  if (!position) return searchGames(games, words.join(' '));
  const ids = await gamesReaching(await store.explorer(), position);
  return games.filter(({ id }) => ids.has(id));
}

const rowOf = (game: GameSummary): string[] => [
  game.id,
  dateOf(game.tags),
  pairingOf(game.tags),
  resultInWords(game),
  lengthOf(game),
  shortened(game.opening?.name ?? '', 50),
];

const list: Action = async (store, words, flags) => {
  const games = byDatePlayed(await found(store, words));
  if (flags.json) for (const { id, tags, plies, result } of games) await printJson({ id, tags, plies, result });
  else if (games.length === 0) console.error(words.length > 0 ? 'No game matches.' : 'No games yet.');
  else await print(`${blockLines({ kind: 'table', rows: games.map(rowOf) }, String).join('\n')}\n`);
  return 0;
};

const exportGames: Action = async (store, words, flags) => {
  for (const { id } of await found(store, words)) {
    const kept = store.games.get(id);
    if (kept) await (flags.json ? printJson({ id, pgn: pgnTextOf(kept) }) : print(pgnTextOf(kept)));
  }
  return 0;
};

async function importFile(importer: Importer, path: string, flags: ReadFlags, bar: ProgressBar): Promise<void> {
  const file = await openInput(path, flags);
  const onProgress = (share: number | undefined): void =>
    bar.update(counted(importer.tally.added + importer.tally.skipped, 'game'), share);
  for await (const entry of entriesOf(file, { onFault: (fault) => bar.warn(fault), onProgress })) importer.add(entry);
}

const importGames: Action = async (store, paths, flags) => {
  if (paths.length === 0) throw new UsageError('games import needs a PGN file, or - for standard input');
  const [importer, bar] = [await Importer.open(store, new Date()), new ProgressBar()];
  let isWhole = true;
  for (const path of paths) {
    await importFile(importer, path, flags, bar).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      bar.warn(error.message);
      isWhole = false;
    });
  }
  bar.clear();
  const name = importer.adoptName();
  await (flags.json ? printJson(importer.tally) : print(`${importer.summary()}\n`));
  if (name) console.error(`${namesInWords([name])} If that is wrong: chess-coach games not-me ${name}`);
  return isWhole && importer.tally.failed === 0 ? 0 : 1;
};

const deleteByIds: Action = async (store, ids, flags) => {
  if (ids.length === 0) throw new UsageError('games delete needs the id of a game, as games list shows it');
  const deleted = await deleteGames(store, ids);
  const left = ids.filter((id) => !deleted.includes(id));
  for (const id of left)
    console.error(`chess-coach: ${store.games.has(id) ? "can't delete the" : 'there is no'} game "${printable(id)}"`);
  await (flags.json ? printJson({ deleted }) : print(`Deleted ${counted(deleted.length, 'game')}.\n`));
  return left.length === 0 ? 0 : 1;
};

const naming =
  (change: 'add' | 'delete'): Action =>
  async (store, words, flags) => {
    const name = words.join(' ').trim();
    if (name) store.names[change](name);
    const names = store.names.list();
    await (flags.json ? printJson({ names }) : print(`${namesInWords(names)}\n`));
    return 0;
  };

const ACTIONS: Readonly<Record<string, Action>> = {
  list,
  search: list,
  import: importGames,
  export: exportGames,
  sync: async (...args) => (await import('./sync.ts')).syncAccounts(...args),
  unsync: async (...args) => (await import('./sync.ts')).forgetAccounts(...args),
  delete: deleteByIds,
  me: naming('add'),
  'not-me': naming('delete'),
};

export async function runAction([name, ...words]: readonly string[], flags: GamesFlags): Promise<number> {
  if (!Object.hasOwn(ACTIONS, name))
    throw new UsageError(`unknown action "${name}". The actions are ${Object.keys(ACTIONS).join(', ')}`);
  const store = openStore();
  try {
    const code = await ACTIONS[name](store, words, flags);
    return printNotices(store) ? 1 : code;
  } finally {
    printNotices(store);
  }
}
