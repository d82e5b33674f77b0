import { expect } from 'vitest';
import type { PgnEntry } from '../../../src/chess/pgn/entries.ts';
import { parsePgn, readPgn } from '../../../src/chess/pgn/read.ts';
import { makePgn } from '../../../src/chess/pgn/write.ts';

/** The one game of a text, which must be readable. */
export function onlyGame(text: string, options = {}) {
  const entries = parsePgn(text, options);
  expect(entries).toMatchObject([{ kind: 'game' }]);
  return entries[0] as Extract<PgnEntry, { kind: 'game' }>;
}

/** A game's exported movetext on one line, or its fault. */
export function gistOf(entry: PgnEntry) {
  if (entry.kind === 'error') return `game ${entry.number}, line ${entry.line}: ${entry.cause}`;
  return makePgn(entry.game).split('\n\n')[1].replaceAll('\n', ' ');
}

export const gists = (text: string) => parsePgn(text).map(gistOf);

export const exported = (entries: PgnEntry[]) =>
  entries.map((entry) => (entry.kind === 'game' ? makePgn(entry.game) : gistOf(entry))).join('');

/** Reads bytes that arrive in pieces of one size. */
export async function readBytes(bytes: Uint8Array, size = bytes.length) {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += size) pieces.push(bytes.subarray(at, at + size));
  const entries: PgnEntry[] = [];
  for await (const entry of readPgn(pieces)) entries.push(entry);
  return entries;
}
