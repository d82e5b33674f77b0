/** From bytes in any of the encodings that PGN files come in, to lines of text. */
import { isUtf8 } from 'node:buffer';
import { PgnFault } from './fault.ts';
import { LIMITS } from './limits.ts';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export const LINE_END = /\r\n|\n|\r/;
const HEAD_SIZE = 256;
const PIECE_SIZE = 65_536;
/** The first bytes of gzip, zip, Zstandard, bzip2, xz and 7-Zip files. */
const COMPRESSED = /^(1f8b|504b0304|28b52ffd|425a683.3141|fd377a58|377abcaf)/;
/** Bytes 0x80 to 0x9f of Windows-1252, which some versions of Node decode as control characters. */
const WINDOWS_1252 = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';

/** Pieces of bounded size, the first of them long enough to tell the encoding by. */
async function* piecesOf(bytes: Bytes): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += PIECE_SIZE) {
      const piece: Buffer = Buffer.concat([...(head ? [head] : []), chunk.subarray(at, at + PIECE_SIZE)]);
      head = head && piece.length < HEAD_SIZE ? piece : undefined;
      if (!head) yield piece;
    }
  }
  if (head) yield head;
}

/** Undefined for the encodings that spell ASCII in single bytes. */
function wideEncodingOf(head: Buffer): string | undefined {
  const start = head.toString('hex', 0, 6);
  if (COMPRESSED.test(start)) throw new PgnFault(1, 'the file is compressed: unpack it first');
  if (/^(fffe0000|0000feff)/.test(start)) throw new PgnFault(1, 'the file is in UTF-32: save it as UTF-8');
  const zeros = [0, 1].map((parity) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length);
  const isWide = (parity: number): boolean => zeros[parity] > head.length / 4 + zeros[1 - parity];
  if (start.startsWith('fffe') || isWide(1)) return 'utf-16le';
  if (start.startsWith('feff') || isWide(0)) return 'utf-16be';
  if (head.subarray(0, 16).includes(0)) throw new PgnFault(1, 'the file is not text');
  return undefined;
}

/** Each line is judged alone, since files that were joined together mix UTF-8 and Latin-1. */
function decodeLine(bytes: string): string {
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

/** Lines in batches. One that is over the limit is cut, but stays over it. Throws a `PgnFault` unless it is text. */
export async function* linesOf(bytes: Bytes, encoding?: string): AsyncGenerator<string[]> {
  let unfinished = '';
  let isAfterReturn = false;
  for await (const text of narrowBytes(bytes, encoding)) {
    if (text === '') continue;
    const lines = (isAfterReturn && text.startsWith('\n') ? text.slice(1) : text).split(LINE_END);
    isAfterReturn = text.endsWith('\r');
    lines[0] = unfinished.length > LIMITS.line ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() as string;
    yield lines.map(decodeLine);
  }
  yield [decodeLine(unfinished)];
}
