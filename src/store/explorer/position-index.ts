/**
 * Every position of every game, found by its key. A row for each would be slow to write, so the positions of a batch of
 * games are sorted into buckets by 12 bits of their keys, and each bucket is one blob. An entry there is three 32-bit
 * words: 32 more bits of the key, the game's number, and the move played with the result above it.
 */
import { type Move, NO_MOVE } from '../../chess/rules/move.ts';
import type { Color } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { printable } from '../../chess/text.ts';
import type { GameTree } from '../../chess/tree/tree.ts';
import type { Exploration, IndexedGame } from '../../records/explorer.ts';
import { dateOf, pairingOf, playerName } from '../../records/listing.ts';
import type { Disk } from '../disk.ts';
import { type Connection, IndexFile } from './database.ts';

const BUCKETS = 4096;
const WORDS = 3;
const RESULTS = ['1-0', '1/2-1/2', '0-1'];
/** Enough that a bucket's blob fills a good part of a page, and few enough that a stop loses a second or so. */
export const GAMES_A_BATCH = 4000;

/** A game that has gone keeps its entries, which a look-up passes over. No number is ever used twice. */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS games (number INTEGER PRIMARY KEY, place TEXT, stamp TEXT, label TEXT, white TEXT, black TEXT, side INTEGER);
  CREATE TABLE IF NOT EXISTS gone (number INTEGER PRIMARY KEY);
  CREATE TABLE IF NOT EXISTS entries (bucket INTEGER, words BLOB);
  CREATE INDEX IF NOT EXISTS by_bucket ON entries (bucket);
  CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value TEXT);`;

const bucketOf = (key: number): number => Math.floor(key / 2 ** 32) % BUCKETS;

export interface NewGame {
  readonly tree: GameTree;
  readonly place: string;
  readonly stamp?: string;
  /** The player's, where it is known without their names. */
  readonly side?: Color;
}

/** Games on their way into the index, numbered from 0. Their trees are not kept. */
export class Batch {
  readonly rows: (string | number | null)[][] = [];
  readonly buckets: number[][] = Array.from({ length: BUCKETS }, () => []);

  add({ tree, place, stamp = '', side }: NewGame): void {
    const tags = Object.fromEntries(tree.tags);
    const result = RESULTS.indexOf(tags.Result) + 1;
    const label = printable([pairingOf(tags), tags.Result, dateOf(tags)].filter(Boolean).join(', '));
    const names = ([0, 1] as const).map((color) => playerName(tags, color)?.toLowerCase() ?? null);
    const number = this.rows.push([place, stamp, label, ...names, side ?? null]) - 1;
    const board = tree.start.toBoard();
    for (let ply = 0; ply <= tree.moves.length; ply++) {
      const [{ key }, move] = [board, tree.moves[ply]?.move ?? NO_MOVE];
      this.buckets[bucketOf(key)].push(key | 0, number, move | (result << 16));
      if (move !== NO_MOVE) board.make(move);
    }
  }
}

export class PositionIndex {
  private readonly file: IndexFile;

  /** The name has the layout's version in it, so that another release makes an index of its own. */
  constructor(disk: Disk | undefined, name: string) {
    this.file = new IndexFile(disk, `index/${name}-1.sqlite`, SCHEMA);
  }

  /** What the index's owner noted with the last batch. */
  state(): string {
    return this.file.use(stateIn);
  }

  /** The number and stamp of each game, by its place. */
  contents(): Map<string, { number: number; stamp: string }> {
    const rows = this.file.use((database) =>
      database.all('SELECT number, place, stamp FROM games WHERE number NOT IN gone'),
    );
    return new Map(
      rows.map(({ number, place, stamp }) => [place as string, { number: number as number, stamp: stamp as string }]),
    );
  }

  clear(): void {
    this.file.use((database) =>
      database.exec('DELETE FROM games; DELETE FROM gone; DELETE FROM entries; DELETE FROM facts'),
    );
  }

  /**
   * Adds the batch, less any game that it replaces, and notes a new state. If the state is no longer `from`, another copy
   * of the program has been at work: nothing is changed, and the answer is false.
   */
  write(batch: Batch, gone: readonly number[], from: string, to: string): boolean {
    return this.file.use((database) => {
      if (stateIn(database) !== from) return false;
      const first = Number(database.get('SELECT ifnull(max(number), 0) + 1 AS next FROM games')?.next);
      const blobs = batch.buckets.flatMap((words, bucket) => {
        const entries = Int32Array.from(words);
        for (let at = 1; at < entries.length; at += WORDS) entries[at] += first;
        return words.length > 0 ? [[bucket, new Uint8Array(entries.buffer)]] : [];
      });
      runEach(
        database,
        'INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)',
        batch.rows.map((row, at) => [first + at, ...row]),
      );
      runEach(database, 'INSERT INTO entries VALUES (?, ?)', blobs);
      runEach(
        database,
        'INSERT OR IGNORE INTO gone VALUES (?)',
        gone.map((number) => [number]),
      );
      database.run("INSERT OR REPLACE INTO facts VALUES ('state', ?)", [to]);
      return true;
    });
  }

  /** With `own`, only the games in which the player, who goes by these names, had that side. */
  at(position: Position, own?: { side: Color; names: readonly string[] }): Exploration {
    const { key } = position;
    const { blobs, gone, wanted } = this.file.use((database) => ({
      blobs: database.all('SELECT words FROM entries WHERE bucket = ? ORDER BY rowid', [bucketOf(key)]),
      gone: numbersOf(database.all('SELECT number FROM gone')),
      wanted: own && ownGames(database, own.side, own.names),
    }));
    const games: number[] = [];
    const tallies = new Map<Move, number[]>();
    for (const blob of blobs) {
      const words = new Int32Array((blob.words as Uint8Array).slice().buffer);
      for (let at = 0; at < words.length; at += WORDS) {
        const number = words[at + 1];
        // A game that repeats the position counts once, by the move that it first played there.
        if (words[at] !== (key | 0) || number === games.at(-1) || gone.has(number) || wanted?.has(number) === false)
          continue;
        games.push(number);
        const [move, result] = [words[at + 2] & 0xffff, words[at + 2] >> 16];
        if (!tallies.has(move)) tallies.set(move, [0, 0, 0, 0]);
        (tallies.get(move) as number[])[result]++;
      }
    }
    const moves = [...tallies]
      .filter(([move]) => position.isLegal(move))
      .map(([move, [open, white, draws, black]]) => ({
        move,
        games: open + white + draws + black,
        white,
        draws,
        black,
      }));
    return { games: games.reverse(), moves: moves.sort((a, b) => b.games - a.games) };
  }

  describe(games: readonly number[]): IndexedGame[] {
    const query = 'SELECT place, label FROM json_each(?) JOIN games ON number = value ORDER BY key';
    return this.file.use((database) => database.all(query, [JSON.stringify(games)])) as unknown as IndexedGame[];
  }
}

const stateIn = (database: Connection): string =>
  String(database.get("SELECT value FROM facts WHERE name = 'state'")?.value ?? '');

const numbersOf = (rows: readonly Record<string, unknown>[]): Set<number> =>
  new Set(rows.map(({ number }) => number as number));

function ownGames(database: Connection, side: Color, names: readonly string[]): Set<number> {
  const [ours, theirs] = side === 0 ? ['white', 'black'] : ['black', 'white'];
  const isMine = (column: string): string => `ifnull(${column}, '') IN (SELECT value FROM json_each(?2))`;
  const query = `SELECT number FROM games WHERE side = ?1 OR side IS NULL AND ${isMine(ours)} AND NOT ${isMine(theirs)}`;
  return numbersOf(database.all(query, [side, JSON.stringify(names.map((name) => name.toLowerCase()))]));
}

function runEach(database: Connection, sql: string, rows: readonly (string | number | Uint8Array | null)[][]): void {
  const statement = database.prepare(sql);
  try {
    for (const row of rows) statement.run(row);
  } finally {
    statement.finalize();
  }
}
