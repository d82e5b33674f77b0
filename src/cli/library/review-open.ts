import type { Opener } from '../../app/activity.ts';
import type { Services } from '../../app/services.ts';
import { InputError } from '../../chess/errors.ts';
import { printable } from '../../chess/text.ts';
import { Importer } from '../../records/importer.ts';
import { entriesOf } from '../../records/pgn-file.ts';
import { keptGame, latestGame } from '../../records/subject.ts';
import { openInput } from '../input.ts';
import { type LaunchFlags, launch } from '../launch.ts';
import { ProgressBar } from '../progress-bar.ts';

/** Adds a file's games to the library and opens the review of the one, or the list to pick from. */
export async function openFileReview(path: string | undefined, flags: LaunchFlags): Promise<number> {
  let isWhole = true;
  const open = async (services: Services): Promise<Opener> => {
    const { store } = services;
    const isFresh = flags.analysisEngine !== undefined;
    if (isFresh) await services.analysis();
    if (path === undefined) return { to: 'review', game: await latestGame(store), isFresh };
    const [file, importer, bar] = [
      await openInput(path, flags),
      await Importer.open(store, services.date()),
      new ProgressBar(),
    ];
    const ids = new Set<string>();
    const onProgress = (share: number | undefined): void => bar.update('Reading', share);
    for await (const entry of entriesOf(file, { onFault: (fault) => bar.warn(fault), onProgress })) {
      if (entry.kind === 'game') ids.add(importer.keep(entry.game).id);
      else isWhole = false;
    }
    bar.clear();
    if (ids.size === 0) throw new InputError(`no game in ${printable(file.name)} could be read`);
    return ids.size > 1
      ? { to: 'games', only: [...ids] }
      : { to: 'review', game: keptGame(store, [...ids][0]), isFresh };
  };
  const code = await launch(open, flags);
  return isWhole ? code : 1;
}
