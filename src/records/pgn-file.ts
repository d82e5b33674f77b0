import { InputError } from '../chess/errors.ts';
import type { PgnEntry } from '../chess/pgn/entries.ts';
import { readPgn } from '../chess/pgn/read.ts';
import { printable } from '../chess/text.ts';
import type { InputFile } from './input-file.ts';
import { Reading } from './input-file.ts';

export interface FileListener {
  /** A game that can't be read, or something odd in one that can: by file, number, line and cause. */
  onFault(text: string): void;
  /** How much of the file has been read, from 0 to 1; undefined where its size is not known. */
  onProgress?(share: number | undefined): void;
}

/** The games of a PGN file, good and bad. Throws if it has none of either. `gamesBefore` are those that `fromLine` passes over. */
export async function* entriesOf(
  file: InputFile,
  { onFault, onProgress }: FileListener,
  gamesBefore = 0,
): AsyncGenerator<PgnEntry> {
  const reading = new Reading(file);
  const name = printable(file.name);
  let isEmpty = true;
  for await (const entry of readPgn(reading.chunks(), file.options)) {
    isEmpty = false;
    for (const fault of entry.kind === 'error' ? [entry.cause] : entry.notes)
      onFault(`${name}: game ${gamesBefore + entry.number}, line ${entry.line}: ${fault}`);
    yield entry;
    onProgress?.(reading.share);
  }
  if (isEmpty) throw new InputError(`there is no game in ${name}`);
}
