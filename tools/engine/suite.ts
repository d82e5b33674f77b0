/**
 * Counts the positions of an EPD file in which Master plays a listed best move, and none listed to avoid.
 *
 *   npm run bench:suite -- FILE [--movetime 1000 | --nodes N]
 */
import { parseArgs } from 'node:util';
import { parseFen } from '../../src/chess/notation/fen.ts';
import { makeSan, parseSan } from '../../src/chess/notation/san.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { DEFAULT_HASH_MB } from '../../src/engine/search/searcher.ts';
import { WorkerEngine } from '../../src/engine/worker/engine.ts';
import { readEpd } from '../lib/epd.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { movetime: { type: 'string', default: '1000' }, nodes: { type: 'string' } },
});
const limits = values.nodes ? { nodes: Number(values.nodes) } : { movetime: Number(values.movetime) };
const lines = positionals.flatMap(readEpd);
const engine = new WorkerEngine();

let solved = 0;
for (const { fen, operations } of lines) {
  const position = parseFen(fen);
  await engine.run('reset', { hashMegabytes: DEFAULT_HASH_MB });
  const { move } = await engine.choose({ game: Game.from(position), level: 'master', seed: 1, useBook: false, limits });
  const isListed = (name: string): boolean | undefined =>
    operations
      .get(name)
      ?.split(' ')
      .some((san) => parseSan(position, san) === move);
  if (isListed('bm') !== false && !isListed('am')) solved++;
  else console.log(`${operations.get('id') ?? fen}: played ${makeSan(position, move)}`);
}
console.log(`${solved} of ${lines.length} solved`);
