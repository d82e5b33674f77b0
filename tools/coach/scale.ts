/** Fits the factor that turns our centipawns into Stockfish's, on the games set aside for development. */
import { parseArgs } from 'node:util';
import { winPercent } from '../../src/chess/score.ts';
import { Judge, RecordedEngine } from './engines.ts';
import { humanGames } from './samples.ts';

const [GAMES, NODES] = [8, 30_000];
const FACTORS = Array.from({ length: 21 }, (_, nth) => 0.8 + nth / 20);

const { values } = parseArgs({
  options: {
    data: { type: 'string' },
    'stockfish-cache': { type: 'string' },
    worker: { type: 'string', default: './dist/worker.js' },
  },
});
if (!values.data) throw new Error('--data names the folder that holds human-games.pgn');

const [engine, judge] = [new RecordedEngine(undefined, values.worker), new Judge(values['stockfish-cache'], NODES)];
const pairs: { ours: number; theirs: number }[] = [];
for (const whole of humanGames(values.data, 'develop', GAMES)) {
  for (const ply of whole.moves.keys()) {
    const game = whole.upTo(ply);
    const [{ score }] = (await engine.analyse({ game, limits: { nodes: NODES / 3 } })).lines;
    if ('cp' in score) pairs.push({ ours: score.cp, theirs: winPercent(await judge.score(game.position)) });
  }
}
judge.close();

console.log(`${pairs.length} positions. Factor, and the root mean square error in points of winning chances:`);
for (const factor of FACTORS) {
  const squares = pairs.reduce((sum, { ours, theirs }) => sum + (winPercent({ cp: ours * factor }) - theirs) ** 2, 0);
  console.log(factor.toFixed(2), Math.sqrt(squares / pairs.length).toFixed(2));
}
