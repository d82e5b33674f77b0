/** The values that several stored formats share. Reading throws on what is not valid. */
import * as v from 'valibot';
import { makeFen, parseFen } from '../chess/notation/fen.ts';
import { makeUciMove, parseUciMove } from '../chess/notation/uci-move.ts';
import { beyond, LIMITS } from '../chess/pgn/limits.ts';
import { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import type { Position } from '../chess/rules/position.ts';
import { printable } from '../chess/text.ts';
import { isKind, type Kind } from '../coach/kinds.ts';
import { LEVEL_IDS } from '../engine/levels/levels.ts';
import { RATINGS } from '../engine/levels/strength.ts';
import { isKey } from './documents.ts';

export const Level = v.picklist(LEVEL_IDS);
/** Stands beside a level, so that a release which knows levels alone still reads the file. */
export const Rating = v.optional(v.pipe(v.number(), v.integer(), v.minValue(RATINGS.least), v.maxValue(RATINGS.most)));
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
/** Milliseconds since 1970, as far as a `Date` reaches. */
export const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
export const Key = v.pipe(v.string(), v.check(isKey));
export const Name = v.pipe(v.string(), v.transform(printable));
export const Color = v.picklist([0, 1]);

/** Another release may know other motifs, so an unknown one is no damage. */
export const OptionalKind = v.pipe(
  v.optional(v.string()),
  v.transform((text): Kind | undefined => (text && isKind(text) ? text : undefined)),
);

/** A FEN, and moves in UCI notation with spaces between. */
export const GAME_FIELDS = { start: v.string(), moves: v.string() };
type GameFields = Record<keyof typeof GAME_FIELDS, string>;

export const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

export const writeLine = (moves: readonly Move[]): string => moves.map((move) => makeUciMove(move)).join(' ');

export function readLine(start: Position, text: string): Move[] {
  const words = wordsOf(text);
  if (words.length > LIMITS.plies) throw new RangeError(`it has ${beyond(LIMITS.plies, 'plies')}`);
  let position = start;
  return words.map((word) => {
    const move = parseUciMove(position, word);
    if (move === undefined) throw new RangeError(`its move "${word.slice(0, 8)}" is not legal`);
    position = position.play(move);
    return move;
  });
}

export const writeGame = (game: Game): GameFields => ({ start: makeFen(game.start), moves: writeLine(game.moves) });

export function readGame({ start, moves }: GameFields): Game {
  const position = parseFen(start);
  return Game.from(position, readLine(position, moves));
}
