/** What is kept of lessons, endgame drills and openings. */
import type { Game } from '../chess/rules/game.ts';
import type { Color } from '../chess/rules/piece.ts';

export interface OpeningLine {
  /** The repertoire's name. */
  readonly source: string;
  /** The side that the player takes. It makes the line's last move. */
  readonly side: Color;
  readonly game: Game;
  /** What the repertoire's author says of each ply, or an empty string. */
  readonly notes: readonly string[];
}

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

/** Imported repertoires. There is one to a name and side. */
export interface RepertoireShelf {
  list(): Promise<Repertoire[]>;
  put(repertoire: Repertoire): void;
  delete(repertoire: Repertoire): void;
}
