/**
 * Where the terms report what they see, and learn what it is worth. The search adds the answers up. For the coach and
 * the tuner the same terms are compiled with `IS_TRACING`, and each report is passed on.
 */
import { Color } from '../../../chess/assembly/piece';
import { Square } from '../../../chess/assembly/square';
import { first, rest, SquareSet } from '../../../chess/assembly/square-set';
import { Table } from '../../../chess/assembly/table';
import * as F from './slots';

/**
 * Four sums of 16 bits in one integer, so that one addition serves them all. From the low end: the opening value, the
 * endgame value, the danger to the other king, and the danger to the own king.
 */
export type Worth = i64;

declare function report(slot: i32, color: Color, amount: i32, square: Square): void;

/** By slot. Written from outside, and only between searches. */
export const WEIGHTS = changetype<Table<Worth>>(memory.data(8 * F.SLOTS));

export function openingPart(packed: Worth): i32 {
  return i16(packed);
}

export function endgamePart(packed: Worth): i32 {
  return i16((packed + 0x8000) >> 16);
}

export function dangerToOtherKing(packed: Worth): i32 {
  return i16((packed + 0x80008000) >> 32);
}

export function dangerToOwnKing(packed: Worth): i32 {
  return i32((packed + 0x800080008000) >> 48);
}

/** `color` has `amount` of a feature, and `square` is where. Returns its worth to `color`. */
export function times(slot: i32, color: Color, amount: i32, square: Square): Worth {
  if (IS_TRACING && amount !== 0) report(slot, color, amount, square);
  return i64(amount) * WEIGHTS[slot];
}

export function once(slot: i32, color: Color, square: Square): Worth {
  return times(slot, color, 1, square);
}

/** Once, if `isSo`. The search takes no branch here. */
export function when(isSo: bool, slot: i32, color: Color, square: Square): Worth {
  return times(slot, color, i32(isSo), square);
}

/** Once on each square of a set. */
export function onEach(slot: i32, color: Color, squares: SquareSet): Worth {
  if (IS_TRACING) for (let left = squares; left; left = rest(left)) report(slot, color, 1, first(left));
  return i64(popcnt(squares)) * WEIGHTS[slot];
}
