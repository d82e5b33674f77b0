/** What has been played from a position, in the library or in a reference file. */

import { InputError } from '../chess/errors.ts';
import { parseFen, startPosition } from '../chess/notation/fen.ts';
import type { Language } from '../chess/notation/letters.ts';
import { typedInEnglish } from '../chess/notation/typed-letters.ts';
import { parseTypedMove } from '../chess/notation/typed-move.ts';
import type { ReadOptions } from '../chess/pgn/read.ts';
import type { Move } from '../chess/rules/move.ts';
import type { Color } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import type { GameTree } from '../chess/tree/tree.ts';
import type { InputFile } from './input-file.ts';
import type { FileListener } from './pgn-file.ts';

/** A PGN file that stays where it is. */
export interface Reference {
  readonly path: string;
  readonly options: ReadOptions;
  open(): Promise<InputFile>;
}

export interface MoveTally {
  readonly move: Move;
  /** Unfinished games count here, and in no result. */
  readonly games: number;
  readonly white: number;
  readonly draws: number;
  readonly black: number;
}

export interface Exploration {
  /** The numbers of the games that reached the position, those that ended there included, the last added first. */
  readonly games: readonly number[];
  /** The commonest first. */
  readonly moves: readonly MoveTally[];
}

export interface IndexedGame {
  /** Its id in the library, or its first line in the file. */
  readonly place: string;
  /** Players, result and date. */
  readonly label: string;
}

export interface Explorer {
  /** Indexes what is new. It can be stopped between games, and then goes on from there the next time.
   * Returns how many games, new or old, can't be read. */
  update(listener: FileListener, signal?: AbortSignal): Promise<number>;
  /** With a `side`, only the games in which the player had it. */
  at(position: Position, side?: Color): Exploration;
  describe(games: readonly number[]): IndexedGame[];
  read(game: IndexedGame): Promise<GameTree>;
}

/** The position after moves such as `1. e4 c5`. Throws an `InputError` that names the one that can't be played. */
export function positionAfter(moves: string, start = startPosition(), letters: Language = 'en'): Position {
  const words = moves.replace(/\d+\.+/g, ' ').match(/[^\s,]+/g) ?? [];
  return words.reduce((position, word) => {
    const typed = parseTypedMove(position, typedInEnglish(word, letters, position));
    if (typed.kind === 'move') return position.play(typed.move);
    throw new InputError(typed.kind === 'refused' ? typed.message : `${word} does not say what the pawn becomes.`);
  }, start);
}

/** For a search that is a FEN, or moves from the start. Undefined for any other, such as a name or an opening's code. */
export function positionSought(query: string): Position | undefined {
  if (query.split('/').length >= 8) return parseFen(query);
  return /^(1\.|(N[a-h]3|[a-h][34])( |$))/.test(query) ? positionAfter(query) : undefined;
}

/** The ids of the library's games that reached a position. */
export async function gamesReaching(
  explorer: Explorer,
  position: Position,
  signal?: AbortSignal,
): Promise<Set<string>> {
  await explorer.update({ onFault() {} }, signal);
  return new Set(explorer.describe(explorer.at(position).games).map(({ place }) => place));
}
