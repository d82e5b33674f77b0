/**
 * The transposition table, which all threads share without a lock. An entry may be torn between two writers, so
 * its move is always checked before it is played.
 */
import { Move, NO_MOVE } from '../../../chess/assembly/move';
import { MATING, NO_VALUE } from './value';

export const NO_BOUND = 0;
export const UPPER = 1;
export const LOWER = 2;
export const EXACT = UPPER | LOWER;

/* Five entries fill a cache line. */
const BUCKET_BYTES = 64;
const ENTRY_BYTES = 12;
const ENTRIES = 5;
const AGES = 32;

@unmanaged
export class Entry {
  /** The upper half of the position's key. */
  check: u32;
  move: u16;
  /** A mate is stored as its distance from this position, not from the root. */
  stored: i16;
  /** The age, whether the position has been on a principal variation, and the bound. */
  flags: u8;
  depth: u8;
  evaluation: i16;

  get bound(): i32 {
    return this.flags & 3;
  }

  get wasPv(): bool {
    return (this.flags & 4) !== 0;
  }

  get age(): i32 {
    return this.flags >> 3;
  }

  valueAt(ply: i32): i32 {
    const value: i32 = this.stored;
    return value >= MATING ? value - ply : value <= -MATING ? value + ply : value;
  }
}

/** What is found of a position that is not in the table. */
export const UNKNOWN = changetype<Entry>(memory.data<i16>([0, 0, 0, 0, 0, i16(NO_VALUE)]));

let buckets: usize = 0;
let bucketMask: u32 = 0;
let age = 0;

/** `bytes` is a power of two. Entries of an earlier `search` are the first to be replaced. */
export function useTable(start: usize, bytes: usize, search: i32): void {
  buckets = start;
  bucketMask = u32(bytes / BUCKET_BYTES) - 1;
  age = search & (AGES - 1);
}

function bucketOf(key: u64): usize {
  return buckets + BUCKET_BYTES * (u32(key) & bucketMask);
}

/** WebAssembly has no prefetch. A read whose result is needed by nothing starts the fetch all the same. */
export function touchBucket(key: u64): i32 {
  return load<i32>(bucketOf(key));
}

export function findEntry(key: u64): Entry {
  const bucket = bucketOf(key);
  for (let at = bucket; at < bucket + ENTRIES * ENTRY_BYTES; at += ENTRY_BYTES) {
    if (changetype<Entry>(at).check === u32(key >> 32)) return changetype<Entry>(at);
  }
  return UNKNOWN;
}

/** The position's own entry, or else the shallowest and oldest in its bucket. */
function entryToWrite(key: u64): Entry {
  const bucket = bucketOf(key);
  let chosen = bucket;
  let leastWorth = i32.MAX_VALUE;
  for (let at = bucket; at < bucket + ENTRIES * ENTRY_BYTES; at += ENTRY_BYTES) {
    const entry = changetype<Entry>(at);
    if (entry.check === u32(key >> 32)) return entry;
    const worth = i32(entry.depth) - 4 * ((age - entry.age) & (AGES - 1));
    chosen = select(at, chosen, worth < leastWorth);
    leastWorth = min(leastWorth, worth);
  }
  return changetype<Entry>(chosen);
}

export function remember(
  key: u64,
  ply: i32,
  move: Move,
  value: i32,
  evaluation: i32,
  depth: i32,
  bound: i32,
  wasPv: bool,
): void {
  const entry = entryToWrite(key);
  const isOwn = entry.check === u32(key >> 32);
  if (isOwn && entry.age === age && bound !== EXACT && depth + 4 <= i32(entry.depth)) return;
  entry.check = u32(key >> 32);
  if (move !== NO_MOVE || !isOwn) entry.move = u16(move);
  entry.stored = i16(value >= MATING ? value + ply : value <= -MATING ? value - ply : value);
  entry.evaluation = i16(evaluation);
  entry.depth = u8(depth);
  entry.flags = u8((age << 3) | (i32(wasPv) << 2) | bound);
}
