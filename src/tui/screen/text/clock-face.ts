import { DAY, HOUR } from '../../../chess/time-control.ts';

const SECOND = 1000;
/** Below this, tenths of a second are shown. */
const SCRAMBLE_MS = 10 * SECOND;

const stepOf = (milliseconds: number): number =>
  milliseconds < SCRAMBLE_MS ? SECOND / 10 : milliseconds > DAY ? HOUR : SECOND;
const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Rounded up, so that it reads zero only when the flag has fallen. */
export function clockFace(milliseconds: number): string {
  const step = stepOf(milliseconds);
  const seconds = (Math.ceil(Math.max(0, milliseconds) / step) * step) / SECOND;
  if (step < SECOND) return `0:${seconds.toFixed(1).padStart(4, '0')}`;
  if (step === HOUR) return `${Math.floor(seconds / 86_400)}d ${(seconds / 3600) % 24}h`;
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${start}:${twoDigits(seconds % 60)}`;
}

/** Milliseconds until a running clock reads otherwise. */
export function untilNextFace(milliseconds: number): number {
  const step = stepOf(milliseconds);
  return Math.ceil(Math.max(0, milliseconds) % step) || step;
}
