/** The games and puzzles measured on. The two parts share nothing: develop on one, report on the other. */

import { readFileSync } from 'node:fs';
import { parseFen, startPosition } from '../../src/chess/notation/fen.ts';
import { parseSanLine } from '../../src/chess/notation/san.ts';
import { parseUciMove } from '../../src/chess/notation/uci-move.ts';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { mainLine } from '../../src/chess/tree/tree.ts';
import type { Choice } from '../../src/engine/levels/choice.ts';
import { LEVEL_IDS, type LevelId } from '../../src/engine/levels/levels.ts';
import { readEpd } from '../lib/epd.ts';
import type { RecordedEngine } from './engines.ts';

export type Part = 'develop' | 'report';

const GAME_STRIDE = 120;
const GAME_OFFSETS = { develop: 0, report: 61 };
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const MAX_PLIES = 120;
const MASTER_NODES = 200_000;

/** `count` of `items`, evenly spread: the games are in order of rating. */
function spread<T>(items: readonly T[], count: number): T[] {
  return items.filter(
    (_, nth) => Math.floor(((nth + 1) * count) / items.length) > Math.floor((nth * count) / items.length),
  );
}

/** In an order whose every start is evenly spread, so that a larger sample holds the smaller ones. */
function scattered<T>(items: readonly T[]): T[] {
  return items
    .map((item, nth) => ({ item, place: ((nth + 1) * GOLDEN_RATIO) % 1 }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** The games of a file whose numbers, from 0, are chosen. Each is parsed only when it is reached. */
export function* gamesIn(file: string, isChosen: (nth: number) => boolean): Generator<Game> {
  const texts = readFileSync(file, 'utf8').split(/^(?=\[Event )/m);
  for (const text of scattered(texts.filter((_, nth) => isChosen(nth)))) {
    for (const entry of parsePgn(text)) if (entry.kind === 'game') yield mainLine(entry.game);
  }
}

export function humanGames(data: string, part: Part, count: number): Game[] {
  return [...gamesIn(`${data}/human-games.pgn`, (nth) => nth % GAME_STRIDE === GAME_OFFSETS[part])].slice(0, count);
}

export interface Puzzle {
  /** Without the move that led to it, as `explain` would get it. */
  readonly game: Game;
  readonly move: Move;
  readonly solution: string;
  readonly themes: readonly string[];
}

export function puzzles(data: string, part: Part, count: number): Puzzle[] {
  const rows = readFileSync(`${data}/puzzles.csv`, 'utf8').trim().split('\n').slice(1);
  const ofPart = rows.filter((_, nth) => nth % 2 === (part === 'develop' ? 0 : 1));
  return spread(ofPart, count).map((row) => {
    const [, fen, moves, , , , , themes] = row.split(',');
    const [lead, ...solution] = moves.split(' ');
    const before = parseFen(fen);
    const position = before.play(parseUciMove(before, lead) ?? 0);
    return {
      game: Game.from(position),
      move: parseUciMove(position, solution[0]) ?? 0,
      solution: solution.join(' '),
      themes: themes.split(' '),
    };
  });
}

/** A position of the Strategic Test Suite. */
export interface Exercise {
  readonly game: Game;
  readonly move: Move;
  readonly theme: string;
}

export function exercises(data: string, part: Part, count: number): Exercise[] {
  const ofPart = readEpd(`${data}/strategy.epd`).filter((_, nth) => nth % 2 === (part === 'develop' ? 0 : 1));
  return spread(ofPart, count).map(({ fen, operations }) => {
    const position = parseFen(fen);
    const [move] = parseSanLine(position, operations.get('bm')?.split(' ')[0] ?? '');
    return { game: Game.from(position), move, theme: JSON.parse(operations.get('id') ?? '""') };
  });
}

/** A position from the books, with the words that name its idea. */
export interface Classic {
  readonly game: Game;
  readonly move: Move;
  /** The move is the one to avoid. */
  readonly isError: boolean;
  readonly name: string;
}

export function classics(file: string): Classic[] {
  return readEpd(file).map(({ fen, operations }) => {
    const position = parseFen(fen);
    const [move] = parseSanLine(position, operations.get('bm') ?? operations.get('am') ?? '');
    const name = JSON.parse(operations.get('id') ?? '""');
    return { game: Game.from(position), move, isError: operations.has('am'), name };
  });
}

export interface LevelGame {
  readonly game: Game;
  readonly turns: readonly { readonly level: LevelId; readonly choice: Choice }[];
}

/** Game `nth` pairs a level with the next one up, and the last with the first again. */
export async function levelGame(engine: RecordedEngine, part: Part, nth: number): Promise<LevelGame> {
  const players = [LEVEL_IDS[nth % LEVEL_IDS.length], LEVEL_IDS[(nth + 1) % LEVEL_IDS.length]];
  const seed = 1000 * GAME_OFFSETS[part] + nth;
  const turns = [];
  let game = Game.from(startPosition());
  while (!outcomeOf(game) && game.moves.length < MAX_PLIES) {
    const level = players[game.position.turn];
    const choice = await engine.choose({
      game,
      level,
      seed,
      limits: level === 'master' ? { nodes: MASTER_NODES } : undefined,
    });
    turns.push({ level, choice });
    game = game.play(choice.move);
  }
  return { game, turns };
}
