/** Asking the computer, or an outside engine, for its move. */

import type { Services } from '../../app/services.ts';
import { timeLeft } from '../../chess/clock.ts';
import { seededRandom } from '../../chess/random.ts';
import { BLACK, WHITE } from '../../chess/rules/piece.ts';
import { nextControl } from '../../chess/time-control.ts';
import type { Limits } from '../../engine/analyser.ts';
import type { OutsideLimits } from '../../engine/uci/outside-engine.ts';
import { isChess960Game } from './record.ts';
import { type Action, emit, type GameEvent, type GameState, type GameStep, pliesOf } from './state.ts';
import { movesMade } from './timing.ts';

const TASK = 'opponent';
/** For an outside engine, in a game without a clock. */
const UNTIMED: OutsideLimits = { movetime: 1000 };
const SHORTEST_PAUSE = 450;
const PAUSE_SPREAD = 550;
/** A pause never takes more than this share of the time left. */
const PAUSE_SHARE = 1 / 150;

function limitsOf({ clock, played, now }: GameState): Limits | undefined {
  if (!clock) return undefined;
  const { increment, delay } = clock.control;
  const remaining = Math.floor(timeLeft(clock, played.game.position.turn, now));
  const movesToGo = nextControl(clock.control, movesMade(played))?.movesToGo;
  return { clock: { remaining, increment: increment + delay, movesToGo } };
}

function outsideLimitsOf({ clock, played, now }: GameState): OutsideLimits {
  if (!clock) return UNTIMED;
  const remaining = [timeLeft(clock, WHITE, now), timeLeft(clock, BLACK, now)] as const;
  const movesToGo = nextControl(clock.control, movesMade(played))?.movesToGo;
  return { clocks: { remaining, increment: clock.control.increment, movesToGo } };
}

/** In milliseconds: a reply that comes at once is easy to miss, and feels like a machine's. */
function pauseOf(state: GameState): number {
  const { game, seed } = state.played;
  const isForced = game.position.legalMoves().length === 1;
  const natural = SHORTEST_PAUSE + (isForced ? 0 : PAUSE_SPREAD * seededRandom(seed, pliesOf(state))());
  return Math.min(natural, PAUSE_SHARE * (limitsOf(state)?.clock?.remaining ?? Number.POSITIVE_INFINITY));
}

async function choose(state: GameState, services: Services, signal: AbortSignal): Promise<GameEvent> {
  const { game, seed, players } = state.played;
  const player = players[game.position.turn];
  if (player.kind === 'computer') {
    const { level, rating } = player;
    const request = { game, level, rating, seed, limits: limitsOf(state), useBook: !isChess960Game(state) };
    return { type: 'chosen', choice: await services.choose(request, signal) };
  }
  if (player.kind === 'human') throw new RangeError('a person is to move');
  const move = await (await services.outsideEngine(player.path)).move(game, outsideLimitsOf(state), signal);
  return { type: 'chosen', choice: { move, line: [move] } };
}

export function askOpponent(state: GameState): GameStep {
  const run = async (services: Services, signal: AbortSignal): Promise<GameEvent> =>
    (await Promise.all([choose(state, services, signal), services.pause(pauseOf(state), signal)]))[0];
  return { state, effects: [{ type: 'task', id: TASK, run, failed: (message) => ({ type: 'stalled', message }) }] };
}

export const stopOpponent: Action = emit({ type: 'cancel', id: TASK });
