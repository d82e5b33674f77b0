/** The player's tokens for Lichess, in a file that only they can read. */
import { chmodSync } from 'node:fs';
import * as v from 'valibot';
import { Disk, PRIVATE } from './disk.ts';
import { Documents, plainFormat } from './documents.ts';
import { Notices } from './notices.ts';

const FILE = 'logins.json';
const LOGIN = v.object({ site: v.string(), token: v.pipe(v.string(), v.regex(/^\w+$/)) });
const FORMAT = plainFormat(1, v.object({ logins: v.array(LOGIN) }));

/** A token is found only by the address of the site that issued it. */
export class Logins {
  readonly notices = new Notices();
  private readonly disk: Disk;
  private readonly documents: Documents;

  constructor(folder: string) {
    this.disk = new Disk(folder, PRIVATE);
    this.documents = new Documents(this.disk, this.notices);
  }

  tokenFor(site: string): string | undefined {
    // A copy from a backup may have lost its mode.
    if (this.disk.has(FILE)) this.documents.tryToChange(FILE, (disk) => chmodSync(disk.path(FILE), PRIVATE));
    return this.documents.read(FILE, FORMAT)?.logins.find((login) => login.site === site)?.token;
  }

  /** Without a token, the site's is forgotten. */
  keep(site: string, token?: string): void {
    this.documents.update(FILE, FORMAT, (file) => ({
      logins: [...(file?.logins ?? []).filter((login) => login.site !== site), ...(token ? [{ site, token }] : [])],
    }));
  }
}
