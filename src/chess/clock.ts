/** A chess clock as plain data. All times are in milliseconds, and `now` is monotonic. */
import type { Color } from './rules/piece.ts';
import { nextControl, type TimeControl } from './time-control.ts';

export interface Clock {
  readonly control: TimeControl;
  /** By colour, as it was when the clock last started. */
  readonly remaining: readonly [number, number];
  readonly delayLeft: number;
  readonly running?: { readonly color: Color; readonly since: number };
}

export function newClock(control: TimeControl, remaining = [control.initial, control.initial] as const): Clock {
  return { control, remaining, delayLeft: control.delay };
}

export function timeLeft({ remaining, delayLeft, running }: Clock, color: Color, now: number): number {
  const spent = running?.color === color ? Math.max(0, now - running.since - delayLeft) : 0;
  return Math.max(0, remaining[color] - spent);
}

/** How long until the running side's flag falls. */
export function timeToFlag({ remaining, delayLeft, running }: Clock, now: number): number {
  return running ? running.since + delayLeft + remaining[running.color] - now : Number.POSITIVE_INFINITY;
}

export function stopped(clock: Clock, now: number): Clock {
  if (!clock.running) return clock;
  const delayLeft = Math.max(0, clock.delayLeft - (now - clock.running.since));
  return { control: clock.control, remaining: [timeLeft(clock, 0, now), timeLeft(clock, 1, now)], delayLeft };
}

export function started(clock: Clock, color: Color, now: number): Clock {
  return { ...stopped(clock, now), running: { color, since: now } };
}

/** The mover's turn is over, after `movesMade` earlier ones. A move made while the clock stood still earns no increment. */
export function pressed(clock: Clock, now: number, movesMade = 0): Clock {
  const { control, remaining } = stopped(clock, now);
  const next = nextControl(control, movesMade);
  const bonus = control.increment + (next?.movesToGo === 1 ? next.added : 0);
  const earned = (color: Color): number => remaining[color] + (clock.running?.color === color ? bonus : 0);
  return newClock(control, [earned(0), earned(1)]);
}
