/** How much time a game has, as it is typed, said and written in PGN. All times are in milliseconds. */
import { counted } from './text.ts';

export interface Period {
  readonly time: number;
  /** Without it, the period is for the rest of the game. */
  readonly moves?: number;
}

export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
  /** Passes at the start of each turn before the time falls. */
  readonly delay: number;
  /** Those of a tournament control, the first included. If the last has a number of moves, it repeats. */
  readonly periods?: readonly Period[];
}

const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const MOST_PERIODS = 4;
const PERIOD = /^(?:([1-9]\d{0,2})\/)?(\d{1,3}(?:\.\d{1,3})?)(?:([+d])(\d{1,3}))?$/i;

export const TIME_FORMS = 'minutes, with seconds of increment or delay, such as 10, 5+3, 15d5, 40/90+30 or 40/90,30+30';

/** An increment or delay holds for the whole game, whichever periods it is written after. */
export function parseTimeControl(text: string): TimeControl | undefined {
  const parts = text.split(/[,:]/).map((part) => PERIOD.exec(part) ?? []);
  const periods = parts.map(([, moves, minutes]) => ({
    time: Math.round(Number(minutes) * MINUTE),
    ...(moves && { moves: Number(moves) }),
  }));
  const bonuses = new Set(parts.flatMap(([, , , kind, seconds]) => (kind ? kind.toLowerCase() + seconds : [])));
  const isWhole = periods.every(({ time, moves }, index) => time > 0 && (moves || index === periods.length - 1));
  if (!isWhole || bonuses.size > 1 || periods.length > MOST_PERIODS) return undefined;
  const [bonus = '+0'] = bonuses;
  const seconds = (kind: string): number => (bonus[0] === kind ? Number(bonus.slice(1)) * SECOND : 0);
  return {
    initial: periods[0].time,
    increment: seconds('+'),
    delay: seconds('d'),
    ...(periods[0].moves && { periods }),
  };
}

const periodsOf = ({ initial, periods }: TimeControl): readonly Period[] => periods ?? [{ time: initial }];

const makePeriod = ({ time, moves }: Period, unit: number): string => `${moves ? `${moves}/` : ''}${time / unit}`;

const makeBonus = ({ increment, delay }: TimeControl): string =>
  increment > 0 ? `+${increment / SECOND}` : delay > 0 ? `d${delay / SECOND}` : '';

export function makeTimeControl(control: TimeControl): string {
  const periods = periodsOf(control).map((period) => makePeriod(period, MINUTE));
  return periods.join(',') + makeBonus(control);
}

/** PGN has no form for a delay: `900d5` is the one that other programs write. */
export function makeTimeControlTag(control: TimeControl): string {
  const periods = periodsOf(control).map((period) => makePeriod(period, SECOND) + makeBonus(control));
  return periods.join(':');
}

/** For a side that has made `movesMade` moves: how many more until it gets time, and how much it then gets. */
export function nextControl(control: TimeControl, movesMade: number): { movesToGo: number; added: number } | undefined {
  const periods = periodsOf(control);
  const periodAt = (index: number): Period => periods[Math.min(index, periods.length - 1)];
  for (let index = 0, end = 0; ; index++) {
    const { moves } = periodAt(index);
    if (!moves) return undefined;
    end += moves;
    if (end > movesMade) return { movesToGo: end - movesMade, added: periodAt(index + 1).time };
  }
}

export function timeInWords(milliseconds: number): string {
  if (milliseconds >= DAY) {
    const hours = Math.floor(milliseconds / HOUR);
    return counted(Math.floor(hours / 24), 'day') + (hours % 24 > 0 ? ` ${counted(hours % 24, 'hour')}` : '');
  }
  const seconds = Math.ceil(milliseconds / SECOND);
  const parts = [
    seconds >= 60 && counted(Math.floor(seconds / 60), 'minute'),
    seconds % 60 > 0 && counted(seconds % 60, 'second'),
  ];
  return parts.filter(Boolean).join(' ') || 'no time';
}

function periodsInWords(periods: readonly Period[]): string {
  const words = periods.map(({ time, moves }, index) => {
    if (!moves) return `${timeInWords(time)} for the rest`;
    return `${timeInWords(time)} for ${index === periods.length - 1 ? 'every ' : ''}${counted(moves, 'move')}`;
  });
  return words.join(', then ');
}

export function controlInWords({ initial, increment, delay, periods }: TimeControl): string {
  const each = periods ? periodsInWords(periods) : `${timeInWords(initial)} each`;
  if (increment > 0) return `${each}, plus ${timeInWords(increment)} a move`;
  return delay > 0 ? `${each}, with a delay of ${timeInWords(delay)}` : each;
}
