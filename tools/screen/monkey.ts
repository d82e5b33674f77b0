/**
 * Sends seeded keys, clicks and resizes through every screen: `monkey.ts [SEED] [EVENTS]`. Prints the screens that it
 * met, or fails with the last acts and the frame that they broke.
 */

import { setImmediate as flush } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { activityOf, placesIn } from '../../src/app/router.ts';
import { Runtime } from '../../src/app/runtime.ts';
import type { Services } from '../../src/app/services.ts';
import { makeFen, parseFen } from '../../src/chess/notation/fen.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { ROUTES } from '../../src/cli/routes.ts';
import { createServices } from '../../src/cli/services.ts';
import { Coach } from '../../src/coach/coach.ts';
import { AnalyserPool } from '../../src/coach/review/analyser-pool.ts';
import type { AnalysisRequest } from '../../src/engine/analyser.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { widthOf } from '../../src/tui/cells.ts';
import { Controller } from '../../src/tui/screen/controller.ts';
import type { Size } from '../../src/tui/screen/geometry.ts';
import { capabilitiesOf } from '../../src/tui/screen/terminal/capabilities.ts';
import { nextAct } from './monkey-acts.ts';
import { stage } from './stage.tsx';

const [seed = 1, events = 10_000] = process.argv.slice(2).map(Number);
const EVENTS_PER_VISIT = 200;
const TERMINALS = [{ COLORTERM: 'truecolor' }, { TERM: 'xterm' }, { TERM: 'linux' }, { NO_COLOR: '1' }, { LANG: 'C' }];
/** What a fault looks like once it has been caught and shown. */
const FAULT = /undefined|NaN|\[object|could not answer|No move came|Cannot read|is not a function|is not iterable/;

const GAME = ['start', 'f3', 'g4', 'Kf2', 'Kg3'];
/** Lines that lead to each part of the program. The games come first, so that the rest have something to show. */
const WAYS_IN = [
  [...GAME, 'resign', 'review'],
  ['human', 'chess960', '0.5+1', 'start'],
  GAME,
  ['tournament', 'add Ann, Bo, club, casual', 'start'],
  ['learn fork'],
  ['learn openings', 'najdorf black'],
  ['learn lucena'],
  ['analyse', '1. e4 e5 2. Nf3', '1... c5', 'setup'],
  ['analyse', 'd4 d5 c4', 'explore'],
  ...placesIn(ROUTES).map(({ name }) => [name]),
];

const random = seededRandom(seed);
const titles = new Set<string>();
const checked = new WeakSet<Position>();
let now = 0;

/** A guest's, so that no file is touched, with a search so shallow that it costs next to nothing. */
function shallowServices(): Services {
  const searcher = new Searcher();
  const analyse = async (request: AnalysisRequest) => searcher.search({ ...request, limits: { depth: 1, nodes: 100 } });
  const coach = new Coach({ analyse });
  return {
    ...createServices({ seed, guest: true }, true).services,
    analyser: { analyse },
    coach: async () => coach,
    analysis: async () => ({ analyser: { analyse }, coach }),
    openPool: async () => new AnalyserPool(1, () => ({ analyse, close() {} })),
    async choose({ game }) {
      const [{ moves, score }] = (await analyse({ game, limits: {} })).lines;
      return { move: moves[0], line: moves, score, depth: 1, nodes: 1 };
    },
    isPiped: false,
    now: () => now,
    date: () => new Date(2026, 0, 1, 0, 0, 0, now),
  };
}

/** Reading a FEN refuses an impossible position. */
function checkPosition(position: Position): void {
  if (!checked.has(position)) parseFen(makeFen(position));
  checked.add(position);
}

function checkFrame(rows: readonly string[], size: Size): void {
  const text = stripVTControlCharacters(rows.join('\n'));
  const lines = text.split('\n');
  const fits = lines.length === size.height && lines.every((line) => widthOf(line) <= size.width);
  if (!fits || FAULT.test(text)) throw new Error(`this frame is unsound:\n${text}`);
}

/** Returns the number of events sent, which is fewer than `most` if one of them ended the program. */
async function visit(services: Services, wayIn: readonly string[], most: number): Promise<number> {
  const runtime = new Runtime(services, ROUTES);
  const settled = (): Promise<void> => flush().then(() => runtime.settled());
  runtime.open(await activityOf({ to: 'setup' }, ROUTES, services));
  for (const text of wayIn) await settled().then(() => runtime.send({ type: 'line', text }));
  const capabilities = capabilitiesOf({ LANG: 'C.UTF-8', ...pick(random, TERMINALS) }, process.platform, false);
  const controller = new Controller(runtime, { width: 80, height: 24 }, capabilities);
  const screen = stage(controller);
  const frame = () => {
    checkFrame(screen.rows(), controller.scene().size);
    return { size: controller.scene().size, regions: controller.regions() };
  };
  const acts: unknown[] = [];
  try {
    await settled();
    while (acts.length < most && !runtime.hasQuit) {
      const act = nextAct(random, runtime.view(), frame);
      acts.push(act);
      if (typeof act !== 'string') controller.resize(act);
      else screen.type(act);
      now += random() * 500;
      // Now and then the next key comes while the computer is still at work.
      if (random() < 0.8) await settled();
      const { title, board } = runtime.view();
      titles.add(controller.scene().state.isPaletteOpen ? 'Menu' : title.replace(/:.*/, ''));
      if (board) checkPosition(board.position);
      // As on a terminal, keys that come close together share a frame.
      if (random() < 0.1) frame();
    }
    return acts.length;
  } catch (cause) {
    throw new Error(`seed ${seed}, by way of ${wayIn.join(', ')}, after ${JSON.stringify(acts.slice(-15))}`, { cause });
  } finally {
    screen.close();
    runtime.quit();
  }
}

const services = shallowServices();
let sent = 0;
for (let turn = 0; sent < events; turn++) {
  sent += await visit(services, WAYS_IN[turn % WAYS_IN.length], Math.min(EVENTS_PER_VISIT, events - sent));
}
console.log(`${sent} events on these screens:\n${[...titles].sort().join('\n')}`);
