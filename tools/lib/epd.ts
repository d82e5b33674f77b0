import { readFileSync } from 'node:fs';

export interface EpdLine {
  readonly fen: string;
  /** Such as `bm` to `Qg6`, or `D4` to `197281`. */
  readonly operations: ReadonlyMap<string, string>;
}

export function readEpd(file: string): EpdLine[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const fen = /^(\S+ ){3}\S+( \d+ \d+)?/.exec(line)?.[0] ?? line;
      const operations = [...line.slice(fen.length).matchAll(/(\w+) ([^;]*)/g)];
      return { fen, operations: new Map(operations.map(([, name, value]) => [name, value.trim()])) };
    });
}
