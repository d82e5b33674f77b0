import type { Readable } from 'node:stream';
import type { Key } from '../input/key.ts';
import { KeyDecoder } from './key-decoder.ts';

/** How long an escape waits for the rest of its sequence. A slow link can part them. */
const ESCAPE_WAIT_MS = 120;

/** Reads keys until the returned function is called. */
export function readKeys(input: Readable, onKey: (key: Key) => void): () => void {
  const decoder = new KeyDecoder();
  let timer: NodeJS.Timeout | undefined;
  const onData = (chunk: string): void => {
    clearTimeout(timer);
    const keys = decoder.decode(chunk);
    if (decoder.isUndecided) timer = setTimeout(() => decoder.flush().forEach(onKey), ESCAPE_WAIT_MS);
    keys.forEach(onKey);
  };
  input.setEncoding('utf8').on('data', onData).resume();
  return () => {
    clearTimeout(timer);
    input.off('data', onData).pause();
  };
}
