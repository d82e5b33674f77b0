/** The command that starts an outside engine: a file, or a program and its arguments. */
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** Double quotes go around a word that holds spaces. */
export function wordsOf(command: string): string[] {
  if (isFile(command)) return [command];
  return (command.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"(.*)"$/, '$1'));
}

/**
 * The command as it works from any folder: files in the current one get their full paths. An argument is taken
 * for a file only if it has a dot or a slash, since a plain word such as `uci` may match one by chance.
 */
export function withFullPaths(command: string): string {
  if (isFile(command)) return resolve(command);
  return wordsOf(command)
    .map((word, index) => ((index === 0 || /[./\\]/.test(word)) && isFile(word) ? resolve(word) : word))
    .map((word) => (/^\S+$/.test(word) ? word : `"${word}"`))
    .join(' ');
}
