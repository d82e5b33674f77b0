import { createHash } from 'node:crypto';
import { createReadStream, realpathSync, statSync } from 'node:fs';
import { InputError } from '../../chess/errors.ts';
import { printable } from '../../chess/text.ts';
import { digestOf } from '../../records/digest.ts';
import type { Explorer, Reference } from '../../records/explorer.ts';
import type { InputFile } from '../../records/input-file.ts';
import { entriesOf } from '../../records/pgn-file.ts';
import { type Disk, stampOf } from '../disk.ts';
import { Batch, GAMES_A_BATCH, PositionIndex } from './position-index.ts';

/** What was indexed, and how far. */
interface Progress {
  readonly stamp: string;
  readonly size: number;
  readonly hash: string;
  /** Where the last indexed game starts, and its number in the file. It is read again, as it may have grown. */
  readonly line: number;
  readonly number: number;
  /** How many games before that one could not be read, and whether it could. */
  readonly unread: number;
  readonly isLastRead: boolean;
  readonly isWhole: boolean;
}

async function hashOf(path: string, size: number): Promise<string> {
  const hash = createHash('sha1');
  if (size > 0) for await (const chunk of createReadStream(path, { end: size - 1 })) hash.update(chunk);
  return hash.digest('hex');
}

const fromLine = (file: InputFile, line: number): InputFile => ({
  ...file,
  options: { ...file.options, fromLine: line },
});

/** A file that has only grown at its end is indexed from there on. One that is not a plain file is indexed in memory. */
export function referenceExplorer(disk: Disk | undefined, { path, options, open }: Reference): Explorer {
  const isPlain = path !== '-' && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  const { encoding, letters } = options;
  const index = new PositionIndex(
    isPlain ? disk : undefined,
    digestOf(`${isPlain && realpathSync(path)} ${encoding} ${letters}`),
  );

  const update: Explorer['update'] = async (listener, signal) => {
    let state = index.state();
    let known: Progress | undefined = state ? JSON.parse(state) : undefined;
    const [stamp, size] = isPlain ? [stampOf(path), statSync(path).size] : ['', 0];
    if (known?.isWhole && known.stamp === stamp) return known.unread + Number(!known.isLastRead);
    if (known && known.hash !== (await hashOf(path, known.size))) {
      index.clear();
      [state, known] = ['', undefined];
    }
    const hash = await hashOf(path, size);
    let [batch, line, number] = [new Batch(), known?.line ?? 1, known?.number ?? 1];
    let [unread, isLastRead] = [known?.unread ?? 0, true];
    let gone = known ? [index.contents().get(String(line))?.number ?? 0] : [];
    const flush = (isWhole: boolean): boolean => {
      const next = JSON.stringify({ stamp, size, hash, line, number, unread, isLastRead, isWhole });
      const isWritten = index.write(batch, gone, state, next);
      [batch, gone, state] = [new Batch(), [], next];
      return isWritten;
    };
    const before = number - 1;
    for await (const entry of entriesOf(fromLine(await open(), line), listener, before)) {
      signal?.throwIfAborted();
      [line, number] = [entry.firstLine, before + entry.number];
      [unread, isLastRead] = [unread + Number(!isLastRead), entry.kind === 'game'];
      if (entry.kind === 'game') batch.add({ tree: entry.game, place: String(line) });
      if (batch.rows.length === GAMES_A_BATCH && !flush(false)) return update(listener, signal);
    }
    return flush(true) ? unread + Number(!isLastRead) : update(listener, signal);
  };

  return {
    update,
    at: (position) => index.at(position),
    describe: (numbers) => index.describe(numbers),
    async read({ place }) {
      for await (const entry of entriesOf(fromLine(await open(), Number(place)), { onFault() {} })) {
        if (entry.kind === 'game') return entry.game;
        break;
      }
      throw new InputError(`That game is no longer in ${printable(path)}.`);
    },
  };
}
