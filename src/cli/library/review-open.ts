import { InputError } from '../../chess/errors.ts';
import { printable } from '../../chess/text.ts';
import type { AnyActivity } from '../../session/activity.ts';
import { Importer } from '../../session/library/importer.ts';
import { openLibrary } from '../../session/library/library.ts';
import { entriesOf } from '../../session/library/pgn-file.ts';
import { keptGame, latestGame } from '../../session/library/subject.ts';
import { openReview } from '../../session/review/review.ts';
import type { Services } from '../../session/services.ts';
import { openInput } from '../input.ts';
import { type LaunchFlags, launch } from '../launch.ts';
import { ProgressBar } from '../progress-bar.ts';

/** Adds a file's games to the library and opens the review of the one, or the list to pick from. */
export async function openFileReview(path: string | undefined, flags: LaunchFlags): Promise<number> {
  let isWhole = true;
  const open = async (services: Services): Promise<AnyActivity> => {
    const { store } = services;
    if (path === undefined) return openReview(await latestGame(store))(services);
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
    return ids.size > 1 ? openLibrary(services, [...ids]) : openReview(keptGame(store, [...ids][0]))(services);
  };
  const code = await launch(open, flags);
  return isWhole ? code : 1;
}
