import { createRequire } from 'node:module';

/** Twelve letters and digits (62 bits) that stand for a text. Files are named by it, so it must never change. */
export function digestOf(text: string): string {
  // Required here, since importing it costs milliseconds before the first frame.
  const { createHash }: typeof import('node:crypto') = createRequire(import.meta.url)('node:crypto');
  const bits = createHash('sha256').update(text).digest().readBigUInt64BE() >> 2n;
  return bits.toString(36).padStart(12, '0');
}

/** The id of an imported game, from its exported PGN. Where lines are broken is no part of a game. */
export const pgnIdOf = (pgn: string): string => digestOf(pgn.replace(/\s+/g, ' '));
