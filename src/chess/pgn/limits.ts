/** A game beyond one of these is refused. They bound the memory that reading any file can take. */
export const LIMITS = {
  /** Bytes. */
  line: 2_000_000,
  /** Characters, as are the next two. */
  tag: 10_000,
  comment: 1_000_000,
  game: 5_000_000,
  tags: 1000,
  /** Moves, marks, comments and brackets in one game. */
  tokens: 200_000,
  /** In the main line. No game under FIDE's 75-move rule reaches 18,000. */
  plies: 20_000,
  variationDepth: 500,
} as const;

/** "more than 10,000 characters". */
export function beyond(limit: number, unit: string): string {
  return `more than ${limit.toLocaleString('en')} ${unit}`;
}
