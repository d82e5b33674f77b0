/** A source of numbers in [0, 1). Passed in wherever chance is needed, so that a seed replays a game. */
export type Random = () => number;

/** Scrambles 32 bits so that neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The same seeds give the same numbers on every machine. Only the low 32 bits of each seed count. */
export function seededRandom(...seeds: number[]): Random {
  let state = seeds.reduce((mixed, seed) => scramble(mixed ^ seed) + 1, 0x2545f491);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

/** One of `items`, which must not be empty. */
export function pick<T>(random: Random, items: readonly T[]): T {
  return items[Math.floor(random() * items.length)];
}
