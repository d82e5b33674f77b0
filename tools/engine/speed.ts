/**
 * Nodes a second in our `bench` and in Stockfish's, taking turns, and in ours on two threads if there are two cores.
 *
 *   npm run bench:speed -- [ROUNDS]
 */
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { STOCKFISH } from '../lib/peer.ts';

const ROUNDS = Number(process.argv[2] ?? 7);

function nodesPerSecond(program: string, args: string[], figure: RegExp): number {
  const { stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8' });
  if (error) throw error;
  return Number(figure.exec(stdout + stderr)?.[1]);
}

const ownSpeed = (threads: number): number =>
  nodesPerSecond(process.execPath, ['dist/chess.js', 'bench', `--threads=${threads}`], /(\d+) nps/);

for (let round = 0; round < ROUNDS; round++) {
  const own = ownSpeed(1);
  const peer = nodesPerSecond(STOCKFISH, ['bench'], /Nodes\/second\s*: (\d+)/);
  const onTwo = availableParallelism() > 1 ? `; on two threads ${(ownSpeed(2) / own).toFixed(2)} times one` : '';
  console.log(`${own} nodes a second, Stockfish ${peer}: ${(own / peer).toFixed(2)} times${onTwo}`);
}
