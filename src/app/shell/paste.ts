/** What pasted text is. It is never a command. */
import type { Language } from '../../chess/notation/letters.ts';
import { patternsOf } from '../../chess/notation/move-pattern.ts';
import { typedInEnglish } from '../../chess/notation/typed-letters.ts';
import { parseTypedMove } from '../../chess/notation/typed-move.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Position } from '../../chess/rules/position.ts';
import type { Effect } from '../activity.ts';
import { refusal } from '../effects.ts';
import type { BoardView } from '../view.ts';
import type { Offered } from './offer.ts';

/** In characters: a few hundred games. */
export const LONGEST_PASTE = 250_000;
/** More are offered as a game, since each move that is played is saved and judged. */
const MOST_MOVES = 200;

const FEN = /^(?:[1-8pnbrqk]+\/){7}[1-8pnbrqk]+(?: .*)?$/i;
/** A tag on any line, or a first move after a comment at most. */
const PGN = /(?:^|\n) *\[\w+ +"|^(?:\{[^}]*\}\s*)?1\. ?[a-zA-Z]{0,2}[a-h][1-8]/;
const NUMBERS_AND_RESULT = /(?<!\S)\d+\.+|(?<!\S)(?:\.{3}|1-0|0-1|1\/2-1\/2|\*)(?!\S)/g;

type Pasted =
  | { readonly kind: 'fen' | 'pgn' }
  | { readonly kind: 'moves'; readonly moves: readonly string[]; readonly isNumbered: boolean };

export const isFen = (text: string): boolean => FEN.test(text);

/** `text` is trimmed. Undefined for what is not chess. */
export function kindOfPaste(text: string, letters: Language = 'en'): Pasted | undefined {
  if (isFen(text)) return { kind: 'fen' };
  const bare = text.replace(NUMBERS_AND_RESULT, ' ');
  // A move in words, such as "knight f3", takes a line.
  const ways = [/[^\s,]+/g, /\S.*/g].map((part) => bare.match(part) ?? []);
  const isMove = (part: string): boolean => patternsOf(typedInEnglish(part, letters)).length > 0;
  const moves = ways.find((parts) => parts.length > 0 && parts.every(isMove));
  if (moves) return { kind: 'moves', moves, isNumbered: bare !== text };
  return PGN.test(text) ? { kind: 'pgn' } : undefined;
}

/** The moves with the sides taking turns, or why one of them can't be played. */
function playedFrom(start: Position, moves: readonly string[], letters: Language): Game | string {
  let game = Game.from(start);
  for (const text of moves) {
    const typed = parseTypedMove(game.position, typedInEnglish(text, letters, game.position));
    if (typed.kind === 'refused') return typed.message;
    if (typed.kind === 'promotion') return `${text} does not say what the pawn becomes.`;
    game = game.play(typed.move);
  }
  return game;
}

/** Where the text is pasted. */
export interface Destination {
  readonly board: BoardView | undefined;
  readonly letters: Language;
  /** Whether after this move, in English letters, the player would move for the other side too. */
  takesBothSides(move: string): boolean;
}

const unchanged = (why: string): Effect<never> => refusal(`${why} Nothing has changed.`);
const lines = (texts: readonly string[]): Effect<never> => ({ type: 'lines', texts });

/**
 * Moves are played where the player could make them all. Against an opponent, moves for both sides are a game to
 * open, since the opponent would not reply as they say.
 */
function readMoves(
  text: string,
  moves: readonly string[],
  isNumbered: boolean,
  to: Destination,
): Effect<never> | Offered {
  const { board, letters } = to;
  const asGame = { kind: 'pgn', text } as const;
  if (!board || !(board.isMovable || board.waiting !== undefined) || moves.length > MOST_MOVES)
    return PGN.test(text) ? asGame : unchanged("The pasted moves can't be played here.");
  if (moves.length === 1 || (!board.isMovable && !isNumbered)) return lines(moves);
  const game = playedFrom(board.position, moves, letters);
  const isStartLegal = board.isMovable && typeof playedFrom(board.position, moves.slice(0, 1), letters) !== 'string';
  const isAlone = isStartLegal && to.takesBothSides(typedInEnglish(moves[0], letters, board.position));
  if (typeof game !== 'string') return isAlone ? lines(moves) : { kind: 'moves', game };
  if (isStartLegal && !isAlone && !isNumbered) return lines(moves);
  return PGN.test(text) ? asGame : unchanged(game);
}

/** What a paste does, or what it offers to open. */
export function readPaste(pasted: string, to: Destination): Effect<never> | Offered {
  if (pasted.length > LONGEST_PASTE) return unchanged('That is too long to paste: `games` imports a file of any size.');
  const text = pasted.trim();
  const found = kindOfPaste(text, to.letters);
  if (!found) return unchanged('The pasted text is not moves, a FEN or a PGN.');
  return found.kind === 'moves' ? readMoves(text, found.moves, found.isNumbered, to) : { kind: found.kind, text };
}
