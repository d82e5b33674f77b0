/** Measures the coach against Stockfish and Lichess's puzzle themes. docs/coach.md gives the method and the flags. */
import { parseArgs } from 'node:util';
import { Coach, GAME_EFFORT } from '../../src/coach/coach.ts';
import { isError } from '../../src/coach/judge.ts';
import { JUDGE_NODES, Judge, RecordedEngine } from './engines.ts';
import { measureMoves, measurePuzzle, measureReasons, measureStrategy } from './figures.ts';
import { printComment } from './read.ts';
import { exercises, humanGames, levelGame, puzzles } from './samples.ts';
import { Tally } from './tally.ts';

const { values } = parseArgs({
  options: {
    data: { type: 'string' },
    part: { type: 'string', default: 'report' },
    games: { type: 'string', default: '34' },
    skip: { type: 'string', default: '0' },
    'level-games': { type: 'string', default: '6' },
    'reason-games': { type: 'string', default: '6' },
    puzzles: { type: 'string', default: '700' },
    strategy: { type: 'string', default: '600' },
    'engine-cache': { type: 'string' },
    'stockfish-cache': { type: 'string' },
    'stockfish-nodes': { type: 'string', default: String(JUDGE_NODES) },
    nodes: { type: 'string', default: String(GAME_EFFORT) },
    worker: { type: 'string', default: './dist/worker.js' },
    show: { type: 'string' },
    read: { type: 'string' },
  },
});
const { data, part } = values;
if (!data) throw new Error('--data names the folder that holds human-games.pgn, puzzles.csv and strategy.epd');
if (part !== 'develop' && part !== 'report') throw new Error(`--part is develop or report, not "${part}"`);

const engine = new RecordedEngine(values['engine-cache'], values.worker);
const judge = new Judge(values['stockfish-cache'], Number(values['stockfish-nodes']));
const bench = { coach: new Coach(engine, Number(values.nodes)), engine, judge, tally: new Tally() };

for (const game of humanGames(data, part, Number(values.games)).slice(Number(values.skip))) {
  if (!values.read) await measureMoves(bench, game);
  for (const [ply, move] of values.read ? game.moves.entries() : []) {
    const explanation = await bench.coach.explain(game.upTo(ply), move);
    if (isError(explanation.verdict) === (values.read === 'errors')) await printComment(judge, explanation);
  }
}
if (!values.read) {
  for (const puzzle of puzzles(data, part, Number(values.puzzles))) await measurePuzzle(bench, puzzle);
  for (const exercise of exercises(data, part, Number(values.strategy))) await measureStrategy(bench, exercise);
  for (let nth = 0; nth < Number(values['level-games']); nth++) {
    await measureMoves(bench, (await levelGame(engine, part, nth)).game);
  }
  for (let nth = 0; nth < Number(values['reason-games']); nth++) {
    await measureReasons(bench, await levelGame(engine, part, nth));
  }
}
bench.tally.print(values.show);
judge.close();
