/** These bound the memory that reading any file can take. */
export const LIMITS = {
  /** Characters in a row, and in its FEN and moves together. */
  row: 10_000,
  puzzle: 500,
  /** Lines that one quoted cell may run over. */
  cellLines: 10,
  /** Lines before the header or the first puzzle. */
  preamble: 100,
  /** Rows that are read, and replayed, before the first puzzle is shown. */
  first: 3000,
  /** A file of up to this many puzzles is kept whole. */
  whole: 20_000,
  /** Of a longer one, a fair sample of this many is kept for each theme in each band of ratings. */
  sample: 30,
  band: 100,
  rating: 4000,
} as const;
