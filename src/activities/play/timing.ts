/** The game's clock, and its record. */

import { type Clock, newClock, pressed, started, stopped, timeLeft, timeToFlag } from '../../chess/clock.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { PlayedGame, SavedClocks } from '../../records/games.ts';
import { amended, type GameState, type GameStep, pliesOf } from './state.ts';

export function clockOf({ clocks }: PlayedGame): Clock | undefined {
  if (!clocks) return undefined;
  const { remaining, history: _, ...control } = clocks;
  return newClock(control, remaining);
}

/** How many moves the side to move has made on the clock. */
export const movesMade = ({ clocks }: PlayedGame): number => Math.floor((clocks?.history.length ?? 0) / 2);

function withClock(state: GameState, clock: Clock, history?: readonly number[]): GameState {
  const saved = state.played.clocks as SavedClocks;
  const remaining = [Math.round(clock.remaining[0]), Math.round(clock.remaining[1])] as const;
  return { ...amended(state, { clocks: { ...saved, remaining, history: history ?? saved.history } }), clock };
}

export function startClock(state: GameState): GameStep {
  if (!state.clock) return { state };
  const clock = started(state.clock, state.played.game.position.turn, state.now);
  const left = Math.ceil(timeToFlag(clock, state.now));
  return {
    state: { ...state, clock },
    effects: [
      {
        type: 'task',
        id: 'flag',
        isBackground: true,
        run: (services, signal) => services.wait(left, signal).then(() => ({ type: 'flag' })),
      },
    ],
  };
}

export function stopClock(state: GameState): GameStep {
  if (!state.clock) return { state };
  return { state: withClock(state, stopped(state.clock, state.now)), effects: [{ type: 'cancel', id: 'flag' }] };
}

/** Ends the turn of the side to move. */
export function pressClock(state: GameState): GameStep {
  const { clocks, game } = state.played;
  if (!state.clock || !clocks) return { state };
  const clock = pressed(state.clock, state.now, movesMade(state.played));
  return { state: withClock(state, clock, [...clocks.history, Math.round(clock.remaining[game.position.turn])]) };
}

/** Gives each side the time it had when `plies` plies had been played. Call it before the moves are dropped. */
export function rewoundClock(state: GameState, plies: number): GameState {
  const { clocks, game } = state.played;
  if (!state.clock || !clocks) return state;
  const history = clocks.history.slice(0, Math.max(0, clocks.history.length - (pliesOf(state) - plies)));
  const left = (color: Color): number => history.at(color === game.positions[plies].turn ? -2 : -1) ?? clocks.initial;
  return withClock(state, newClock(state.clock.control, [left(0), left(1)]), history);
}

export function flagged({ clock, now }: GameState): Color | undefined {
  const color = clock?.running?.color;
  return clock && color !== undefined && timeLeft(clock, color, now) === 0 ? color : undefined;
}
