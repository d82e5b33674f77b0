import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../chess/errors.ts';
import type { Reference } from '../records/explorer.ts';
import type { InputFile } from '../records/input-file.ts';
import { errorCode } from '../store/lock.ts';
import { causeOf } from '../store/notices.ts';
import { OutputFile } from './output-file.ts';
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
function pathOf(typed: string): string {
  const paths = [typed, unquoted(typed)].map((path) =>
    path.startsWith('file:///') ? fileURLToPath(path) : path.replace(/^~(?=[/\\])/, homedir),
  );
  // In quotes, a dash is a file's name: the prompt itself is standard input.
  const path = paths.find((one) => existsSync(one)) ?? paths[1];
  return path === '-' && typed !== '-' ? './-' : path;
}

export const openTyped = (typed: string, flags: ReadFlags): Promise<InputFile> => openInput(pathOf(typed), flags);

export function referenceTo(path: string, flags: ReadFlags): Reference {
  return {
    path: path === '-' ? path : resolve(path),
    options: readOptionsOf(flags),
    open: () => openInput(path, flags),
  };
}

export const referenceTyped = (typed: string, flags: ReadFlags): Reference => referenceTo(pathOf(typed), flags);

export async function writeTyped(typed: string, text: string): Promise<{ path: string; kept?: string }> {
  const path = pathOf(typed);
  let kept: string | undefined;
  const file = new OutputFile(path, (sentence) => (kept = `${sentence}.`));
  await file.write(text);
  await file.close();
  return { path: resolve(path), kept };
}
