/** A game to guess through, whether it is a classic, from a file or from the library. */

import { moveLabel } from '../../chess/notation/numbered.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { BLACK, type Color, WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { wordsIn } from '../../chess/tree/comments.ts';
import { type GameTree, movesOf } from '../../chess/tree/tree.ts';
import type { Tags } from '../../records/games.ts';
import { shortened, shownName } from '../../records/listing.ts';
import { type Classic, gameOfClassic, isDoubtful, winnerOf } from '../../syllabus/classics.ts';

/** It has moves, and not positions, so that a large file's games fit in memory. */
export interface ScoreSheet {
  readonly tags: Tags;
  readonly start: Position;
  readonly moves: readonly Move[];
  /** What is written of each move, by its ply. */
  readonly notes: ReadonlyMap<number, string>;
  /** The side whose moves are guessed, and the number of the first, unless the player says otherwise. */
  readonly side: Color;
  readonly from: number;
  readonly classic?: Classic;
}

const NAME_WIDTH = 21;
const LONGEST_NOTE = 400;
const NO_NOTES: ScoreSheet['notes'] = new Map();

export const gameOn = ({ start, moves }: ScoreSheet): Game => Game.from(start, moves);

export const surnameOf = ({ tags }: ScoreSheet, side: Color): string =>
  shownName(tags, side, NAME_WIDTH).split(/(?<=.),/)[0];

export const playersOf = (sheet: ScoreSheet): string => `${surnameOf(sheet, WHITE)} - ${surnameOf(sheet, BLACK)}`;

/** Without a side, the winner's moves are guessed, or else those of the side that starts. */
export function sheetOfTree(tree: GameTree, side?: Color): ScoreSheet {
  const tags = Object.fromEntries(tree.tags);
  const notes = tree.moves.flatMap(({ comments = [] }, ply) => {
    const note = shortened(wordsIn(comments).replace(/\s+/g, ' '), LONGEST_NOTE);
    return note ? [[ply, note] as const] : [];
  });
  const winner = tags.Result === '1-0' ? WHITE : tags.Result === '0-1' ? BLACK : undefined;
  return {
    tags,
    start: tree.start,
    moves: movesOf(tree),
    notes: notes.length > 0 ? new Map(notes) : NO_NOTES,
    side: side ?? winner ?? tree.start.turn,
    from: tree.start.fullmoves,
  };
}

export function sheetOfClassic(classic: Classic): ScoreSheet {
  const { white, black, place, year, result, from, notes } = classic;
  const game = gameOfClassic(classic);
  const noted = game.moves.map((_, ply) => [ply, notes[moveLabel(game, ply)]] as const).filter(([, note]) => note);
  const tags = { White: white, Black: black, Event: place, Date: String(year), Result: result };
  return { tags, start: game.start, moves: game.moves, notes: new Map(noted), side: winnerOf(classic), from, classic };
}

/** What a deep search has found of a move. Undefined where none was made. */
export function isKnownSound({ classic, side, from }: ScoreSheet, game: Game, ply: number): boolean | undefined {
  const { turn, fullmoves } = game.positions[ply];
  return classic && turn === side && fullmoves >= from ? !isDoubtful(classic, moveLabel(game, ply)) : undefined;
}
