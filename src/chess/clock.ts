/** A chess clock as plain data. All times are in milliseconds, and `now` is monotonic. */
import type { Color } from './rules/piece.ts';
import { counted } from './text.ts';

export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
  /** Passes at the start of each turn before the time falls. */
  readonly delay: number;
}

export interface Clock {
  readonly control: TimeControl;
  /** By colour, as it was when the clock last started. */
  readonly remaining: readonly [number, number];
  readonly delayLeft: number;
  readonly running?: { readonly color: Color; readonly since: number };
}

const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const TIME_FORMS = 'minutes, with seconds of increment or delay, such as 10, 5+3 or 15d5';

export function parseTimeControl(text: string): TimeControl | undefined {
  const [, minutes, kind, seconds = '0'] = /^(\d{1,3}(?:\.\d{1,3})?)(?:([+d])(\d{1,3}))?$/i.exec(text) ?? [];
  const initial = Math.round(Number(minutes) * MINUTE);
  const bonus = Number(seconds) * SECOND;
  return initial > 0 ? { initial, increment: kind === '+' ? bonus : 0, delay: kind === '+' ? 0 : bonus } : undefined;
}

export function makeTimeControl({ initial, increment, delay }: TimeControl): string {
  const bonus = increment > 0 ? `+${increment / SECOND}` : delay > 0 ? `d${delay / SECOND}` : '';
  return `${initial / MINUTE}${bonus}`;
}

export function timeInWords(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / SECOND);
  const parts = [
    seconds >= 60 && counted(Math.floor(seconds / 60), 'minute'),
    seconds % 60 > 0 && counted(seconds % 60, 'second'),
  ];
  return parts.filter(Boolean).join(' ') || 'no time';
}

export function controlInWords({ initial, increment, delay }: TimeControl): string {
  const each = `${timeInWords(initial)} each`;
  if (increment > 0) return `${each}, plus ${timeInWords(increment)} a move`;
  return delay > 0 ? `${each}, with a delay of ${timeInWords(delay)}` : each;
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

/** The mover's turn is over. A move made while the clock stood still earns no increment. */
export function pressed(clock: Clock, now: number): Clock {
  const { control, remaining } = stopped(clock, now);
  const earned = (color: Color): number => remaining[color] + (clock.running?.color === color ? control.increment : 0);
  return newClock(control, [earned(0), earned(1)]);
}
