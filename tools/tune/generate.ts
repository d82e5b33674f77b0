/**
 * Makes the tuner's data: quick Stockfish games from loosely played openings. Each line of the output is
 * a game: its quiet positions as `FEN,cp`, with `;` between them.
 *
 *   npm run tune:data -- OUT [--games 6000] [--nodes 300] [--seed 1]
 */
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { pick, seededRandom } from '../../src/chess/random.ts';
import { Peer } from '../lib/peer.ts';
import { labelled } from './label.ts';

const MAX_PLIES = 220;
const WON_CP = 1100;
const MATE_CP = 5000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '6000' },
    nodes: { type: 'string', default: '300' },
    seed: { type: 'string', default: '1' },
  },
});
const random = seededRandom(Number(values.seed));
const peer = new Peer(undefined, { Hash: 2 });

async function randomMove(position: string): Promise<string> {
  const counts = await peer.ask(`position ${position}\ngo perft 1`, 'Nodes searched');
  const moves = counts.flatMap((line) => /^([a-h]\d\w+): /.exec(line)?.[1] ?? []);
  return pick(random, moves);
}

async function playGame(): Promise<string[]> {
  const moves: string[] = [];
  const scores: number[] = [];
  const loosePlies = 6 + random() * 14;
  const lately = (plies: number, test: (cp: number) => boolean): boolean =>
    scores.length > plies && scores.slice(-plies).every((cp) => test(Math.abs(cp)));
  while (moves.length < MAX_PLIES && !lately(4, (cp) => cp > WON_CP) && !lately(10, (cp) => cp < 3)) {
    const position = `startpos moves ${moves.join(' ')}`;
    const { move, score } = await peer.search(position, `nodes ${values.nodes}`);
    if (!move) break;
    const cp = 'cp' in score ? score.cp : Math.sign(score.mate) * MATE_CP;
    const isLoose = moves.length < loosePlies && Math.abs(cp) < 150 && random() < 0.3;
    moves.push(isLoose ? await randomMove(position) : move);
    scores.push(cp);
  }
  return moves;
}

for (let game = 0; game < Number(values.games); game++) {
  peer.send('ucinewgame');
  appendFileSync(positionals[0], `${(await labelled(peer, await playGame())).join(';')}\n`);
}
peer.quit();
