/** What a terminal sends for each key. */
export const KEYS = {
  up: '\u001b[A',
  down: '\u001b[B',
  right: '\u001b[C',
  left: '\u001b[D',
  pageUp: '\u001b[5~',
  pageDown: '\u001b[6~',
  escape: '\u001b',
  enter: '\r',
  ctrlC: '\u0003',
  ctrlU: '\u0015',
  ctrlZ: '\u001a',
} as const;
