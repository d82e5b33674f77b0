/**
 * Makes the tuner's data: quick Stockfish games from loosely played openings. Each line of the output is a game:
 * White's points, then each move as `e2e4,31`, with the searched score of the position before it, as White sees it.
 * A move that was drawn at random has no score.
 *
 *   npm run tune:data -- OUT [--games 40000] [--depth 7] [--seed 1]
 */
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { pick, seededRandom } from '../../src/chess/random.ts';
import { Peer } from '../lib/peer.ts';

const MAX_PLIES = 240;
/** A game is given up as won, or as drawn, once its score has stayed past these for some plies. */
const WON_CP = 700;
const DRAWN_CP = 6;
const MATE_CP = 5000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '40000' },
    depth: { type: 'string', default: '7' },
    seed: { type: 'string', default: '1' },
  },
});
const random = seededRandom(Number(values.seed));
const peer = new Peer(undefined, { Hash: 1 });

async function randomMove(position: string): Promise<string> {
  const counts = await peer.ask(`position ${position}\ngo perft 1`, 'Nodes searched');
  const moves = counts.flatMap((line) => /^([a-h]\d\w+): /.exec(line)?.[1] ?? []);
  return pick(random, moves);
}

async function playGame(): Promise<string> {
  const moves: string[] = [];
  const scores: number[] = [];
  const entries: string[] = [];
  const loosePlies = 6 + random() * 14;
  const lately = (plies: number, test: (cp: number) => boolean): boolean =>
    scores.length > Math.max(plies, loosePlies) && scores.slice(-plies).every(test);
  const isOver = (): boolean =>
    lately(4, (cp) => Math.abs(cp) > WON_CP) || lately(8, (cp) => Math.abs(cp) < DRAWN_CP && moves.length > 40);
  while (moves.length < MAX_PLIES && !isOver()) {
    const position = `startpos moves ${moves.join(' ')}`;
    const { move, score } = await peer.search(position, `depth ${values.depth}`);
    if (!move) break;
    const cp = ('cp' in score ? score.cp : Math.sign(score.mate) * MATE_CP) * (moves.length % 2 === 0 ? 1 : -1);
    const isLoose = moves.length < loosePlies && Math.abs(cp) < 100 && random() < 0.25;
    moves.push(isLoose ? await randomMove(position) : move);
    entries.push(isLoose ? `${moves.at(-1)}` : `${move},${cp}`);
    scores.push(cp);
  }
  const last = scores.at(-1) ?? 0;
  return `${Math.abs(last) > WON_CP ? Number(last > 0) : 0.5} ${entries.join(' ')}`;
}

for (let game = 0; game < Number(values.games); game++) appendFileSync(positionals[0], `${await playGame()}\n`);
peer.quit();
