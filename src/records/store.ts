/** The ports that `src/store` implements. No call throws for a fault of the disk: it leaves a notice. */

import type { Game } from '../chess/rules/game.ts';
import type { Color } from '../chess/rules/piece.ts';
import type { Review } from '../coach/review/review.ts';
import type { AccountShelf } from './accounts.ts';
import type { Explorer, Reference } from './explorer.ts';
import type { GameResult, GameSummary, ImportedGame, KeptGame, PlayedGame } from './games.ts';
import type { Card, Findings, Mistake, Schedule } from './learning.ts';
import type { PuzzleShelf } from './puzzles.ts';
import type { FinishedShelf, OpeningLine, RepertoireShelf } from './repertoires.ts';
import type { Settings } from './settings.ts';
import type { StudyShelf } from './study.ts';
import type { TournamentShelf } from './tournament.ts';
import type { TrainingShelf } from './training.ts';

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
  /** Each game's id, with a text that changes whenever the game does. Reads no game. */
  stamps(): Map<string, string>;
  /** In the order they were added. Reads every game, or every one of a kind. */
  list(kind?: KeptGame['kind']): Promise<GameSummary[]>;
}

/** Reviews are found by their moves and by the side that they speak to, whichever file the game came from. */
export interface ReviewShelf {
  get(game: Game, you?: Color): Review | undefined;
  put(review: Review): void;
  /** Whichever side it speaks to. */
  delete(game: Game): void;
}

export interface FindingsShelf {
  put(findings: Findings): void;
  delete(gameId: string): void;
  list(): Promise<Findings[]>;
}

/** Cards of one sort. */
export interface Deck<Content> {
  get(id: string): Card<Content> | undefined;
  /** A card that is there already keeps its schedule. */
  add(card: Card<Content>): void;
  /** On disk when it returns. `change` sees the schedule as any copy of the program last left it. */
  reschedule(id: string, change: (schedule: Schedule) => Schedule): void;
  delete(id: string): void;
  /** The soonest due first. The contents are not read: `get` does that. */
  schedules(): Promise<(Schedule & { readonly id: string })[]>;
  dueCount(date: Date): Promise<number>;
}

/** What the player is called in imported games. */
export interface NameShelf {
  list(): string[];
  add(name: string): void;
  delete(name: string): void;
}

export interface Store {
  readonly settings: SettingsShelf;
  readonly games: GameShelf;
  readonly names: NameShelf;
  readonly accounts: AccountShelf;
  readonly reviews: ReviewShelf;
  readonly findings: FindingsShelf;
  readonly cards: Deck<Mistake>;
  /** Won games that the player spoiled and has played out again, by the game's id. */
  readonly replays: Deck<Mistake>;
  readonly training: TrainingShelf;
  readonly finished: FinishedShelf;
  readonly repertoires: RepertoireShelf;
  readonly openingCards: Deck<OpeningLine>;
  readonly puzzles: PuzzleShelf;
  readonly studies: StudyShelf;
  /** The index of the library or, given one, of a reference file. It is loaded when it is first wanted. */
  explorer(reference?: Reference): Promise<Explorer>;
  readonly tournaments: TournamentShelf;
  /** Whether nothing was stored when it was opened. */
  readonly isNew: boolean;
  /** What the player has yet to be told, once each: a file was set aside, or saving has failed. */
  takeNotices(): string[];
}
