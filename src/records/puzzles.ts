/** What is kept of the player's puzzles. */
export interface PuzzleRecord {
  readonly rating: number;
  /** How many results the rating rests on. */
  readonly rated: number;
  /** How many puzzles have had an outcome, rated or not, outside runs and streaks. */
  readonly tried?: number;
  /** Glicko-2's measures of doubt. A record that 0.1.0 wrote has neither. */
  readonly deviation?: number;
  readonly volatility?: number;
  /** Ids, the latest last, each in one list by how it last went. */
  readonly solved: readonly string[];
  readonly missed: readonly string[];
  /** The most puzzles solved in a timed run, and in a streak. */
  readonly bestRun?: number;
  readonly bestStreak?: number;
}

export interface PuzzleShelf {
  /** Undefined before the first puzzle. */
  read(): PuzzleRecord | undefined;
  /** On disk when it returns. `change` sees the record as any copy of the program last left it. */
  update(change: (record: PuzzleRecord | undefined) => PuzzleRecord): void;
}

export const triedIn = (record?: PuzzleRecord): number => record?.tried ?? record?.rated ?? 0;

/** A rating swings by a hundred points and more until it rests on this many results, so it is not shown before. */
export const FEWEST_RATED = 5;
