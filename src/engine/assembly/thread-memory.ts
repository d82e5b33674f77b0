/**
 * The threads of a search share one memory, and with it everything made by `memory.data`. A variable of a module is
 * a thread's own, though, so a thread keeps what it changes behind such variables, in a region of its own.
 */

const CACHE_LINE: usize = 64;
let free: usize = 0;

/** The region must hold only zeros. */
export function useRegion(base: usize): void {
  free = base;
}

/** The next bytes of the region. Nothing is ever given back: this is for setting a thread up. */
export function reserve<T>(bytes: usize): T {
  const start = (free + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  free = start + bytes;
  return changetype<T>(start);
}

export function regionEnd(): usize {
  return free;
}
