import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { InputError } from '../chess/errors.ts';
import type { InputFile } from '../records/input-file.ts';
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

/** Undoes what a terminal adds to a path that is dragged into it. On Windows a backslash parts folders. */
function unquoted(typed: string): string {
  if (process.platform === 'win32') return typed.replace(/^(?:& )?(["'])(.*)\1$/, '$2');
  return typed.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, (_, single, double, escaped) => single ?? double ?? escaped);
}

/** For a path typed at our own prompt, which no shell has read. A file of exactly that name comes first. */
export async function openTyped(typed: string, flags: ReadFlags): Promise<InputFile> {
  const paths = [typed, unquoted(typed)].map((path) =>
    path.startsWith('file:///') ? fileURLToPath(path) : path.replace(/^~(?=[/\\])/, homedir),
  );
  // In quotes, a dash is a file's name: the prompt itself is standard input.
  const path = paths.find((one) => existsSync(one)) ?? paths[1];
  return openInput(path === '-' && typed !== '-' ? './-' : path, flags);
}
