/** Measures the coach against Stockfish and Lichess's puzzle themes. docs/coach.md gives the method and the flags. */
import { parseArgs } from 'node:util';
import { Coach, GAME_EFFORT } from '../../src/coach/coach.ts';
import { JUDGE_NODES, Judge, RecordedEngine } from './engines.ts';
import { measureClassic, measureMoves, measurePuzzle, measureReasons, measureStrategy } from './figures.ts';
import { classics, exercises, humanGames, levelGame, puzzles } from './samples.ts';
import { Tally } from './tally.ts';

const { values } = parseArgs({
  options: {
    data: { type: 'string' },
    part: { type: 'string', default: 'report' },
    games: { type: 'string', default: '34' },
    'skip-games': { type: 'string', default: '0' },
    'level-games': { type: 'string', default: '6' },
    'reason-games': { type: 'string', default: '6' },
    puzzles: { type: 'string', default: '700' },
    strategy: { type: 'string', default: '600' },
    classics: { type: 'string' },
    'engine-cache': { type: 'string' },
    'stockfish-cache': { type: 'string' },
    'stockfish-nodes': { type: 'string', default: String(JUDGE_NODES) },
    nodes: { type: 'string', default: String(GAME_EFFORT) },
    worker: { type: 'string', default: './dist/worker.js' },
    show: { type: 'string' },
  },
});
const { data, part } = values;
if (!data) throw new Error('--data names the folder that holds human-games.pgn, puzzles.csv and strategy.epd');
if (part !== 'develop' && part !== 'report') throw new Error(`--part is develop or report, not "${part}"`);

const engine = new RecordedEngine(values['engine-cache'], values.worker);
const judge = new Judge(values['stockfish-cache'], Number(values['stockfish-nodes']));
const bench = { coach: new Coach(engine, Number(values.nodes)), engine, judge, tally: new Tally() };

const skipped = Number(values['skip-games']);
const games = humanGames(data, part, skipped + Number(values.games)).slice(skipped);
for (const game of games) await measureMoves(bench, game);
for (const puzzle of puzzles(data, part, Number(values.puzzles))) await measurePuzzle(bench, puzzle);
for (const exercise of exercises(data, part, Number(values.strategy))) await measureStrategy(bench, exercise);
for (const classic of values.classics ? classics(values.classics) : []) await measureClassic(bench, classic);
for (let nth = 0; nth < Number(values['level-games']); nth++) {
  await measureMoves(bench, (await levelGame(engine, part, nth)).game);
}
for (let nth = 0; nth < Number(values['reason-games']); nth++) {
  await measureReasons(bench, await levelGame(engine, part, nth));
}
bench.tally.print(values.show);
judge.close();
