/**
 * Compares the review's accuracy with the same formula on Stockfish's scores, or times a review of 40 moves:
 * `npm run measure:review -- GAMES.pgn [--part develop|report] [--games N] [--stockfish FILE] [--engine FILE] [--time]`.
 * The two files keep each engine's answers between runs.
 */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import { COLORS } from '../../src/chess/rules/piece.ts';
import { mainLine } from '../../src/chess/tree/tree.ts';
import { openPool } from '../../src/cli/pool.ts';
import { gameAccuracy, mean, sum } from '../../src/coach/review/accuracy.ts';
import { sideAccuracy, whiteChances } from '../../src/coach/review/review.ts';
import { reviewGame } from '../../src/coach/review/review-game.ts';
import { Judge, RecordedEngine } from '../coach/engines.ts';

/** A part is every so many games of the file, from its own offset. */
const STRIDE = 120;
const OFFSETS: Readonly<Record<string, number>> = { develop: 0, report: 61 };
const TIMED_PLIES = 80;
const STOCKFISH_NODES = 100_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    part: { type: 'string', default: 'report' },
    games: { type: 'string', default: '30' },
    stockfish: { type: 'string' },
    engine: { type: 'string' },
    time: { type: 'boolean' },
  },
});
if (positionals.length === 0) throw new Error('name a PGN file');
const games = parsePgn(readFileSync(positionals[0], 'utf8'))
  .filter((_, index) => index % STRIDE === OFFSETS[values.part ?? ''])
  .flatMap((entry) => (entry.kind === 'game' && entry.game.moves.length > 1 ? [mainLine(entry.game)] : []))
  .slice(0, Number(values.games));

async function chancesBy(judge: Judge, game: Game): Promise<number[]> {
  const chances: number[] = [];
  for (const position of game.positions) chances.push(whiteChances(await judge.score(position), position.turn));
  return chances;
}

async function compare(): Promise<void> {
  const [judge, engine] = [new Judge(values.stockfish, STOCKFISH_NODES), new RecordedEngine(values.engine)];
  const gaps: number[] = [];
  for (const game of games) {
    const review = await reviewGame(game, { size: 1, analyse: (request) => engine.analyse(request) });
    const chances = await chancesBy(judge, game);
    const pairs = COLORS.map((color) => [
      sideAccuracy(review, color) ?? 0,
      gameAccuracy(chances, game.start.turn, color) ?? 0,
    ]);
    gaps.push(...pairs.map(([ours, theirs]) => ours - theirs));
    console.error(
      `${game.moves.length} plies: ${pairs.map((pair) => pair.map((each) => each.toFixed(1)).join(' against ')).join(', ')}`,
    );
  }
  judge.close();
  const sizes = gaps.map(Math.abs);
  const plies = sum(games.map((game) => game.moves.length));
  console.log(`${games.length} games, ${plies} plies, ${Math.round(engine.nodes / plies)} nodes a ply`);
  console.log(
    `mean absolute difference ${mean(sizes).toFixed(2)}, mean difference ${mean(gaps).toFixed(2)}, largest ${Math.max(...sizes).toFixed(1)}`,
  );
  console.log(`within 5 points: ${sizes.filter((size) => size <= 5).length} of ${sizes.length} sides`);
}

async function time(): Promise<void> {
  const game = games.find(({ moves }) => moves.length >= TIMED_PLIES)?.upTo(TIMED_PLIES);
  if (!game) throw new Error('no game of this part is long enough');
  const [pool, started, cpu] = [openPool(), performance.now(), process.cpuUsage()];
  await reviewGame(game, pool);
  const { user, system } = process.cpuUsage(cpu);
  console.log(
    `40 moves on ${pool.size} threads: ${((performance.now() - started) / 1000).toFixed(1)} s, CPU ${((user + system) / 1e6).toFixed(1)} s`,
  );
  await pool.close();
}

await (values.time ? time() : compare());
