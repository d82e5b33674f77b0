/** One SQLite file that holds nothing of the player's own, so that whatever goes wrong with it, it is made anew. */
import { existsSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Sqlite from 'node-sqlite3-wasm';
import type { Disk } from '../disk.ts';
import { errorCode } from '../lock.ts';

const { Database, SQLite3Error }: typeof Sqlite = createRequire(import.meta.url)('#sqlite');

export type Connection = Sqlite.Database;

/** The index has been thrown away, so what was known of its contents no longer holds. */
export class IndexLost extends Error {}

export class IndexFile {
  /** For a guest, or a home that can't be written in. */
  private memory: Connection | undefined;

  constructor(
    private readonly disk: Disk | undefined,
    private readonly name: string,
    private readonly schema: string,
  ) {}

  /** One transaction, with no other copy of the program in between. */
  use<T>(work: (database: Connection) => T): T {
    const { disk, name } = this;
    if (disk && !this.memory) {
      try {
        return disk.locked(`${name}.use`, () => this.onDisk(disk.path(name), work));
      } catch (error) {
        if (!errorCode(error)) throw error;
      }
    }
    this.memory ??= new Database();
    return this.transaction(this.memory, work);
  }

  private onDisk<T>(path: string, work: (database: Connection) => T): T {
    const discard = (): void => {
      for (const suffix of ['', '-journal', '.lock']) rmSync(path + suffix, { force: true, recursive: true });
    };
    // SQLite's own lock is left only by a program that was killed as it wrote.
    if (existsSync(`${path}.lock`)) discard();
    const database = new Database(path);
    try {
      try {
        database.exec('PRAGMA synchronous = OFF');
        return this.transaction(database, work);
      } finally {
        database.close();
      }
    } catch (error) {
      if (!(error instanceof SQLite3Error)) throw error;
      discard();
      throw new IndexLost(`the explorer's index could not be used (${error.message}), and will be made anew`);
    }
  }

  private transaction<T>(database: Connection, work: (database: Connection) => T): T {
    database.exec(`BEGIN; ${this.schema}`);
    try {
      const result = work(database);
      database.exec('COMMIT');
      return result;
    } finally {
      if (database.inTransaction) database.exec('ROLLBACK');
    }
  }
}
