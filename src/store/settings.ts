import Conf from 'conf';
import * as v from 'valibot';
import { DEFAULT_SETTINGS, type Settings } from '../records/settings.ts';
import type { SettingsShelf } from '../records/store.ts';
import type { Disk } from './disk.ts';
import { type Documents, type Format, parseJson, plainFormat } from './documents.ts';

const FILE = 'settings.json';

/** Each setting has the type of its default. */
const entries = Object.entries(DEFAULT_SETTINGS).map(([key, standard]) => {
  const schema = v.custom((value) => typeof value === typeof standard);
  return [key, v.optional(schema, standard)];
});
const FORMAT = plainFormat(1, v.object(Object.fromEntries(entries))) as Format<Settings>;

/** `conf` writes in place where `SNAP` is set, as it is in the terminal of any editor that was installed as a snap. */
function atomically(write: () => void): void {
  const { SNAP } = process.env;
  delete process.env.SNAP;
  try {
    write();
  } finally {
    if (SNAP !== undefined) process.env.SNAP = SNAP;
  }
}

const confIn = ({ root }: Disk): Conf => new Conf({ cwd: root, configName: 'settings', deserialize: parseJson });

/** Read and written by `conf`. Without a disk, as for a guest, the settings last as long as the run. */
export class SettingsFile implements SettingsShelf {
  private current: Settings;

  constructor(private readonly documents: Documents) {
    this.current = this.load() ?? DEFAULT_SETTINGS;
  }

  read(): Settings {
    return this.current;
  }

  async write(changes: Partial<Settings>): Promise<void> {
    const changed = Object.entries(changes).filter(
      ([key, value]) => value !== undefined && value !== this.current[key as keyof Settings],
    );
    if (changed.length === 0) return;
    const values = Object.fromEntries(changed);
    this.current = { ...this.current, ...values };
    this.documents.locked(FILE, () => {
      // The file may have gone bad since the start.
      this.load();
      this.documents.tryToChange(FILE, (disk) =>
        atomically(() => confIn(disk).set({ version: FORMAT.version, ...values })),
      );
    });
  }

  /** `conf` makes its folder as it opens, so it is not asked for a file that isn't there. */
  private load(): Settings | undefined {
    const { disk } = this.documents;
    return disk?.has(FILE) ? this.documents.decode(FILE, FORMAT, () => confIn(disk).store) : undefined;
  }
}
