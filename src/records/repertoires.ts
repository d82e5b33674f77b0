/** What is kept of lessons, endgame drills and openings. */
import { makeFen } from '../chess/notation/fen.ts';
import { makeUciMove } from '../chess/notation/uci-move.ts';
import type { Game } from '../chess/rules/game.ts';
import type { Color } from '../chess/rules/piece.ts';
import { digestOf } from './digest.ts';

export interface OpeningLine {
  /** The repertoire's name. */
  readonly source: string;
  /** The side that the player takes. It makes the line's last move. */
  readonly side: Color;
  readonly game: Game;
  /** What the repertoire's author says of each ply, or an empty string. */
  readonly notes: readonly string[];
}

/** The id of its card. */
export const lineIdOf = ({ side, game }: OpeningLine): string =>
  digestOf(`${side} ${makeFen(game.start)} ${game.moves.map((move) => makeUciMove(move, true)).join(' ')}`);

export interface Repertoire {
  readonly name: string;
  readonly side: Color;
  readonly lines: readonly OpeningLine[];
}

/** The lessons and endgame drills that the player has finished, by topic. */
export interface FinishedShelf {
  list(): string[];
  /** On disk when it returns. */
  add(topic: string): void;
}

/** The player's repertoires. There is one to a name and side. */
export interface RepertoireShelf {
  list(): Promise<Repertoire[]>;
  put(repertoire: Repertoire): void;
  delete(repertoire: Repertoire): void;
}
