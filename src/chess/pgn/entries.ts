/** Turns a file's games into entries, in order. A game whose letters are in doubt waits for the file to settle it. */

import { LANGUAGES, type Language } from '../notation/letters.ts';
import type { Position } from '../rules/position.ts';
import type { GameTree } from '../tree/tree.ts';
import { assemble } from './assemble.ts';
import { PgnFault } from './fault.ts';
import { LIMITS } from './limits.ts';
import type { RawGame } from './raw-game.ts';
import { namesOf, type Reading, readingsOf } from './readings.ts';
import { findForfeit } from './results.ts';
import { startOf } from './start.ts';

/** One game of a file. Games and lines count from 1; `line` is `firstLine`, or else where its fault is. */
export type PgnEntry = { readonly number: number; readonly line: number; readonly firstLine: number } & (
  | {
      readonly kind: 'game';
      readonly game: GameTree;
      /** What was odd about it, and what was done about that: for the player to read. */
      readonly notes: readonly string[];
    }
  | { readonly kind: 'error'; readonly cause: string }
);

/** With `LIMITS.game` characters in all, this bounds the memory that waiting takes. */
const MOST_WAITING = 1000;

interface Played {
  readonly kind: 'played';
  readonly number: number;
  readonly raw: RawGame;
  readonly start: Position;
  readonly readings: readonly Reading[];
}

function errorEntry(number: number, raw: RawGame, fault: unknown): PgnEntry {
  if (!(fault instanceof PgnFault)) throw fault;
  return { kind: 'error', number, line: fault.line, firstLine: raw.line, cause: fault.cause };
}

function played(number: number, raw: RawGame, letters: Language | undefined): Played | PgnEntry {
  if (raw.fault) return errorEntry(number, raw, raw.fault);
  try {
    findForfeit(raw);
    const start = startOf(raw);
    return { kind: 'played', number, raw, start, readings: readingsOf(raw, start, letters) };
  } catch (fault) {
    return errorEntry(number, raw, fault);
  }
}

function doubtNote([taken, other]: readonly Reading[]): string {
  const either = `the moves are legal in ${namesOf(taken.languages)} letters, and also in ${namesOf(other.languages)} ones`;
  return `${either}. They were read in the first: to choose, use --letters ${taken.languages[0]} or --letters ${other.languages[0]}`;
}

export class Entries {
  private count = 0;
  private readonly ready: PgnEntry[] = [];
  private readonly waiting: (Played | PgnEntry)[] = [];
  private waitingSize = 0;
  /** The languages that games so far can be in, counting only games that rule some out. */
  private readonly seen = new Set<Language>();

  constructor(private readonly letters?: Language) {}

  add(raw: RawGame): void {
    const game = played(++this.count, raw, this.letters);
    if (game.kind === 'played' && game.readings.length === 1) {
      const { languages } = game.readings[0];
      if (languages.length < LANGUAGES.length) for (const language of languages) this.seen.add(language);
    }
    this.waiting.push(game);
    this.waitingSize += raw.size;
    const [first] = this.waiting;
    const isInDoubt = first.kind === 'played' && first.readings.length > 1 && this.borneOut(first).length === 0;
    if (!isInDoubt || this.waiting.length > MOST_WAITING || this.waitingSize > LIMITS.game) this.settle();
  }

  /** Decides the games that wait, by what is known now. */
  settle(): void {
    for (const game of this.waiting.splice(0)) this.ready.push(game.kind === 'played' ? this.entryOf(game) : game);
    this.waitingSize = 0;
  }

  take(): PgnEntry[] {
    return this.ready.splice(0);
  }

  private borneOut({ readings }: Played): Reading[] {
    return readings.filter(({ languages }) => languages.some((language) => this.seen.has(language)));
  }

  private entryOf(game: Played): PgnEntry {
    const { number, raw, start, readings } = game;
    const likely = readings.length > 1 ? this.borneOut(game) : readings;
    if (likely.length !== 1) raw.note(doubtNote(readings));
    const reading = likely.length === 1 ? likely[0] : readings[0];
    try {
      return {
        kind: 'game',
        number,
        line: raw.line,
        firstLine: raw.line,
        game: assemble(raw, start, reading),
        notes: raw.notes,
      };
    } catch (fault) {
      return errorEntry(number, raw, fault);
    }
  }
}
