/**
 * Plays game after game in one line-mode session, with the real threads and store, and prints its memory.
 * The player moves at random, against the lower levels in turn.
 *
 *   npm run soak -- [--games 500] [--nodes 1000]
 */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { activityOf } from '../src/app/router.ts';
import { Runtime } from '../src/app/runtime.ts';
import { makeSan } from '../src/chess/notation/san.ts';
import { pick, seededRandom } from '../src/chess/random.ts';
import { firstActivity } from '../src/cli/play-flags.ts';
import { ROUTES } from '../src/cli/routes.ts';
import { createServices } from '../src/cli/services.ts';
import { Coach } from '../src/coach/coach.ts';
import { runLine } from '../src/tui/line/run-line.ts';

const LEVELS = ['beginner', 'casual', 'club'];
const REPORTS = 10;

const { values } = parseArgs({
  options: { games: { type: 'string', default: '500' }, nodes: { type: 'string', default: '1000' } },
});
const games = Number(values.games);
const home = mkdtempSync(join(tmpdir(), 'chess-coach-'));
process.env.CHESS_COACH_HOME = home;
setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

const real = createServices({ seed: 1 }, true);
const coach = new Coach(real.services.analyser, Number(values.nodes));
const services = { ...real.services, coach: async () => coach };
const runtime = new Runtime(services, ROUTES);
const random = seededRandom(1);

function report(played: number, moves: number): void {
  collectGarbage();
  const { heapUsed, rss } = process.memoryUsage();
  console.log(
    `${played} games, ${moves} moves: heap ${(heapUsed / 1e6).toFixed(1)} MB, resident ${Math.round(rss / 1e6)} MB`,
  );
}

function* lines(): Generator<string> {
  let moves = 0;
  for (let game = 1; game <= games; game++) {
    for (; services.store.games.unfinished(); moves++) {
      const position = runtime.view().board?.position;
      if (!position) throw new Error('the game has no board');
      yield makeSan(position, pick(random, position.legalMoves()));
    }
    if (game % Math.ceil(games / REPORTS) === 0) report(game, moves);
    yield `new ${LEVELS[game % LEVELS.length]}`;
  }
}

try {
  const first = await activityOf(firstActivity({ level: LEVELS[0], color: 'white' }), ROUTES, services);
  await runLine(runtime, first, { lines: lines(), write: () => {}, isInteractive: false });
} finally {
  await real.close();
  rmSync(home, { recursive: true });
}
