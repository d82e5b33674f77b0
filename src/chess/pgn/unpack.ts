/** Packed files, as Lichess and TWIC ship them, unpacked as they arrive. A library is loaded when a file needs it. */
import type { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { PgnFault, quoted } from './fault.ts';

/** Of the files in a zip, those with this ending are read. */
export type Extension = '.pgn' | '.csv';

/** Takes the next packed bytes, or none at the end of the file. Throws if they are damaged, or end too soon. */
type Feed = (bytes?: Uint8Array) => void | Promise<void>;
type Unpacker = (emit: (bytes: Uint8Array) => void, extension: Extension) => Promise<Feed>;

/** Packed bytes are fed this many at a time, so that what they unpack to stays small. */
const FEED_SIZE = 4096;
/** Unpacked bytes are passed on this many at a time. Keys and signals are heard in between. */
const PIECE_SIZE = 65_536;
/** Bytes that one feed may unpack to. The most for real games is a few megabytes, from bzip2. */
const MOST_AT_ONCE = 200_000_000;
/** The methods that fflate knows: stored and deflated. */
const ZIP_METHODS = [0, 8];
const NOTHING = new Uint8Array(0);
const NEW_LINE = Uint8Array.of(10);

const zstd: Unpacker = async (emit) => {
  const stream = new (await import('fzstd')).Decompress(emit);
  return (bytes) => stream.push(bytes ?? NOTHING, !bytes);
};

const gzip: Unpacker = async (emit) => {
  const stream = (await import('node:zlib')).createGunzip().on('data', emit);
  let settle: (error?: Error | null) => void;
  stream.on('error', (error) => settle(error)).on('end', () => settle());
  return (bytes) =>
    new Promise((resolve, reject) => {
      settle = (error) => (error ? reject(error) : resolve());
      // Padding after the packed data ends the stream early.
      if (stream.readableEnded) resolve();
      else if (bytes) stream.write(bytes, settle);
      else stream.end();
    });
};

/** This stream does its work within each call, and throws from it, since nothing listens for errors. */
const bzip2: Unpacker = async (emit) => {
  const stream: Pick<Duplex, 'write' | 'end'> = (await import('unbzip2-stream')).default().on('data', emit);
  return (bytes) => void (bytes ? stream.write(bytes) : stream.end());
};

const zip: Unpacker = async (emit, extension) => {
  const { Unzip, UnzipInflate } = await import('fflate');
  let hasWanted = false;
  let other: string | undefined;
  const stream = new Unzip((file) => {
    // macOS adds a hidden file of the same ending for each real one.
    const isWanted = file.name.toLowerCase().endsWith(extension) && !/(^|\/)\._/.test(file.name);
    const isKnown = ZIP_METHODS.includes(file.compression);
    if (isWanted && !isKnown) throw new PgnFault(1, 'the zip is packed by a rare method: unpack it first');
    if (isWanted && hasWanted) emit(NEW_LINE);
    hasWanted ||= isWanted;
    if (!isWanted && !file.name.endsWith('/')) other ??= file.name;
    file.ondata = (error, bytes) => {
      if (!isWanted) return;
      if (error) throw error;
      emit(bytes);
    };
    // A file that is not started would be held in memory.
    if (isKnown) file.start();
  });
  stream.register(UnzipInflate);
  return (bytes) => {
    stream.push(bytes ?? NOTHING, !bytes);
    if (!bytes && !hasWanted)
      throw new PgnFault(1, `the zip has no ${extension} file${other ? `; it starts with ${quoted(other)}` : ''}`);
  };
};

/** By a file's first bytes, in hex. `pzstd` starts with a frame that is to be skipped. */
const UNPACKERS: readonly (readonly [RegExp, Unpacker])[] = [
  [/^(28b52ffd|5.2a4d18)/, zstd],
  [/^1f8b/, gzip],
  [/^425a683.(3141|1772)/, bzip2],
  [/^504b0304/, zip],
];
/** A zip whose first file has the lowest bit of its flags set. */
const WITH_PASSWORD = /^504b0304.{5}[13579bdf]/;

/** Returns a function that feeds bytes, or the end, and yields all that they unpack to, even if it then throws. */
async function start(unpacker: Unpacker, extension: Extension): Promise<(bytes?: Buffer) => AsyncGenerator<Buffer>> {
  const ready: Buffer[] = [];
  let size = 0;
  const feed = await unpacker((bytes) => {
    size += bytes.length;
    if (size > MOST_AT_ONCE) throw new PgnFault(1, 'the file is packed too tightly to read as it is: unpack it first');
    for (let at = 0; at < bytes.length; at += PIECE_SIZE) ready.push(Buffer.from(bytes.subarray(at, at + PIECE_SIZE)));
  }, extension);
  return async function* (bytes) {
    let fault: PgnFault | undefined;
    size = 0;
    try {
      await feed(bytes);
    } catch (error) {
      fault =
        error instanceof PgnFault ? error : new PgnFault(1, 'the file is cut short or damaged: download it again');
    }
    for (const piece of ready.splice(0)) yield await setImmediate(piece);
    if (fault) throw fault;
  };
}

/**
 * The bytes that a packed file holds; those of any other file as they are. The first piece must show what it is.
 * Throws a `PgnFault` after the last byte that can be unpacked, if that is not the end.
 */
export async function* unpacked(pieces: AsyncIterable<Buffer>, extension: Extension): AsyncGenerator<Buffer> {
  let unpack: Awaited<ReturnType<typeof start>> | undefined;
  let head: string | undefined;
  for await (const piece of pieces) {
    if (head === undefined) {
      head = piece.toString('hex', 0, 8);
      if (WITH_PASSWORD.test(head)) throw new PgnFault(1, 'the zip has a password: unpack it first');
      const unpacker = UNPACKERS.find(([mark]) => mark.test(head as string))?.[1];
      unpack = unpacker && (await start(unpacker, extension));
    }
    if (!unpack) yield piece;
    else for (let at = 0; at < piece.length; at += FEED_SIZE) yield* unpack(piece.subarray(at, at + FEED_SIZE));
  }
  if (unpack) yield* unpack();
}
