import { readFileSync } from 'node:fs';
import { readPgn } from '../../src/chess/pgn/read.ts';
import { assertPlain, type Target } from './target.ts';

/** A character stands for a byte. */
export const packed: Target = {
  samples: ['zst', 'gz', 'bz2', 'zip'].map((kind) => readFileSync(`test/fixtures/packed/games.pgn.${kind}`, 'latin1')),
  async read(text) {
    for await (const entry of readPgn([Buffer.from(text, 'latin1')])) {
      if (entry.kind === 'error') assertPlain(entry.cause);
    }
  },
};
