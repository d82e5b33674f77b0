/** The ports that `src/store` implements. No call throws for a fault of the disk: it leaves a notice. */

import type { Settings } from '../settings.ts';
import type { GameResult, GameSummary, ImportedGame, KeptGame, PlayedGame } from './records.ts';

export interface SettingsShelf {
  read(): Settings;
  /** `read` changes at once. Only the keys given are written, so another copy's changes stand. */
  write(changes: Partial<Settings>): Promise<void>;
}

export interface GameShelf {
  newId(): string;
  /**
   * On disk when it returns. The game becomes the one to resume, and its first outcome goes into `results`.
   * If another copy of the program has changed it meanwhile, both continuations are kept.
   */
  save(game: PlayedGame): void;
  /** The game that was saved last, unless it is over. */
  unfinished(): PlayedGame | undefined;
  /** Like `get`, for a game that will be played on and saved. */
  resume(id: string): PlayedGame | undefined;
  /** Oldest first. */
  results(): GameResult[];
  get(id: string): KeptGame | undefined;
  has(id: string): boolean;
  /** Adds an imported game or replaces it. False if it could not be written. */
  put(game: ImportedGame): boolean;
  /** False if it is still there. */
  delete(id: string): boolean;
  /** In the order they were added. Reads every game, or every one of a kind. */
  list(kind?: KeptGame['kind']): Promise<GameSummary[]>;
}

export interface Store {
  readonly settings: SettingsShelf;
  readonly games: GameShelf;
  /** What the player has yet to be told, once each: a file was set aside, or saving has failed. */
  takeNotices(): string[];
}
