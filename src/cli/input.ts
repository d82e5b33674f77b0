import { open } from 'node:fs/promises';
import { homedir } from 'node:os';
import { InputError } from '../chess/errors.ts';
import type { InputFile } from '../session/services.ts';
import { errorCode } from '../store/lock.ts';
import { causeOf } from '../store/notices.ts';
import { type ReadFlags, readOptionsOf } from './read-flags.ts';

/** Opens a file that the player named, or standard input for `-`. Throws an `InputError` with the cause. */
export async function openInput(path: string, flags: ReadFlags = {}): Promise<InputFile> {
  const options = readOptionsOf(flags);
  if (path === '-') return { name: 'standard input', chunks: process.stdin, options };
  try {
    const file = await open(path);
    const stats = await file.stat();
    if (!stats.isDirectory())
      return { name: path, chunks: file.createReadStream(), size: stats.isFile() ? stats.size : undefined, options };
    await file.close();
  } catch (error) {
    throw new InputError(
      `can't read ${path}: ${errorCode(error) === 'ENOENT' ? 'there is no such file' : causeOf(error)}`,
    );
  }
  throw new InputError(`can't read ${path}: it is a folder`);
}

/** For a path typed at our own prompt, where no shell has put the home folder in place of `~`. */
export const openTyped = (path: string, flags: ReadFlags): Promise<InputFile> =>
  openInput(path.replace(/^~(?=[/\\])/, homedir), flags);
