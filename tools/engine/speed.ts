/**
 * Nodes a second in our `bench` and in Stockfish's, taking turns, and on two threads if there are two cores.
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

const own = (...flags: string[]): number =>
  nodesPerSecond(process.execPath, ['dist/chess.js', 'bench', ...flags], /(\d+) nps/);
const peer = (threads: number): number =>
  nodesPerSecond(STOCKFISH, ['bench', '16', String(threads)], /Nodes\/second\s*: (\d+)/);
const times = (a: number, b: number): string => `${(a / b).toFixed(2)} times`;

for (let round = 0; round < ROUNDS; round++) {
  const [ours, theirs] = [own(), peer(1)];
  console.log(`${ours} nodes a second, Stockfish ${theirs}: ${times(ours, theirs)}`);
  if (availableParallelism() === 1) continue;
  // Deeper, so that starting the second thread is a small part of the time.
  const gain = times(own('--depth=17', '--threads=2'), own('--depth=17'));
  console.log(`  two threads against one: ${gain}, Stockfish ${times(peer(2), theirs)}`);
}
