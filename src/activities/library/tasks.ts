/** The library's work on the store. Each task ends by reading the list anew. */

import type { Effect, Loader, Task } from '../../app/activity.ts';
import type { Services } from '../../app/services.ts';
import { InputError } from '../../chess/errors.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import type { Position } from '../../chess/rules/position.ts';
import { capitalised, counted, printable } from '../../chess/text.ts';
import { gamesReaching } from '../../records/explorer.ts';
import { Importer } from '../../records/importer.ts';
import { byDatePlayed, listGames, namesInWords } from '../../records/listing.ts';
import { entriesOf } from '../../records/pgn-file.ts';
import type { Store } from '../../records/store.ts';
import { keptGame, subjectOf } from '../../records/subject.ts';
import { deleteGames } from '../../records/upkeep.ts';
import type { Shelf } from './view.ts';

const FAULTS_SHOWN = 5;

export type LibraryEvent =
  | { readonly type: 'reached'; readonly query: string; readonly reached: ReadonlySet<string> }
  | { readonly type: 'listed'; readonly shelf: Shelf; readonly report?: string }
  | { readonly type: 'importing'; readonly done: number; readonly total: number };

type Work = (
  services: Services,
  signal: AbortSignal,
  report: (event: LibraryEvent) => void,
) => Promise<string | undefined>;

export async function readShelf(store: Store): Promise<Shelf> {
  return { games: byDatePlayed(await listGames(store)).reverse(), names: store.names.list() };
}

function shelfTask(work: Work): Task<LibraryEvent> {
  return {
    type: 'task',
    id: 'shelf',
    async run(services, signal, report): Promise<LibraryEvent> {
      const outcome = await work(services, signal, report).catch((error: Error) => asSentence(error.message));
      return { type: 'listed', shelf: await readShelf(services.store), report: outcome };
    },
  };
}

const asSentence = (text: string): string => capitalised(printable(text)).replace(/\.?$/, '.');

export const refresh = (report?: string): Task<LibraryEvent> => shelfTask(async () => report);

export const deleteTask = (id: string): Task<LibraryEvent> =>
  shelfTask(async ({ store }) =>
    (await deleteGames(store, [id])).length > 0 ? 'The game is deleted.' : 'The game could not be deleted.',
  );

export const nameTask = (name: string, isOwn: boolean): Task<LibraryEvent> =>
  shelfTask(async ({ store }) => {
    if (name) store.names[isOwn ? 'add' : 'delete'](name);
    return namesInWords(store.names.list());
  });

export const importTask = (path: string): Task<LibraryEvent> =>
  shelfTask(async ({ store, date, openFile }, signal, report) => {
    if (!openFile || path === '-') throw new InputError('only a file can be imported here');
    const [file, importer] = [await openFile(path), await Importer.open(store, date())];
    const faults: string[] = [];
    let unshown = 0;
    const onFault = (fault: string): number => (faults.length < FAULTS_SHOWN ? faults.push(fault) : unshown++);
    let shown = 0;
    const onProgress = (share = 0): void => {
      const done = Math.round(100 * share);
      if (done > shown) report({ type: 'importing', done, total: 100 });
      shown = done;
    };
    for await (const entry of entriesOf(file, { onFault, onProgress })) {
      signal.throwIfAborted();
      importer.add(entry);
    }
    const more =
      unshown > 0 && `... and ${counted(unshown, 'more note')}: \`chess-coach games import\` lists them all.`;
    const name = importer.adoptName();
    return [
      importer.summary(),
      name && `${namesInWords([name])} If that is wrong, type \`not me ${name}\`.`,
      ...faults,
      more,
    ]
      .filter(Boolean)
      .join('\n');
  });

/** An unfinished game goes on as it was; any other is the start of a new one. */
export function continuing(id: string): Effect<never> {
  const activity: Loader = ({ store }) => {
    const played = store.games.resume(id);
    if (played && !played.outcome) return { to: 'play', resume: played };
    const { game, side } = subjectOf(keptGame(store, id), store);
    if (outcomeOf(game))
      throw new InputError('That game ended on the board. Step through it, and `play` on from any position.');
    return { to: 'play', from: game, side };
  };
  return { type: 'restart', activity };
}

export const positionTask = (query: string, position: Position): Task<LibraryEvent> => ({
  type: 'task',
  id: 'search',
  run: async ({ store }, signal) => ({
    type: 'reached',
    query,
    reached: await gamesReaching(await store.explorer(), position, signal),
  }),
});
