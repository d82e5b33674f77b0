/**
 * Mines drafts of puzzles from quick games, and appends them to DRAFTS, a line each. A second run goes on from the last
 * game in the file. `puzzles:add` chooses among them. Easy puzzles abound, so only the share --easy of the games is
 * searched for them. The share --endings is also played out as each type of ending.
 *
 *   npm run puzzles:mine -- DRAFTS [--games 2000] [--easy 0.05] [--endings 0.1] [--threads 1]
 */
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import PQueue from 'p-queue';
import { makeTactics } from '../../src/activities/puzzles/notation.ts';
import { parseFen } from '../../src/chess/notation/fen.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { linesOf } from '../lib/notebook.ts';
import { endingOf } from './endings.ts';
import { type Prospect, prospectsOf, type Shares } from './prospect.ts';
import { QUICK, Referee } from './referee.ts';
import { solve } from './solve.ts';

/** A first look, which turns most defences and pawn endings down at a fraction of the cost. */
const GLANCE_NODES = 1500;
/** How many games a thread is given at a time, and how many may wait for Stockfish. */
const BATCH = 20;
const GAMES_AHEAD = 100;

/** A combination is used once in a game. */
async function* draftsOf(prospects: readonly Prospect[], referee: Referee): AsyncGenerator<string> {
  const used = new Set<Move>();
  for (const { fen, slip, goal, move } of prospects) {
    if (used.has(move)) continue;
    const game = Game.from(parseFen(fen), [slip]);
    const isDoubtful = goal === 'hold' || endingOf(game.position) === 'pawn-endgame';
    if (isDoubtful && !(await referee.onlyMove(game.position, goal, GLANCE_NODES))) continue;
    const draft = await solve(referee, game, goal);
    if (!draft || used.has(draft.solution[0])) continue;
    used.add(move).add(draft.solution[0]);
    yield makeTactics(draft);
  }
}

async function mine(file: string, games: number, threads: number, shares: Shares): Promise<void> {
  const before = linesOf(file);
  const first = before.reduce((last, line) => Math.max(last, Number.parseInt(line, 10)), 0) + 1;
  const unplayed = Array.from({ length: games }, (_, at) => first + at);
  const referee = new Referee(QUICK);
  const queue = new PQueue({ concurrency: 1 });
  const write = async (seed: number, prospects: readonly Prospect[]): Promise<void> => {
    for await (const draft of draftsOf(prospects, referee)) appendFileSync(file, `${seed}\t${draft}\n`);
  };
  const keepBusy = async (worker: Worker): Promise<void> => {
    while (unplayed.length > 0) {
      const seeds = unplayed.splice(0, BATCH);
      worker.postMessage(seeds);
      const [found] = await once(worker, 'message');
      await queue.onSizeLessThan(GAMES_AHEAD);
      for (const [at, seed] of seeds.entries()) queue.add(() => write(seed, found[at]));
    }
    await worker.terminate();
  };
  const workers = Array.from({ length: threads }, () => new Worker(new URL(import.meta.url), { workerData: shares }));
  await Promise.all(workers.map(keepBusy));
  await queue.onIdle();
  referee.quit();
  console.log(`${linesOf(file).length - before.length} drafts from ${games} games, starting with game ${first}`);
}

if (parentPort) {
  parentPort.on('message', (seeds: number[]) =>
    parentPort?.postMessage(seeds.map((seed) => prospectsOf(seed, workerData))),
  );
} else {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '2000' },
      easy: { type: 'string', default: '0.05' },
      endings: { type: 'string', default: '0.1' },
      threads: { type: 'string', default: '1' },
    },
  });
  const shares = { easy: Number(values.easy), endings: Number(values.endings) };
  await mine(positionals[0], Number(values.games), Number(values.threads), shares);
}
