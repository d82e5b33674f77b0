/** Versioned JSON files. What can't be written is held in memory, so the program goes on without a disk. */

import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { digestOf } from '../records/digest.ts';
import { type Disk, stampOf } from './disk.ts';
import { errorCode } from './lock.ts';
import { causeOf, type Notices } from './notices.ts';

export interface Reader<T> {
  readonly version: number;
  /** Throws if the file's fields are not of this format. */
  decode(fields: unknown): T;
}

export interface Format<T> extends Reader<T> {
  encode(value: T): object;
}

/** Whatever a name is made from, it can't leave its folder. */
const KEY = /^[a-z0-9][a-z0-9-]{0,63}$/;
const FILES_BETWEEN_PAUSES = 200;
const Versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export const isKey = (text: string): boolean => KEY.test(text);

export function fileOf(folder: string, key: string): string {
  if (!isKey(key)) throw new RangeError(`"${key}" can't name a file`);
  return `${folder}/${key}.json`;
}

export const plainFormat = <T extends object>(version: number, schema: v.GenericSchema<unknown, T>): Format<T> => ({
  version,
  decode: (fields) => v.parse(schema, fields),
  encode: (value) => value,
});

/** An editor may have put a byte order mark in front. */
export const parseJson = (text: string): Record<string, unknown> => JSON.parse(text.replace(/^\uFEFF/, ''));

function faultOf(error: unknown): string {
  if (error instanceof SyntaxError) return 'it is not whole JSON';
  const field = v.isValiError(error) ? v.getDotPath(error.issues[0]) : undefined;
  return field ? `its "${field}" is not valid` : causeOf(error);
}

export class Documents {
  private readonly unsaved = new Map<string, string>();
  /** Files that must stay as they are: newer ones, and those that could not be read or moved. */
  private readonly untouchable = new Set<string>();

  /** Without a disk, nothing outlasts the run. */
  constructor(
    readonly disk: Disk | undefined,
    private readonly notices: Notices,
  ) {}

  read<T>(name: string, format: Reader<T>): T | undefined {
    const text = this.textOf(name);
    return text === undefined ? undefined : this.decode(name, format, () => parseJson(text));
  }

  /** Checks the fields that `load` reads from a file. A damaged file is set aside, and a newer one is left alone. */
  decode<T>(name: string, format: Reader<T>, load: () => unknown): T | undefined {
    try {
      const fields = load();
      if (v.parse(Versioned, fields).version <= format.version) return format.decode(fields);
      this.leave(name, 'was written by a newer chess-coach');
    } catch (error) {
      if (errorCode(error)) this.leave(name, `can't be read (${causeOf(error)})`);
      else this.setAside(name, faultOf(error));
    }
    return undefined;
  }

  /** What `use` makes of each file in a folder, or of those with these keys. The screen can draw meanwhile. */
  async readAll<T, U>(
    folder: string,
    format: Reader<T>,
    use: (value: T, key: string) => U,
    keys = this.keys(folder),
  ): Promise<U[]> {
    const all: U[] = [];
    for (const [index, key] of keys.entries()) {
      if (index % FILES_BETWEEN_PAUSES === FILES_BETWEEN_PAUSES - 1) await setImmediate();
      const value = this.read(fileOf(folder, key), format);
      if (value !== undefined) all.push(use(value, key));
    }
    return all;
  }

  has(name: string): boolean {
    return this.unsaved.has(name) || (this.disk?.has(name) ?? false);
  }

  /** Changes whenever the file does. */
  stampOf(name: string): string {
    const held = this.unsaved.get(name);
    return held === undefined ? stampOf(this.disk?.path(name) ?? name) : digestOf(held);
  }

  keys(folder: string): string[] {
    const held = [...this.unsaved.keys()].filter((name) => name.startsWith(`${folder}/`));
    const files = new Set([...this.filesIn(folder), ...held.map((name) => name.slice(folder.length + 1))]);
    return [...files].flatMap((file) => (file.endsWith('.json') ? file.slice(0, -5) : [])).filter(isKey);
  }

  /** Read the file first, or a damaged or newer one is overwritten. False if it is only held in memory. */
  write<T>(name: string, format: Format<T>, value: T, { flush = true } = {}): boolean {
    const text = `${JSON.stringify({ version: format.version, ...format.encode(value) })}\n`;
    const isWritten = this.tryToChange(name, (disk) => disk.write(name, text, flush));
    if (isWritten) this.unsaved.delete(name);
    else this.unsaved.set(name, text);
    return isWritten || !this.disk;
  }

  /** Reads and rewrites a file with no other copy of the program in between. Undefined leaves it as it is. */
  update<T>(name: string, format: Format<T>, change: (old: T | undefined) => T | undefined): void {
    this.locked(name, () => {
      const value = change(this.read(name, format));
      if (value !== undefined) this.write(name, format, value);
    });
  }

  /** Runs `action` even where no lock can be taken, since nothing can be written there either. */
  locked(name: string, action: () => void): void {
    let hasRun = false;
    try {
      this.disk?.locked(name, () => {
        hasRun = true;
        action();
      });
    } catch (error) {
      if (hasRun) throw error;
    }
    if (!hasRun) action();
  }

  /** False if it is still there, as a newer file stays. */
  remove(name: string, format: Reader<unknown>): boolean {
    this.read(name, format);
    this.unsaved.delete(name);
    if (this.disk?.has(name)) this.tryToChange(name, (disk) => disk.remove(name));
    return !this.has(name);
  }

  tryToChange(name: string, change: (disk: Disk) => void): boolean {
    if (!this.disk || this.untouchable.has(name)) return false;
    try {
      change(this.disk);
      return true;
    } catch (error) {
      this.notices.add(
        `Your games and settings aren't being saved: can't write in ${this.disk.root} (${causeOf(error)}).`,
      );
      return false;
    }
  }

  private textOf(name: string): string | undefined {
    try {
      return this.unsaved.get(name) ?? this.disk?.read(name);
    } catch (error) {
      this.leave(name, `can't be read (${causeOf(error)})`);
      return undefined;
    }
  }

  private filesIn(folder: string): string[] {
    try {
      return this.disk?.list(folder) ?? [];
    } catch (error) {
      this.leave(folder, `can't be read (${causeOf(error)})`);
      return [];
    }
  }

  private leave(name: string, why: string): void {
    this.untouchable.add(name);
    this.notices.add(`${this.disk?.path(name) ?? name} ${why}. It is left as it is, and nothing is saved to it.`);
  }

  private setAside(name: string, fault: string): void {
    try {
      this.notices.add(`${name} is damaged: ${fault}. It was set aside as ${this.disk?.setAside(name)}.`);
    } catch {
      this.leave(name, `is damaged: ${fault}`);
    }
  }
}
