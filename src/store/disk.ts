/** Files under one folder, written so that a kill at any moment leaves the old text or the new. */
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { errorCode, withLock } from './lock.ts';

/** More than the largest game that can be imported takes up, and little enough to parse in a small heap. */
export const MAX_FILE_MB = 32;

/** The mode of a file that only its owner may read. */
export const PRIVATE = 0o600;

const RETRY_MS = 2000;

/** On Windows a rename fails while a virus scanner or an indexer has the file open, so it is tried again. */
export const renameFile = (from: string, to: string): void =>
  stubborn.retry.renameSync({ timeout: RETRY_MS })(from, to);

const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '');

function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** A file's size and time of change, or nothing if it is not there. */
export function stampOf(path: string): string {
  const stats = unlessMissing(() => fs.statSync(path));
  return stats ? `${stats.size} ${stats.mtimeMs}` : '';
}

/** Names are relative, with `/` between folders. Every method throws what the system does. */
export class Disk {
  /** `mode` is for the files that it writes, as in `chmod`. */
  constructor(
    readonly root: string,
    private readonly mode?: number,
  ) {}

  path(name: string): string {
    return join(this.root, name);
  }

  read(name: string): string | undefined {
    return unlessMissing(() => {
      if (fs.statSync(this.path(name)).size > MAX_FILE_MB * 1e6) throw new RangeError(`it is over ${MAX_FILE_MB} MB`);
      return fs.readFileSync(this.path(name), 'utf8');
    });
  }

  has(name: string): boolean {
    return fs.existsSync(this.path(name));
  }

  list(folder: string): string[] {
    return unlessMissing(() => fs.readdirSync(this.path(folder))) ?? [];
  }

  /** With `flush` the text also survives a power cut, at the cost of a wait for the disk. */
  write(name: string, text: string, flush: boolean): void {
    const path = this.path(name);
    const draft = `${path}.${process.pid}.tmp`;
    fs.mkdirSync(dirname(path), { recursive: true });
    try {
      fs.writeFileSync(draft, text, { flush, mode: this.mode });
      renameFile(draft, path);
    } catch (error) {
      unlessMissing(() => fs.unlinkSync(draft));
      throw error;
    }
  }

  remove(name: string): void {
    unlessMissing(() => fs.unlinkSync(this.path(name)));
  }

  /** Moves a file into `damaged/` under a name that nothing there has, and returns its new path. */
  setAside(name: string): string {
    const base = this.path(`damaged/${name.replaceAll('/', '-')}`);
    let path = base;
    for (let copy = 2; fs.existsSync(path); copy++) path = `${base}.${copy}`;
    fs.mkdirSync(dirname(path), { recursive: true });
    renameFile(this.path(name), path);
    return path;
  }

  /** Keeps other copies of the program from changing the file while `action` runs. */
  locked<T>(name: string, action: () => T): T {
    const path = this.path(name);
    fs.mkdirSync(dirname(path), { recursive: true });
    return withLock(`${path}.lock`, action);
  }
}
