import type { LIMITS } from '../../src/chess/pgn/limits.ts';

const SHUFFLE = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];
const times = (count: number, make: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, n) => make(n));

/** For each limit, a game of any size, counted as that limit is. */
export const SHAPES: readonly [keyof typeof LIMITS, (size: number) => string][] = [
  ['line', (size) => '1. e4 *'.padEnd(size)],
  ['tag', (size) => `${'[Site "'.padEnd(size - 2, 'x')}"]\n1. e4 *`],
  ['comment', (size) => `1. e4 {${'x'.repeat(size)}} *`],
  [
    'game',
    (size) =>
      `1. e4 ${times(10, (n) => `{${'x'.repeat(n ? size / 10 : size - 8 - 9 * Math.floor(size / 10))}}`).join('\n')} *`,
  ],
  ['tags', (size) => `${times(size - 1, (n) => `[T${n} ""]`).join('\n')}\n1. e4 *`],
  ['tokens', (size) => `1. e4 ${'$1 '.repeat(size - 1)}*`],
  ['plies', (size) => times(size, (ply) => SHUFFLE[ply % 4]).join(' ')],
  ['variationDepth', (size) => `1. e4 ${'(1. d4 '.repeat(size)}${')'.repeat(size)} *`],
];
