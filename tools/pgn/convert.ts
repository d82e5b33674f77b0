/** Rewrites PGN files in export format, with notes and errors on standard error: `convert.ts FILE...` */
import { createReadStream } from 'node:fs';
import { readPgn } from '../../src/engine/notation/pgn/read.ts';
import { makePgn } from '../../src/engine/notation/pgn/write.ts';

for (const file of process.argv.slice(2)) {
  for await (const entry of readPgn(createReadStream(file))) {
    for (const remark of entry.kind === 'game' ? entry.notes : [entry.cause]) {
      console.error(`${file}: game ${entry.number}, line ${entry.line}: ${remark}`);
    }
    if (entry.kind === 'game') process.stdout.write(makePgn(entry.game));
    else process.exitCode = 1;
  }
}
