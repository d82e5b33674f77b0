import type { Readable } from 'node:stream';
import { KeyDecoder, type Received } from './key-decoder.ts';

/** Reads keys until the returned function is called. */
export function readKeys(input: Readable, onKey: (key: Received) => void): () => void {
  const decoder = new KeyDecoder();
  let timer: NodeJS.Timeout | undefined;
  const onData = (chunk: string): void => {
    clearTimeout(timer);
    const keys = decoder.decode(chunk);
    const { patience } = decoder;
    if (patience) timer = setTimeout(() => decoder.flush().forEach(onKey), patience);
    keys.forEach(onKey);
  };
  input.setEncoding('utf8').on('data', onData).resume();
  return () => {
    clearTimeout(timer);
    input.off('data', onData).pause();
  };
}
