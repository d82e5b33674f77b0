import { type Move, NO_MOVE } from '../../chess/rules/move.ts';
import { SEARCH_BOARD as board } from './search-board.ts';
import { MATING } from './value.ts';

export const NO_BOUND = 0;
export const UPPER = 1;
export const LOWER = 2;
export const EXACT = UPPER | LOWER;

/* Five entries of three integers fill a cache line: the key's upper half; move and value; evaluation, depth and flags. */
const BUCKET = 16;
const ENTRY = 3;
const ENTRIES = 5;
const AGES = 32;

/** The transposition table, asked about the search board. `find` leaves what it found in the fields, so that nothing is allocated. */
export class Table {
  move: Move = NO_MOVE;
  value = 0;
  evaluation = 0;
  depth = 0;
  bound = NO_BOUND;
  /** Whether the position has been on a principal variation. */
  wasPv = false;
  private age = 0;
  private readonly entries: Int32Array;
  private readonly mask: number;

  /** The size is rounded down to a power of two. */
  constructor(megabytes: number) {
    const buckets = 2 ** Math.floor(Math.log2(megabytes)) * 2 ** 14;
    this.entries = new Int32Array(buckets * BUCKET);
    this.mask = buckets - 1;
  }

  clear(): void {
    this.entries.fill(0);
    this.age = 0;
  }

  /** Entries of earlier searches are the first to be replaced. */
  startSearch(): void {
    this.age = (this.age + 1) % AGES;
  }

  find(ply: number): boolean {
    const entries = this.entries;
    const bucket = (board.keyLo & this.mask) * BUCKET;
    for (let at = bucket; at < bucket + ENTRIES * ENTRY; at += ENTRY) {
      if (entries[at] !== board.keyHi) continue;
      const value = entries[at + 1] >> 16;
      const details = entries[at + 2];
      this.move = entries[at + 1] & 0xffff;
      // A mate is stored as its distance from this position, not from the root.
      this.value = value >= MATING ? value - ply : value <= -MATING ? value + ply : value;
      this.evaluation = details >> 16;
      this.depth = (details >> 8) & 255;
      this.bound = details & 3;
      this.wasPv = (details & 4) !== 0;
      return true;
    }
    return false;
  }

  store(
    ply: number,
    move: Move,
    value: number,
    evaluation: number,
    depth: number,
    bound: number,
    wasPv: boolean,
  ): void {
    const entries = this.entries;
    const bucket = (board.keyLo & this.mask) * BUCKET;
    let slot = bucket;
    let leastWorth = 1 << 20;
    for (let at = bucket; at < bucket + ENTRIES * ENTRY; at += ENTRY) {
      if (entries[at] === board.keyHi) {
        slot = at;
        break;
      }
      const worth = ((entries[at + 2] >> 8) & 255) - 4 * ((this.age - (entries[at + 2] >> 3)) & (AGES - 1));
      if (worth < leastWorth) {
        leastWorth = worth;
        slot = at;
      }
    }
    let kept = move;
    if (entries[slot] === board.keyHi) {
      const isCurrent = ((entries[slot + 2] >> 3) & (AGES - 1)) === this.age;
      if (isCurrent && bound !== EXACT && depth + 4 <= ((entries[slot + 2] >> 8) & 255)) return;
      if (move === NO_MOVE) kept = entries[slot + 1] & 0xffff;
    }
    const stored = value >= MATING ? value + ply : value <= -MATING ? value - ply : value;
    entries[slot] = board.keyHi;
    entries[slot + 1] = kept | (stored << 16);
    entries[slot + 2] = (evaluation << 16) | (depth << 8) | (this.age << 3) | (wasPv ? 4 : 0) | bound;
  }
}
