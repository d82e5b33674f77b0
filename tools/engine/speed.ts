/**
 * Nodes a second in our `bench` and in Stockfish's, taking turns.
 *
 *   npm run bench:speed
 */
import { spawnSync } from 'node:child_process';
import { STOCKFISH } from '../lib/peer.ts';

const ROUNDS = 7;

function nodesPerSecond(program: string, args: string[], figure: RegExp): number {
  const { stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8' });
  if (error) throw error;
  return Number(figure.exec(stdout + stderr)?.[1]);
}

for (let round = 0; round < ROUNDS; round++) {
  const own = nodesPerSecond(process.execPath, ['dist/chess.js', 'bench'], /(\d+) nps/);
  const peer = nodesPerSecond(STOCKFISH, ['bench'], /Nodes\/second\s*: (\d+)/);
  console.log(`${own} nodes a second, Stockfish ${peer}: ${(own / peer).toFixed(2)} times`);
}
