/** The stored form of games and results. `docs/formats.md` describes it: a change here needs a new version. */
import * as v from 'valibot';
import { CAUSES } from '../chess/rules/outcome.ts';
import { pgnIdOf } from '../records/digest.ts';
import type { GameResult, GameSummary, ImportedGame, KeptGame, PlayedGame } from '../records/games.ts';
import { levelOf, resultTag, sideOf, tagsOf } from '../records/played-game.ts';
import { type Format, plainFormat, type Reader } from './documents.ts';
import {
  Color,
  Count,
  GAME_FIELDS,
  Key,
  Level,
  Rating,
  readGame,
  readLine,
  Time,
  wordsOf,
  writeGame,
  writeLine,
} from './fields.ts';

const Milliseconds = v.pipe(v.number(), v.finite());

const Player = v.variant('kind', [
  v.object({ kind: v.literal('human'), name: v.optional(v.string()) }),
  v.object({ kind: v.literal('computer'), level: Level, rating: Rating, followsPlayer: v.optional(v.boolean()) }),
  v.object({ kind: v.literal('engine'), name: v.string(), path: v.string() }),
]);

const common = {
  addedAt: Time,
  tags: v.record(v.string(), v.string()),
  opening: v.optional(v.object({ name: v.string(), eco: v.optional(v.string()) })),
};

const Played = v.object({
  kind: v.literal('played'),
  ...common,
  ...GAME_FIELDS,
  variations: v.optional(v.array(v.string())),
  givenPlies: Count,
  players: v.tuple([Player, Player]),
  seed: v.number(),
  clocks: v.optional(
    v.object({
      initial: Milliseconds,
      increment: Milliseconds,
      delay: Milliseconds,
      periods: v.optional(v.pipe(v.array(v.object({ time: Milliseconds, moves: v.optional(Count) })), v.nonEmpty())),
      remaining: v.tuple([Milliseconds, Milliseconds]),
      history: v.array(Milliseconds),
    }),
  ),
  hints: Count,
  takeBacks: Count,
  marks: v.optional(v.array(v.string())),
  outcome: v.optional(v.object({ winner: v.optional(Color), cause: v.picklist(CAUSES) })),
});

const Imported = v.object({
  kind: v.literal('imported'),
  ...common,
  order: Count,
  result: v.picklist(['1-0', '0-1', '1/2-1/2', '*']),
  plies: Count,
  side: v.optional(Color),
  pgn: v.string(),
});

const Stored = v.variant('kind', [Played, Imported]);

/** A game's fields as they stand in its file, whose name is the id. The moves have not been replayed. */
export type StoredGame = v.InferOutput<typeof Stored>;
export const STORED_GAME: Format<StoredGame> = plainFormat(1, Stored);

/** Checked against the schema, so that no field gets into a file by accident. */
export function storedFormOf(kept: KeptGame): StoredGame {
  if (kept.kind === 'imported') return v.parse(Imported, kept);
  return v.parse(Played, { ...kept, ...writeGame(kept.game), variations: kept.variations?.map(writeLine) });
}

/** The format of one game's file, with its moves replayed. */
export function keptGameFormat(id: string): Reader<KeptGame> {
  const decode = (fields: unknown): ImportedGame | PlayedGame => {
    const stored = STORED_GAME.decode(fields);
    if (stored.kind === 'imported') {
      // The text is exported as it stands, so it has to be the one that was checked on import.
      if (pgnIdOf(stored.pgn) !== id) throw new RangeError('its PGN has been changed');
      return { ...stored, id };
    }
    const { start, moves, variations, ...details } = stored;
    const game = readGame({ start, moves });
    return {
      ...details,
      id,
      game,
      ...(variations && { variations: variations.map((line) => readLine(game.start, line)) }),
    };
  };
  return { version: STORED_GAME.version, decode };
}

export function summaryOf(stored: StoredGame, id: string): GameSummary {
  const { kind, addedAt, opening } = stored;
  if (stored.kind === 'imported') {
    const { order, tags, result, plies, side } = stored;
    return { kind, id, addedAt, order, tags, result, plies, opening, side };
  }
  const details = { ...stored, id };
  const [tags, result, plies] = [tagsOf(details), resultTag(details), wordsOf(stored.moves).length];
  return { kind, id, addedAt, order: 0, tags, result, plies, opening, side: sideOf(details), level: levelOf(details) };
}

export const CURRENT: Format<{ id: string }> = plainFormat(1, v.object({ id: Key }));

export const RESULTS: Format<{ results: GameResult[] }> = plainFormat(
  1,
  v.object({
    results: v.array(
      v.object({
        gameId: Key,
        at: Time,
        level: Level,
        rating: Rating,
        score: v.picklist([0, 0.5, 1]),
        isRated: v.boolean(),
      }),
    ),
  }),
);
