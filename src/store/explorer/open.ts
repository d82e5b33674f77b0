import type { Explorer, Reference } from '../../records/explorer.ts';
import type { Disk } from '../disk.ts';
import { IndexLost } from './database.ts';
import { type Library, libraryExplorer } from './library.ts';
import { referenceExplorer } from './reference.ts';

export function openExplorer(disk: Disk | undefined, library: Library, reference?: Reference): Explorer {
  const explorer = reference ? referenceExplorer(disk, reference) : libraryExplorer(disk, library);
  return {
    ...explorer,
    update: (listener, signal) =>
      explorer.update(listener, signal).catch((error) => {
        if (!(error instanceof IndexLost)) throw error;
        return explorer.update(listener, signal);
      }),
  };
}
