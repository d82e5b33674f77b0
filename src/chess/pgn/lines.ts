/** From bytes in any of the encodings that PGN files come in, to lines of text. */
import { isUtf8 } from 'node:buffer';
import { PgnFault } from './fault.ts';
import { LIMITS } from './limits.ts';
import { type Extension, unpacked } from './unpack.ts';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export const LINE_END = /\r\n|\n|\r/;
const HEAD_SIZE = 256;
const PIECE_SIZE = 65_536;
/** The first bytes of xz, 7-Zip and RAR files, which `unpacked` leaves as they are. */
const COMPRESSED = /^(fd377a58|377abcaf|526172211a07)/;
/** Bytes 0x80 to 0x9f of Windows-1252, which some versions of Node decode as control characters. */
const WINDOWS_1252 = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';

/** Pieces of bounded size, the first of them long enough to tell the packing or the encoding by. */
async function* piecesOf(bytes: Bytes): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  try {
    for await (const chunk of bytes) {
      for (let at = 0; at < chunk.length; at += PIECE_SIZE) {
        const piece: Buffer = Buffer.concat([...(head ? [head] : []), chunk.subarray(at, at + PIECE_SIZE)]);
        head = head && piece.length < HEAD_SIZE ? piece : undefined;
        if (!head) yield piece;
      }
    }
  } finally {
    // Also where the file breaks off within it.
    if (head) yield head;
  }
}

/** Undefined for the encodings that spell ASCII in single bytes. */
function wideEncodingOf(head: Buffer): string | undefined {
  const start = head.toString('hex', 0, 6);
  if (COMPRESSED.test(start))
    throw new PgnFault(1, 'the file is compressed, but not as .zst, .gz, .bz2 or .zip: unpack it first');
  if (/^(fffe0000|0000feff)/.test(start)) throw new PgnFault(1, 'the file is in UTF-32: save it as UTF-8');
  const zeros = [0, 1].map((parity) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length);
  const isWide = (parity: number): boolean => zeros[parity] > head.length / 4 + zeros[1 - parity];
  if (start.startsWith('fffe') || isWide(1)) return 'utf-16le';
  if (start.startsWith('feff') || isWide(0)) return 'utf-16be';
  if (head.subarray(0, 16).includes(0)) throw new PgnFault(1, 'the file is not text');
  return undefined;
}

/** Each line is judged alone, since files that were joined together mix UTF-8 and Latin-1. */
export function decodeLine(bytes: string): string {
  if (bytes.length > LIMITS.line || !/[\x80-\xff]/.test(bytes)) return bytes;
  const buffer = Buffer.from(bytes, 'latin1');
  if (isUtf8(buffer)) return buffer.toString();
  return bytes.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252[byte.charCodeAt(0) - 0x80]);
}

/** The bytes of the file, a character for each, with UTF-16 or the named encoding turned into UTF-8. */
async function* narrowBytes(bytes: Bytes, named: string | undefined): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let isFirst = true;
  for await (const piece of piecesOf(bytes)) {
    const encoding = isFirst && (named ?? wideEncodingOf(piece.subarray(0, HEAD_SIZE)));
    if (encoding) decoder = new TextDecoder(encoding);
    isFirst = false;
    yield (decoder ? Buffer.from(decoder.decode(piece, { stream: true })) : piece).toString('latin1');
  }
}

/**
 * The lines of a file, packed or not, in batches. One that is over the limit is cut, but stays over it.
 * Throws a `PgnFault` unless it is text, or after the last whole line of a packed file that breaks off.
 */
export async function* linesOf(bytes: Bytes, extension: Extension, encoding?: string): AsyncGenerator<string[]> {
  let unfinished = '';
  let isAfterReturn = false;
  let count = 0;
  try {
    for await (const text of narrowBytes(unpacked(piecesOf(bytes), extension), encoding)) {
      if (text === '') continue;
      const lines = (isAfterReturn && text.startsWith('\n') ? text.slice(1) : text).split(LINE_END);
      isAfterReturn = text.endsWith('\r');
      lines[0] = unfinished.length > LIMITS.line ? unfinished : unfinished + lines[0];
      unfinished = lines.pop() as string;
      count += lines.length;
      yield lines.map(decodeLine);
    }
  } catch (fault) {
    throw fault instanceof PgnFault ? new PgnFault(count + 1, fault.cause) : fault;
  }
  yield [decodeLine(unfinished)];
}
