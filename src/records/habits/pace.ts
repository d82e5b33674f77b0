/** How a move stood with the clock, from `[%clk]` or our own clocks. Times are in milliseconds. */
import { type Circumstances, shortTime } from '../../coach/review/story.ts';

/** A player's time is shared over this many moves, and a move that takes under a quarter of its share is hasty. */
const MOVES_IN_A_GAME = 40;
const HASTY_SHARE = 1 / 4;
/** Nobody calls a move hasty that took this long, however slow the game. */
const NEVER_HASTY = 15_000;
/** The first moves are played from memory. */
const FIRST_TIMED_PLY = 10;
/** With more than this on the clock it is a correspondence game, whose clock says nothing of thought. */
const LONGEST_CLOCK = 4 * 3_600_000;

export interface Pace {
  readonly kind: 'hasty' | 'short' | 'calm';
  readonly spent: number;
  /** After the move. */
  readonly left: number;
}

/** Undefined where the clocks don't tell. */
export function paceAt(record: Circumstances, ply: number): Pace | undefined {
  const { clocks, tags } = record;
  const [before, left] = [clocks[ply - 2], clocks[ply]];
  const first = clocks.find((clock, nth) => nth % 2 === ply % 2 && clock !== undefined) ?? 0;
  const isDaily = first > LONGEST_CLOCK || /^1\//.test(tags.TimeControl ?? '');
  if (ply < FIRST_TIMED_PLY || before === undefined || left === undefined || isDaily) return undefined;
  // A delay passes before the clock falls, so counting it as spent never makes a move look faster than it was.
  const bonus = 1000 * Number(/[+d](\d+)/.exec(tags.TimeControl ?? '')?.[1] ?? 0);
  const spent = before + bonus - left;
  if (shortTime(record, ply) !== undefined) return { kind: 'short', spent, left };
  // Time was added, as at the end of a period.
  if (spent < 0) return undefined;
  const isHasty = spent < Math.min(NEVER_HASTY, HASTY_SHARE * (first / MOVES_IN_A_GAME + bonus));
  return { kind: isHasty ? 'hasty' : 'calm', spent, left };
}
