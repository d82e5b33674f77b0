import * as v from 'valibot';
import { DEFAULT_SETTINGS, type Settings } from '../records/settings.ts';
import type { SettingsShelf } from '../records/store.ts';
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

/** Read as any other file and written by `conf`, which takes too long to load for the first frame. */
export class SettingsFile implements SettingsShelf {
  private current: Settings;

  constructor(private readonly documents: Documents) {
    this.current = documents.read(FILE, FORMAT) ?? DEFAULT_SETTINGS;
  }

  read(): Settings {
    return this.current;
  }

  async write(changes: Partial<Settings>): Promise<void> {
    const changed = Object.entries(changes).filter(
      ([key, value]) => value !== undefined && value !== this.current[key as keyof Settings],
    );
    const values = Object.fromEntries(changed);
    this.current = { ...this.current, ...values };
    if (changed.length === 0 || !this.documents.disk) return;
    const { default: Conf } = await import('conf');
    this.documents.locked(FILE, () => {
      // Sets the file aside, or marks it to be left alone, if it has gone bad since the start.
      this.documents.read(FILE, FORMAT);
      this.documents.tryToChange(FILE, ({ root }) => {
        const file = new Conf({ cwd: root, configName: 'settings', deserialize: parseJson });
        atomically(() => file.set({ version: FORMAT.version, ...values }));
      });
    });
  }
}
