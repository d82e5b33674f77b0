/** The package's exports. Its declarations are made from this file alone, so the public types are spelled out here. */
import { availableParallelism } from 'node:os';
import { InputError } from '../chess/errors.ts';
import { LANGUAGES, type Language } from '../chess/notation/letters.ts';
import { parsePgn } from '../chess/pgn/read.ts';
import { type GameTree, mainLine } from '../chess/tree/tree.ts';
import { Coach } from '../coach/coach.ts';
import { explanationJson } from '../coach/json.ts';
import { parseQuestion } from '../coach/question.ts';
import { AnalyserPool } from '../coach/review/analyser-pool.ts';
import { reviewJson } from '../coach/review/json.ts';
import { reviewGame } from '../coach/review/review-game.ts';
import { WorkerEngine } from '../engine/worker/engine.ts';

/** Seen by the side that makes the move. `mate` counts moves, and is negative when that side is being mated. */
export type Score = { readonly cp: number } | { readonly mate: number };

export type Verdict = 'book' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder' | 'forced';

export interface Reason {
  /** A principle, a motif or `book`. Later releases may add kinds. */
  readonly kind: string;
  /** What the move achieves, what it allows, or what it missed. */
  readonly about: 'move' | 'reply' | 'better';
  readonly text: string;
  readonly squares: readonly string[];
  /** In SAN, legal from the position. It may be empty for a principle. */
  readonly line: readonly string[];
  /** The mover's change in 1/3/3/5/9 points by the end of `line`. */
  readonly material?: number;
  readonly mate?: number;
}

export interface Explanation {
  readonly fen: string;
  readonly move: string;
  readonly verdict: Verdict;
  readonly score: Score;
  /** All that a player would read. */
  readonly text: string;
  readonly best: { readonly move: string; readonly line: readonly string[]; readonly score: Score };
  /** Most important first. */
  readonly reasons: readonly Reason[];
}

export interface Review {
  readonly tags: Readonly<Record<string, string>>;
  /** From 0 to 100; null for a side that made no move. */
  readonly accuracy: { readonly white: number | null; readonly black: number | null };
  /** How the game went and what to learn from it, in three or four sentences. */
  readonly story: string;
  /** One for each ply. */
  readonly moves: readonly Explanation[];
  /** What was in doubt or left out in reading the game, such as whose piece letters it has. Absent if nothing was. */
  readonly notes?: readonly string[];
}

export interface Options {
  /** Stops the work: the promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** The language of the piece letters that are passed in. Results are in English ones. */
  readonly letters?: 'en' | 'de' | 'fr' | 'es' | 'it' | 'nl';
}

function checkText(name: string, value: unknown): void {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string`);
}

function signalOf(options: Options): AbortSignal | undefined {
  if (options instanceof AbortSignal) throw new TypeError('options must be an object: pass the signal as { signal }');
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new TypeError('options must be an object, such as { signal }');
  const { signal } = options;
  if (signal === undefined || signal === null || signal instanceof AbortSignal) return signal ?? undefined;
  throw new TypeError("options.signal must be an AbortSignal, such as an AbortController's signal");
}

function lettersOf({ letters }: Options): Language | undefined {
  if (letters === undefined || LANGUAGES.includes(letters)) return letters;
  throw new TypeError(`options.letters must be one of ${LANGUAGES.join(', ')}`);
}

/** Shared by all calls. Its thread starts on first use, and holds the process open only while it works. */
const engine = new WorkerEngine();

/**
 * The coach on one move, written in any way that a player may type it; without one, on the best move.
 * Rejects, with the cause, if the position or the move can't be used.
 */
export async function explain(fen: string, move?: string, options: Options = {}): Promise<Explanation> {
  checkText('fen', fen);
  if (move !== undefined) checkText('move', move);
  const signal = signalOf(options);
  const question = parseQuestion(fen, move, lettersOf(options));
  return explanationJson(await new Coach(engine).explain(question.game, question.move, { signal }));
}

function gamesIn(pgn: string, letters?: Language): { game: GameTree; notes: readonly string[] }[] {
  const games = parsePgn(pgn, { letters }).map((entry) => {
    if (entry.kind === 'game') return entry;
    throw new InputError(`game ${entry.number}, line ${entry.line}: ${entry.cause}`);
  });
  if (games.length === 0) throw new InputError('there is no game in the text');
  return games;
}

/**
 * A review of each game in a PGN text, made on all cores. Nothing is stored.
 * Rejects before any work, with the game, line and cause, if one can't be read.
 */
export async function review(pgn: string, options: Options = {}): Promise<Review[]> {
  checkText('pgn', pgn);
  const signal = signalOf(options);
  const games = gamesIn(pgn, lettersOf(options));
  const pool = new AnalyserPool(availableParallelism(), () => new WorkerEngine());
  try {
    const reviews: Review[] = [];
    for (const { game, notes } of games) {
      const json = reviewJson(await reviewGame(mainLine(game), pool, { signal }), game);
      reviews.push(notes.length > 0 ? { ...json, notes } : json);
    }
    return reviews;
  } finally {
    await pool.close();
  }
}
