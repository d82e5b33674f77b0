import { InputError } from '../../chess/errors.ts';
import { readPgn } from '../../chess/pgn/read.ts';
import type { PgnEntry } from '../../chess/pgn/tree.ts';
import { printable } from '../../chess/text.ts';
import type { InputFile } from '../services.ts';

export interface FileListener {
  /** A game that can't be read, or something odd in one that can: by file, number, line and cause. */
  onFault(text: string): void;
  onBytes?(read: number): void;
}

/** The games of a PGN file, good and bad. Throws if it has none of either. */
export async function* entriesOf(file: InputFile, { onFault, onBytes }: FileListener): AsyncGenerator<PgnEntry> {
  async function* counted(): AsyncGenerator<Uint8Array> {
    let read = 0;
    for await (const chunk of file.chunks) {
      yield chunk;
      read += chunk.length;
      onBytes?.(read);
    }
  }
  const name = printable(file.name);
  let isEmpty = true;
  for await (const entry of readPgn(counted(), file.options)) {
    isEmpty = false;
    for (const fault of entry.kind === 'error' ? [entry.cause] : entry.notes)
      onFault(`${name}: game ${entry.number}, line ${entry.line}: ${fault}`);
    yield entry;
  }
  if (isEmpty) throw new InputError(`there is no game in ${name}`);
}
