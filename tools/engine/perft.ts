/**
 * Checks the move counts of EPD files, then times perft beside chessops. Both count the last ply without playing it.
 *
 *   npm run bench:perft -- FILE... [--depth 4]
 */
import { parseArgs } from 'node:util';
import { Chess } from 'chessops/chess';
import { perft as peerPerft } from 'chessops/debug';
import { parseFen as peerParseFen } from 'chessops/fen';
import { parseFen } from '../../src/chess/notation/fen.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { WorkerEngine } from '../../src/engine/worker/engine.ts';
import { readEpd } from '../lib/epd.ts';

const TIMED_POSITIONS = 40;
const TIMED_DEPTH = 4;
const ROUNDS = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { depth: { type: 'string', default: '4' } },
});
const lines = positionals.flatMap(readEpd);
const engine = new WorkerEngine();

async function ours(fen: string, depth: number): Promise<number> {
  const counts = await engine.run('perft', { game: Game.from(parseFen(fen)), depth });
  return counts.reduce((sum, [, count]) => sum + count, 0);
}

const theirs = (fen: string, depth: number): number =>
  peerPerft(Chess.fromSetup(peerParseFen(fen).unwrap()).unwrap(), depth);

/** Millions of leaves a second, in the best round, over positions spread evenly through the files. */
async function speed(count: (fen: string, depth: number) => number | Promise<number>): Promise<number> {
  const timed = lines.filter((_, index) => index % Math.ceil(lines.length / TIMED_POSITIONS) === 0);
  let best = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const began = performance.now();
    let leaves = 0;
    for (const { fen } of timed) leaves += await count(fen, TIMED_DEPTH);
    best = Math.max(best, leaves / (performance.now() - began) / 1000);
  }
  return best;
}

let checked = 0;
let wrong = 0;
for (const { fen, operations } of lines) {
  for (let depth = 1; depth <= Number(values.depth); depth++) {
    if (!operations.has(`D${depth}`)) continue;
    checked++;
    const count = await ours(fen, depth);
    if (count === Number(operations.get(`D${depth}`))) continue;
    wrong++;
    console.log(`${fen}: ${count} at depth ${depth}, not ${operations.get(`D${depth}`)}`);
  }
}
console.log(`${checked - wrong} of ${checked} counts match, in ${lines.length} positions`);
const [own, peer] = [await speed(ours), await speed(theirs)];
console.log(
  `million leaves a second: ${own.toFixed(1)}, chessops ${peer.toFixed(1)}: ${(own / peer).toFixed(1)} times`,
);
process.exitCode = wrong === 0 ? 0 : 1;
