/**
 * Has an engine play each position of an EPD file. It counts those in which it plays a listed best move and none listed
 * to avoid, and where `c9` lists good moves and `c8` their points, the points too.
 *
 *   npm run bench:suite -- FILE [--movetime 1000 | --nodes N] [--engine 'node dist/chess.js uci']
 */
import { parseArgs } from 'node:util';
import { parseFen } from '../../src/chess/notation/fen.ts';
import { parseSan } from '../../src/chess/notation/san.ts';
import { parseUciMove } from '../../src/chess/notation/uci-move.ts';
import { readEpd } from '../lib/epd.ts';
import { Peer } from '../lib/peer.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    movetime: { type: 'string', default: '1000' },
    nodes: { type: 'string' },
    engine: { type: 'string', default: 'node dist/chess.js uci' },
  },
});
const limits = values.nodes ? `nodes ${values.nodes}` : `movetime ${values.movetime}`;
const lines = positionals.flatMap(readEpd);
const engine = new Peer(values.engine, { 'Move Overhead': 0 });

let [solved, points, mostPoints] = [0, 0, 0];
for (const { fen, operations } of lines) {
  const position = parseFen(fen);
  await engine.ask('ucinewgame\nisready', 'readyok');
  const { move = '' } = await engine.search(`fen ${fen}`, limits);
  const listOf = (name: string): string[] | undefined => operations.get(name)?.replaceAll('"', '').split(' ');
  const isListed = (name: string): boolean | undefined =>
    listOf(name)?.some((san) => parseSan(position, san) === parseUciMove(position, move));
  if (isListed('bm') !== false && !isListed('am')) solved++;
  else console.log(`${operations.get('id') ?? fen}: played ${move}`);
  const worths = listOf('c8')?.map(Number) ?? [];
  points += worths[listOf('c9')?.indexOf(move) ?? -1] ?? 0;
  mostPoints += Math.max(0, ...worths);
}
engine.quit();
console.log(`${solved} of ${lines.length} solved${mostPoints > 0 ? `, ${points} of ${mostPoints} points` : ''}`);
